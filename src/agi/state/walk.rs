//! What the player wants of ego's walking, until the interpreter listens.

use crate::engine::direction;
use crate::flat::{I16, flat, offsets};

flat! {
    pub struct Walk {
        /// The direction that the pads held in the last frame, and for how many frames they had.
        pub held: u8,
        pub held_for: u8,
        /// The direction that ego should be given when the interpreter next listens.
        pub wanted: u8,
        pub due: bool,
        /// The direction that ego was last given, if letting go should stop it.
        pub steered: u8,
        /// With tap to walk: ego's direction as the tap began.
        pub before_tap: u8,
        /// A dialog, a script or a new room has come between the player and ego.
        pub interrupted: bool,
        pub goal: Goal,
    }

    /// Where the player pointed. All zero when ego is not on its way there.
    pub struct Goal {
        pub set: bool,
        /// For the middle of ego's baseline. It lies off the picture to leave by an edge.
        pub point: [I16; 2],
        /// Where ego was, and for how many cycles it has been there.
        pub last: [I16; 2],
        pub stuck: u8,
    }
}

offsets! {
    Walk[17] { held: 0, held_for: 1, wanted: 2, due: 3, steered: 4, before_tap: 5, interrupted: 6, goal: 7 }
    Goal[10] { set: 0, point: 1, last: 5, stuck: 9 }
}

impl Walk {
    pub fn is_valid(&self) -> bool {
        [self.held, self.wanted, self.steered].iter().all(|&way| way <= direction::LAST)
    }
}
