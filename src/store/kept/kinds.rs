//! The kinds of record that a game keeps, and their names.

use crate::flat::{U32, flat, offsets};
use crate::store::save_ram::{Record, RecordKind, RecordName};

/// How many saved games a release of a game can have.
pub const SLOT_COUNT: u8 = 12;
pub const AUTOSAVE_COUNT: u8 = 3;
pub const LONGEST_MAP: usize = 16 * 1024;

flat! {
    pub enum KeptKind {
        /// The player made it, and only the player removes it.
        Save = 0,
        Autosave = 1,
        /// The game's [`Identity`](crate::store::fingerprint::Identity).
        Identity = 2,
        /// Its [`Note`](super::Note)s.
        Notes = 3,
        /// How each port's stick has been calibrated.
        Sticks = 4,
        /// The rooms that the player has seen.
        Map = 5,
        /// All that an SCI game has written with its file calls.
        #[cfg(feature = "sci")]
        Files = 6,
    }

    #[derive(Debug, PartialEq)]
    pub struct KeptName {
        pub kind: KeptKind,
        /// From 1.
        pub slot: u8,
        pub game: U32,
    }
}

offsets! {
    KeptName[6] { kind: 0, slot: 1, game: 2 }
}

impl KeptKind {
    const ALL: &[Self] = &[
        Self::Save,
        Self::Autosave,
        Self::Identity,
        Self::Notes,
        Self::Sticks,
        Self::Map,
        #[cfg(feature = "sci")]
        Self::Files,
    ];

    pub fn record_kind(self) -> RecordKind {
        let magic = match self {
            Self::Save => *b"AGSV",
            Self::Autosave => *b"AGAU",
            Self::Identity => *b"AGID",
            Self::Notes => *b"AGNT",
            Self::Sticks => *b"AGJS",
            Self::Map => *b"AGMP",
            #[cfg(feature = "sci")]
            Self::Files => *b"AGFL",
        };
        RecordKind { magic, version: 1 }
    }

    fn slots(self) -> u8 {
        match self {
            Self::Save => SLOT_COUNT,
            Self::Autosave => AUTOSAVE_COUNT,
            Self::Identity | Self::Notes | Self::Sticks | Self::Map => 1,
            #[cfg(feature = "sci")]
            Self::Files => 1,
        }
    }

    pub fn can_be_restored(self) -> bool {
        matches!(self, Self::Save | Self::Autosave)
    }

    /// Whether a player's save may take its room.
    pub fn gives_way(self) -> bool {
        matches!(self, Self::Autosave | Self::Map)
    }

    pub fn named(self, game: u32, slot: u8) -> KeptName {
        KeptName { kind: self, slot, game: game.into() }
    }
}

impl KeptName {
    /// `None` for a record that this build leaves alone.
    pub fn of(record: &Record) -> Option<Self> {
        let kind = KeptKind::ALL.iter().copied().find(|kind| record.is_readable(kind.record_kind()))?;
        let name = kind.named(record.header.game.get(), record.header.slot);
        (name.is_valid() && !record.body.is_empty()).then_some(name)
    }

    pub fn is_valid(self) -> bool {
        (1..=self.kind.slots()).contains(&self.slot)
    }

    pub fn record_name(self) -> RecordName {
        RecordName { kind: self.kind.record_kind(), game: self.game.get(), slot: self.slot }
    }
}
