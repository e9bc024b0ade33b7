//! What the core remembers of play, besides the machine and each player's own.

use crate::engine::key_code::KeySet;
use crate::engine::way::Way;
use crate::flat::{I16, U16, U32, flat, offsets};
use crate::zmachine::bearings::Bearings;
use crate::zmachine::party::members::SEATS;
use crate::zmachine::settings::Rules;

flat! {
    /// The command that is being played.
    pub struct Turn {
        /// The machine has stopped for the player since, and that has been dealt with.
        pub is_concluded: bool,
        /// Otherwise it is a start or a restore, which is no way from one room to another.
        pub is_command: bool,
        /// [`Way::Door`] for a command that is no direction.
        pub way: Way,
        /// Where the player was, or 0.
        pub room: U16,
        pub is_look: bool,
        /// The seat, counted from 1, that is to take what is being dropped; else 0.
        pub receiver: u8,
    }

    pub struct Autosaving {
        /// Frames until the next is made, or 0.
        pub countdown: u8,
        /// The sequence of this run's latest, or 0.
        pub latest: U32,
        /// Where that was made, and how often it has been made again there.
        pub room: U16,
        pub renewals: u8,
    }

    pub struct Bleep {
        pub frames_left: u8,
        pub is_high: bool,
    }

    pub struct PointerState {
        /// In the frame's pixels.
        pub position: [I16; 2],
        /// As the frontend last gave it.
        pub reported: [I16; 2],
        /// Frames for which a mouse's arrow still shows.
        pub shown: u8,
        /// The line of pixels from which a drag of the text is measured.
        pub anchor: I16,
        /// The seat in whose side the press began.
        pub seat: u8,
    }

    pub struct Proceedings {
        pub frame: U32,
        pub rules: Rules,
        /// Who wants to play. The story takes them in and lets them go between commands.
        pub seated: [bool; SEATS],
        pub bearings: Bearings,
        pub turn: Turn,
        /// How long the story's timer has run, in frames.
        pub timer: U16,
        pub bleep: Bleep,
        pub autosaving: Autosaving,
        /// Someone has answered the story in this run.
        pub has_begun: bool,
        /// The players have been told whether this story can be shared.
        pub has_told_of_sharing: bool,
        /// The keys that polling showed down in the last frame.
        pub polled_keys: KeySet,
        /// The buttons that were, on each pad.
        pub held: [U16; SEATS],
        pub pointer: PointerState,
    }
}

offsets! {
    Turn[7] { is_concluded: 0, is_command: 1, way: 2, room: 3, is_look: 5, receiver: 6 }
    Autosaving[8] { countdown: 0, latest: 1, room: 5, renewals: 7 }
    Bleep[2] { frames_left: 0, is_high: 1 }
    PointerState[12] { position: 0, reported: 4, shown: 8, anchor: 9, seat: 11 }
    Proceedings[102] {
        frame: 0, rules: 4, seated: 12, bearings: 16, turn: 20, timer: 27, bleep: 29, autosaving: 31, has_begun: 39,
        has_told_of_sharing: 40, polled_keys: 41, held: 82, pointer: 90,
    }
}
