//! A game's slots, autosaves and map in save RAM, and the one pool in a state that they share with undo.

use zerocopy::FromBytes;

use super::catalogue::{Catalogue, Kinship};
use super::gather::Judge;
use super::history::History;
use super::keeper::{Keeper, Owner, POOL_TAG};
use super::kinds::{KeptKind, KeptName};
use super::pool::most_packed;
use crate::flat::U32;
use crate::store::fingerprint::{Fingerprint, Identity, PartSet};
#[cfg(feature = "sci")]
use crate::store::save_ram;
use crate::store::save_ram::Full;
use crate::store::sections::{self, SectionWriter, Sections};

/// Undo has at least one part in so many, and whatever saves leave free.
const UNDOS_PART: usize = 4;
/// For the game's identity.
const SPARE: usize = 512;
/// The length of the undo points, which ends the pool.
const TAIL_SIZE: usize = size_of::<U32>();

/// A save is of no use in another release of a game.
struct NoKin;

impl Judge for NoKin {
    fn kinship(&self, _fingerprint: Option<&Fingerprint>, _saves: &[&[u8]]) -> Option<Kinship> {
        None
    }
}

pub struct Slots {
    pub keeper: Keeper,
    pool_size: usize,
}

impl Slots {
    /// `id` is the game's own short name for itself.
    pub fn new(hash: u32, id: &[u8], title: &str, pool_size: usize, ram: Box<[u8]>) -> Self {
        let nothing = PartSet::new(std::iter::empty());
        let identity = Identity::new(Fingerprint::new(id, &nothing, &nothing), title);
        let owner = Owner { hash, identity, longest_save: u16::MAX.into() };
        let mut slots =
            Self { keeper: Keeper::with_pool(owner, ram, Self::room_for_saves(pool_size)), pool_size };
        slots.reread();
        slots
    }

    fn room_for_saves(pool_size: usize) -> usize {
        pool_size - pool_size / UNDOS_PART
    }

    pub fn catalogue(&self) -> &Catalogue {
        self.keeper.catalogue()
    }

    pub fn follow_ram(&mut self) {
        self.keeper.follow_ram(&NoKin);
    }

    pub fn reread(&mut self) {
        self.keeper.reread(&NoKin);
    }

    /// A record that the pool had no room for could not be listed.
    fn check_room(&self, name: KeptName, length: usize) -> Result<(), Full> {
        let stays = |kind: KeptKind| !kind.gives_way() && kind != KeptKind::Identity;
        let others = self.catalogue().iter().filter(|kept| stays(kept.name.kind) && kept.name != name);
        let needed: usize = others.map(|kept| kept.body.len()).chain([length]).map(most_packed).sum();
        if needed + SPARE > Self::room_for_saves(self.pool_size) { Err(Full) } else { Ok(()) }
    }

    pub fn save(&mut self, slot: KeptName, save: &[u8]) -> Result<(), Full> {
        self.check_room(slot, save.len())?;
        self.keeper.save(slot, save, &NoKin)
    }

    /// Whether a save of some length would be taken.
    #[cfg(feature = "sci")]
    pub fn has_room(&self, slot: KeptName, length: usize) -> bool {
        let ram = self.keeper.ram();
        let yielding = save_ram::records(ram).filter(super::room::gives_way).map(|record| record.size());
        let room = save_ram::room_for(ram, slot.record_name()) + yielding.sum::<usize>();
        self.check_room(slot, length).is_ok() && length + SPARE <= room
    }

    /// For a kind of which a game has one record.
    #[cfg(feature = "sci")]
    pub fn keep_only(&mut self, kind: KeptKind, body: &[u8]) -> Result<(), Full> {
        self.check_room(kind.named(self.catalogue().game(), 1), body.len())?;
        self.keeper.keep_only(kind, body, &NoKin)
    }

    /// The result is its sequence.
    pub fn autosave(&mut self, save: &[u8], replaced: Option<KeptName>) -> Result<u32, Full> {
        self.keeper.autosave(save, replaced, &NoKin)
    }

    pub fn delete(&mut self, name: KeptName) {
        self.keeper.delete(name, &NoKin);
    }

    #[cfg(feature = "zmachine")]
    pub fn keep_map(&mut self, map: &[u8]) -> Result<(), Full> {
        self.keeper.keep_map(map, &NoKin)
    }

    pub fn pool_size(&self) -> usize {
        self.pool_size
    }

    pub fn room_for_undo(&self) -> usize {
        self.pool_size - self.keeper.packed().len() - TAIL_SIZE
    }

    pub fn footprint(&self) -> usize {
        sections::footprint(self.pool_size)
    }

    /// Saves lie at the start of the pool, and undo points at its end. They must have been made to fit.
    pub fn write_section(&self, history: &History, writer: &mut SectionWriter) {
        let saves = self.keeper.packed();
        let (front, rest) = writer.add(POOL_TAG, self.pool_size).split_at_mut(saves.len());
        let (rest, tail) = rest.split_at_mut(rest.len() - TAIL_SIZE);
        let (free, back) = rest.split_at_mut(rest.len() - history.bytes.len());
        front.copy_from_slice(saves);
        free.fill(0);
        back.copy_from_slice(&history.bytes);
        tail.copy_from_slice(&(history.bytes.len() as u32).to_le_bytes());
    }
}

/// The bytes of the undo points in a state.
pub fn history_in<'a>(sections: &mut Sections<'a>) -> Option<&'a [u8]> {
    let (rest, length) = U32::read_from_suffix(sections.find(POOL_TAG)?).ok()?;
    rest.get(rest.len().checked_sub(length.get() as usize)?..)
}
