//! Telling how much two games have in common, when only one of them is at hand.
//!
//! A game is a set of hashes, one for each thing that its author made. Its fingerprint is the lowest few,
//! which are a fair sample, and any other game can look them up in its own set.

use zerocopy::{FromBytes, FromZeros};

use crate::flat::{U16, U32, offsets, plain};

const ID_SIZE: usize = 8;
const TITLE_SIZE: usize = 100;
const SAMPLE_SIZE: usize = 24;

plain! {
    pub struct Sample {
        /// Of the whole set.
        count: U16,
        lowest: [U32; SAMPLE_SIZE],
    }

    pub struct Fingerprint {
        /// What the game calls itself to its interpreter, padded with zeros.
        id: [u8; ID_SIZE],
        pub art: Sample,
        pub text: Sample,
    }

    /// What save RAM knows of a game.
    pub struct Identity {
        pub fingerprint: Fingerprint,
        /// In UTF-8, padded with zeros. It may be a folder's name, so no state holds it.
        title: [u8; TITLE_SIZE],
    }
}

offsets! {
    Sample[98] { count: 0, lowest: 2 }
    Fingerprint[204] { id: 0, art: 8, text: 106 }
    Identity[304] { fingerprint: 0, title: 204 }
}

/// The hashes of some of a game's parts, in order and each once.
pub struct PartSet(Vec<u32>);

/// How many parts two games share, by estimate, and how many each has.
#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    pub shared: usize,
    pub fewer: usize,
    pub more: usize,
}

fn padded<const N: usize>(text: &[u8]) -> [u8; N] {
    std::array::from_fn(|at| text.get(at).copied().unwrap_or(0))
}

fn unpadded(text: &[u8]) -> &[u8] {
    text.split(|&byte| byte == 0).next().unwrap_or_default()
}

impl Fingerprint {
    /// All of it must follow from the game's own data, since states hold it.
    pub fn new(id: &[u8], art: &PartSet, text: &PartSet) -> Self {
        Self { id: padded(id), art: art.sample(), text: text.sample() }
    }

    pub fn id(&self) -> &[u8] {
        unpadded(&self.id)
    }
}

impl Identity {
    pub fn new(fingerprint: Fingerprint, title: &str) -> Self {
        Self { fingerprint, title: padded(title.as_bytes()) }
    }

    /// From a record's body. One that was put back from a state has no title.
    pub fn read(body: &[u8]) -> Option<Self> {
        let (fingerprint, title) = Fingerprint::read_from_prefix(body).ok()?;
        Some(Self { fingerprint, title: padded(title) })
    }

    /// As much of it as there was room for.
    pub fn title(&self) -> &str {
        unpadded(&self.title).utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }
}

impl PartSet {
    pub fn new<'a>(parts: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut hashes: Vec<_> = parts.map(crc32fast::hash).collect();
        hashes.sort_unstable();
        hashes.dedup();
        hashes.truncate(u16::MAX.into());
        Self(hashes)
    }

    fn sample(&self) -> Sample {
        let mut sample = Sample::new_zeroed();
        sample.count.set(self.0.len() as u16);
        for (place, &hash) in sample.lowest.iter_mut().zip(&self.0) {
            place.set(hash);
        }
        sample
    }

    pub fn overlap(&self, other: &Sample) -> Overlap {
        let count = usize::from(other.count);
        let sampled = &other.lowest[..count.min(SAMPLE_SIZE)];
        let found = sampled.iter().filter(|hash| self.0.binary_search(&hash.get()).is_ok()).count();
        let fewer = count.min(self.0.len());
        let estimate = found * count / sampled.len().max(1);
        Overlap { shared: estimate.min(fewer), fewer, more: count.max(self.0.len()) }
    }
}

impl std::ops::Add for Overlap {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            shared: self.shared + other.shared,
            fewer: self.fewer + other.fewer,
            more: self.more + other.more,
        }
    }
}

impl Overlap {
    /// In percent. A game that has no such parts lies wholly in any other.
    pub fn share_of_smaller(self) -> usize {
        (100 * self.shared).checked_div(self.fewer).unwrap_or(100)
    }

    /// In percent.
    pub fn share_of_larger(self) -> usize {
        (100 * self.shared).checked_div(self.more).unwrap_or(100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(numbers: std::ops::Range<u32>) -> PartSet {
        let parts: Vec<_> = numbers.map(|number| format!("Message {number}.")).collect();
        PartSet::new(parts.iter().map(String::as_bytes))
    }

    #[test]
    fn small_sets_are_compared_exactly_and_large_ones_roughly() {
        assert_eq!(set(0..900).overlap(&set(890..910).sample()).shared, 10);
        assert_eq!(set(0..900).overlap(&set(900..1800).sample()).shared, 0);
        assert_eq!(set(0..900).overlap(&set(0..900).sample()).share_of_larger(), 100);
        assert!((30..=70).contains(&set(0..900).overlap(&set(450..1350).sample()).share_of_smaller()));
    }
}
