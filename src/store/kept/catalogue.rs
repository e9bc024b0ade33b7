//! The records of the running game and of its other releases.

use std::ops::Range;

use super::kinds::{KeptKind, KeptName, SLOT_COUNT};
use super::notes::Note;
use crate::flat::{U16, U32, flat, offsets};

/// The sequence of a save that was found in a file, at a time that is not known. It counts as the oldest.
pub const UNDATED: u32 = 0;
/// From here up, sequences order the saves of all of a game's releases. Release 1.0.0 counted each apart,
/// from 1.
pub const FIRST_SHARED_SEQUENCE: u32 = 1 << 20;

flat! {
    /// How sure it is that a record is the running game's.
    pub enum Kinship {
        /// It has the same hash.
        SameRelease = 0,
        OtherRelease = 1,
        /// Only the player can tell.
        Doubtful = 2,
    }

    pub struct Label {
        pub name: KeptName,
        pub kinship: Kinship,
        pub sequence: U32,
        /// Lower for what was saved later.
        pub age: U16,
    }
}

offsets! {
    Label[13] { name: 0, kinship: 6, sequence: 7, age: 11 }
}

#[derive(Clone, Copy)]
pub struct Kept<'a> {
    pub name: KeptName,
    pub kinship: Kinship,
    pub sequence: u32,
    pub age: u16,
    pub body: &'a [u8],
}

pub struct Catalogue {
    /// The running game's hash.
    game: u32,
    /// Each with its place among the bodies.
    labels: Vec<(Label, Range<usize>)>,
    bodies: Vec<u8>,
}

impl Kept<'_> {
    pub(super) fn label(&self) -> Label {
        Label { name: self.name, kinship: self.kinship, sequence: self.sequence.into(), age: self.age.into() }
    }
}

impl Catalogue {
    pub fn new(game: u32) -> Self {
        Self { game, labels: Vec::new(), bodies: Vec::new() }
    }

    /// Makes room beforehand, so that the frame of an autosave does not allocate.
    pub(super) fn reserve(&mut self, records: usize, bytes: usize) {
        self.labels.reserve(records);
        self.bodies.reserve(bytes);
    }

    pub fn game(&self) -> u32 {
        self.game
    }

    pub(super) fn clear(&mut self) {
        self.labels.clear();
        self.bodies.clear();
    }

    pub(super) fn push(&mut self, label: Label, body: &[u8]) {
        let start = self.bodies.len();
        self.bodies.extend_from_slice(body);
        self.labels.push((label, start..self.bodies.len()));
    }

    /// It keeps the room that has been reserved.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.clear();
        for kept in other.iter() {
            self.push(kept.label(), kept.body);
        }
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.labels.truncate(count);
    }

    pub fn iter(&self) -> impl Iterator<Item = Kept<'_>> + Clone {
        self.labels.iter().map(|(label, body)| Kept {
            name: label.name,
            kinship: label.kinship,
            sequence: label.sequence.get(),
            age: label.age.get(),
            body: &self.bodies[body.clone()],
        })
    }

    pub fn of_kind(&self, kind: KeptKind) -> impl Iterator<Item = Kept<'_>> + Clone {
        self.iter().filter(move |kept| kept.name.kind == kind)
    }

    pub fn get(&self, name: KeptName) -> Option<Kept<'_>> {
        self.iter().find(|kept| kept.name == name)
    }

    pub fn is_own(&self, name: KeptName) -> bool {
        name.game == self.game
    }

    /// Whether another game may want it, so that this one must not delete it.
    pub fn may_be_strangers(&self, kept: &Kept) -> bool {
        kept.kinship == Kinship::Doubtful && !self.is_own(kept.name)
    }

    /// The name of one of the running game's slots, from 1.
    pub fn slot(&self, slot: u8) -> KeptName {
        KeptKind::Save.named(self.game, slot)
    }

    pub fn slots(&self) -> impl Iterator<Item = KeptName> {
        (1..=SLOT_COUNT).map(|slot| self.slot(slot))
    }

    pub fn first_free_slot(&self) -> Option<KeptName> {
        self.slots().find(|&slot| self.get(slot).is_none())
    }

    pub fn oldest_slot(&self) -> Option<KeptName> {
        let used = self.slots().filter_map(|slot| self.get(slot));
        used.max_by_key(|kept| kept.age).map(|kept| kept.name)
    }

    /// The player's, of any release. One that release 1.0.0 left in doubt is mostly another game's, and
    /// its age is a guess, so it counts only if there is no other.
    pub fn newest_save(&self) -> Option<Kept<'_>> {
        let is_unlikely =
            |kept: &Kept| kept.kinship == Kinship::Doubtful && kept.sequence < FIRST_SHARED_SEQUENCE;
        self.of_kind(KeptKind::Save).min_by_key(|kept| (is_unlikely(kept), kept.age))
    }

    /// Those that are surely this game's.
    pub fn autosaves(&self) -> impl Iterator<Item = Kept<'_>> + Clone {
        self.of_kind(KeptKind::Autosave).filter(|kept| kept.kinship != Kinship::Doubtful)
    }

    /// The running release's own come first.
    pub fn sticks(&self) -> Option<&[u8]> {
        self.of_kind(KeptKind::Sticks).next().map(|kept| kept.body)
    }

    /// The running release's, or else another's.
    pub fn map(&self) -> Option<Kept<'_>> {
        self.of_kind(KeptKind::Map).find(|kept| kept.kinship != Kinship::Doubtful)
    }

    pub fn has_note(&self, note: Note) -> bool {
        let mut notes = self.of_kind(KeptKind::Notes).filter(|kept| kept.kinship != Kinship::Doubtful);
        notes.any(|kept| note.is_among(kept.body))
    }

    pub fn next_sequence(&self) -> u32 {
        let latest = self.iter().map(|kept| kept.sequence).max().unwrap_or(0);
        latest.saturating_add(1).max(FIRST_SHARED_SEQUENCE)
    }
}
