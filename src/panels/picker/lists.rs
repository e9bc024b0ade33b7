//! The list that the picker shows. It is made once and lies in the state, so that it never changes while
//! it is shown, whatever the game does meanwhile.

use crate::engine::lexicon::Suggestion;
use crate::flat::{Line, List, flat, offsets};

/// Twenty pages.
const MOST_WORDS: usize = 240;
const MOST_COMMANDS: usize = 12;

flat! {
    pub struct Lists {
        /// False until the open tab is first looked at.
        pub is_made: bool,
        /// Of the Words tab or the Carried tab.
        pub words: List<Suggestion, MOST_WORDS>,
        /// Of the Recent tab, newest first.
        pub commands: List<Line, MOST_COMMANDS>,
    }
}

offsets! {
    Lists[1469] { is_made: 0, words: 1, commands: 963 }
}

impl Lists {
    pub fn is_valid(&self) -> bool {
        self.words.is_valid() && self.commands.is_valid() && self.commands.iter().all(List::is_valid)
    }
}
