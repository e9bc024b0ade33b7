//! A catalogue packed into a fixed number of bytes: the form in which it lies in a state.
//!
//! Each record is a 16-bit length, its label and some runs; a length of zero ends them. A run is a count
//! of bytes that are as in the record before, a count of new bytes, and those. Saves are compared with
//! saves, and the other records with each other. Two saves of a game differ little, so the room that
//! twelve might need holds about as many as save RAM can.

use zerocopy::{IntoBytes, TryFromBytes};

use super::catalogue::{Catalogue, Label};
use crate::store::save_ram;

const LENGTH_SIZE: usize = size_of::<u16>();
const LONGEST_RUN: usize = u8::MAX as usize;
/// The two counts of a run.
const RUN_HEADER: usize = 2;
/// Fewer equal bytes than this do not pay for another run.
const SHORTEST_MATCH: usize = RUN_HEADER + 1;

pub struct Pool {
    bytes: Box<[u8]>,
    used: usize,
}

/// The most that a record can take in a pool.
pub fn most_packed(length: usize) -> usize {
    LENGTH_SIZE + size_of::<Label>() + length + RUN_HEADER * (length / LONGEST_RUN + 1)
}

/// Past its end, the record before counts as zeros.
fn byte_of(before: &[u8], at: usize) -> u8 {
    before.get(at).copied().unwrap_or(0)
}

impl Pool {
    /// With room for records that take so many bytes.
    pub fn new(room: usize) -> Self {
        Self { bytes: vec![0; room + LENGTH_SIZE].into(), used: 0 }
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// Takes as many of the records as fit, from the first, and says how many.
    pub fn pack(&mut self, catalogue: &Catalogue) -> usize {
        self.used = 0;
        let mut latest: [&[u8]; 2] = Default::default();
        let mut count = 0;
        for kept in catalogue.iter() {
            let start = self.used;
            let before = &mut latest[usize::from(kept.name.kind.can_be_restored())];
            if self.put_record(kept.label(), kept.body, before).is_none() {
                self.used = start;
                break;
            }
            *before = kept.body;
            count += 1;
        }
        self.bytes[self.used..].fill(0);
        count
    }

    /// `None` if there is no room.
    fn put(&mut self, bytes: &[u8]) -> Option<()> {
        let room = self.bytes.len() - LENGTH_SIZE;
        self.bytes[..room].get_mut(self.used..self.used + bytes.len())?.copy_from_slice(bytes);
        self.used += bytes.len();
        Some(())
    }

    fn put_record(&mut self, label: Label, body: &[u8], before: &[u8]) -> Option<()> {
        self.put(&(body.len() as u16).to_le_bytes())?;
        self.put(label.as_bytes())?;
        let is_same = |at: usize| body.get(at) == Some(&byte_of(before, at));
        let starts_match = |at: usize| (at..at + SHORTEST_MATCH).all(is_same);
        let mut at = 0;
        while at < body.len() {
            let same = (at..body.len()).take(LONGEST_RUN).take_while(|&at| is_same(at)).count();
            at += same;
            let new = (at..body.len()).take(LONGEST_RUN).take_while(|&at| !starts_match(at)).count();
            self.put(&[same as u8, new as u8])?;
            self.put(&body[at..at + new])?;
            at += new;
        }
        Some(())
    }

    /// Most of a pool is free, and clearing is quicker than copying.
    pub fn copy_to(&self, section: &mut [u8]) {
        let (used, free) = section.split_at_mut(self.used);
        used.copy_from_slice(&self.bytes[..self.used]);
        free.fill(0);
    }

    /// The records, and the zero that ends them.
    pub fn packed(&self) -> &[u8] {
        &self.bytes[..self.used + LENGTH_SIZE]
    }

    /// Whether a state's pool holds just what this one does.
    pub fn matches(&self, section: &[u8]) -> bool {
        section.starts_with(self.packed())
    }
}

/// `None` if a section is not a pool, or holds more than a save RAM can.
pub fn unpack(mut section: &[u8], game: u32) -> Option<Catalogue> {
    let mut catalogue = Catalogue::new(game);
    let mut latest: [Vec<u8>; 2] = Default::default();
    let mut room = save_ram::SIZE;
    while let Some((&length, rest)) = section.split_first_chunk()
        && length != [0; LENGTH_SIZE]
    {
        let (label, rest) = Label::try_read_from_prefix(rest).ok()?;
        section = rest;
        let before = &mut latest[usize::from(label.name.kind.can_be_restored())];
        let body = take_body(&mut section, u16::from_le_bytes(length).into(), before)?;
        room = room.checked_sub(save_ram::footprint(&body))?;
        if !label.name.is_valid() || catalogue.get(label.name).is_some() {
            return None;
        }
        catalogue.push(label, &body);
        *before = body;
    }
    Some(catalogue)
}

fn take_body(runs: &mut &[u8], length: usize, before: &[u8]) -> Option<Vec<u8>> {
    let mut body = Vec::with_capacity(length);
    while body.len() < length {
        let same = usize::from(*runs.split_off_first()?);
        let new = usize::from(*runs.split_off_first()?);
        let start = body.len();
        body.extend((start..start + same).map(|at| byte_of(before, at)));
        body.extend_from_slice(runs.split_off(..new)?);
    }
    (body.len() == length).then_some(body)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::store::kept::catalogue::Kinship;
    use crate::store::kept::kinds::KeptKind;

    fn catalogue_of(bodies: &[Vec<u8>]) -> Catalogue {
        let mut catalogue = Catalogue::new(7);
        for (slot, body) in (1..).zip(bodies) {
            let name = KeptKind::Save.named(7, slot);
            catalogue
                .push(Label { name, kinship: Kinship::SameRelease, sequence: 1.into(), age: 0.into() }, body);
        }
        catalogue
    }

    fn bodies_in(pool: &Pool) -> Vec<Vec<u8>> {
        unpack(&pool.bytes, 7).unwrap().iter().map(|kept| kept.body.to_vec()).collect()
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(100) })]

        #[test]
        fn any_records_fit_in_the_room_that_is_promised_and_come_back(
            bodies in (1..=u8::MAX).prop_flat_map(|top| vec(vec(0..=top / 40 * 40 + 1, 1..1200), 0..5)),
        ) {
            let mut pool = Pool::new(bodies.iter().map(|body| most_packed(body.len())).sum());
            assert_eq!(pool.pack(&catalogue_of(&bodies)), bodies.len());
            assert_eq!(bodies_in(&pool), bodies);
        }
    }

    #[test]
    fn a_full_pool_leaves_out_the_last_records() {
        let bodies = [vec![1; 600], vec![2; 600], vec![3; 600]];
        let mut pool = Pool::new(1500);
        assert_eq!(pool.pack(&catalogue_of(&bodies)), 2);
        assert_eq!(bodies_in(&pool), bodies[..2]);
    }
}
