//! The options that change how a game plays, and so are in its state.

use crate::flat::{U16, flat, offsets};
use crate::sci::game::score::Instrument;

flat! {
    pub enum Timing {
        /// A frame has a budget, keys are read at once, and transitions and shakes are seen.
        Normal = 0,
        /// As the recordings were made: an infinitely fast PC with no device for samples.
        Exact = 1,
    }

    #[derive(PartialEq)]
    pub struct Rules {
        pub timing: Timing,
        pub instrument: Instrument,
        /// 0 varies chance with the timing of the player's input.
        pub seed: U16,
        /// The picker suggests nothing.
        pub is_purist: bool,
        /// Nothing is saved unless the player asks.
        pub never_autosaves: bool,
    }
}

offsets! {
    Rules[6] { timing: 0, instrument: 1, seed: 2, is_purist: 4, never_autosaves: 5 }
}

impl Rules {
    pub fn is_exact(self) -> bool {
        self.timing == Timing::Exact
    }
}
