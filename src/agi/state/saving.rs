//! A restore that is under way, and when the next autosave is due.

use zerocopy::FromZeros;

use crate::flat::{Bits, U16, U32, flat, offsets};

flat! {
    /// All zero but for `is_news` outside [`Phase::Restoring`](super::Phase::Restoring).
    pub struct Restoring {
        /// In the replay log.
        pub next_pair: U16,
        /// The next to be put back, once the log has been played.
        pub next_object: U16,
        /// The objects that the save has as drawn.
        pub drawn: Bits<32>,
        /// A save has been restored. The controls take the news from here.
        pub is_news: bool,
    }

    pub struct Autosaving {
        /// The room that the game was last seen in, and whether its autosave is still to be made.
        pub room: u8,
        pub entry_due: bool,
        /// Frames for which the player has had control, while an autosave is due.
        pub steady: u8,
        /// The frame from which the minutes to the next one are counted.
        pub counted_from: U32,
        /// The sequence of the latest, and the frames of control that must pass before it is sure to stay.
        pub latest: U32,
        pub trial_left: U16,
        /// It was made because time had passed.
        pub latest_was_timed: bool,
        /// The player has pressed something since then.
        pub has_acted: bool,
        /// The player has steered or clicked in this room, since the game last took commands.
        pub has_steered: bool,
        /// They have entered a command in this room.
        pub has_typed: bool,
        /// The game had an autosave as it started, and has neither made nor restored a save since.
        pub can_continue: bool,
        /// Meanwhile the player has had control in a room.
        pub has_arrived: bool,
    }
}

offsets! {
    Restoring[37] { next_pair: 0, next_object: 2, drawn: 4, is_news: 36 }
    Autosaving[19] {
        room: 0, entry_due: 1, steady: 2, counted_from: 3, latest: 7, trial_left: 11, latest_was_timed: 13,
        has_acted: 14, has_steered: 15, has_typed: 16, can_continue: 17, has_arrived: 18,
    }
}

impl Restoring {
    /// All but its news.
    pub fn clear(&mut self) {
        *self = Self { is_news: self.is_news, ..Self::new_zeroed() };
    }
}
