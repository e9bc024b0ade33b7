//! One channel of one song.

use crate::flat::{U16, flat, offsets};

pub const LOUDEST: u8 = 127;
/// Of the pitch wheel.
pub const CENTRE: u16 = 0x2000;

flat! {
    #[derive(PartialEq)]
    pub struct PartName {
        /// The song's object.
        pub song: U16,
        pub channel: u8,
    }

    pub struct Part {
        pub program: u8,
        pub volume: u8,
        pub bend: U16,
        /// In SCI0, how many voices it keeps to itself.
        pub voices: u8,
        pub is_held: bool,
        /// In SCI0, a note's velocity counts, and not its instrument's level.
        pub heeds_velocity: bool,
        pub is_muted: bool,
    }
}

offsets! {
    PartName[3] { song: 0, channel: 2 }
    Part[8] { program: 0, volume: 1, bend: 2, voices: 4, is_held: 5, heeds_velocity: 6, is_muted: 7 }
}

/// A part, and all else that says how its notes sound.
#[derive(Clone, Copy)]
pub struct Performer<'a> {
    pub name: PartName,
    pub part: &'a Part,
    /// The song's and the game's volumes together, up to [`LOUDEST`].
    pub volume: u8,
}

impl Part {
    pub const FRESH: Self = Self {
        program: 0,
        volume: LOUDEST,
        bend: U16::new(CENTRE),
        voices: 0,
        is_held: false,
        heeds_velocity: false,
        is_muted: false,
    };
}
