//! What one player has before them, besides the story's window.

use super::editor::{Editor, Key};
use crate::flat::{List, U16, flat, offsets};
use crate::store::kept::KeptName;
use crate::zmachine::vm::zscii::NEWLINE;

const MOST_KEYS: usize = 96;
const MOST_THINGS: usize = 32;

flat! {
    /// The core's own lists.
    pub enum Dialog {
        None = 0,
        /// Offers to go on from the last run.
        Opening = 1,
        Save = 2,
        Overwrite = 3,
        Restore = 4,
        Delete = 5,
        Undo = 6,
        /// The story has quit, or has a fault.
        Ended = 7,
        Restart = 8,
    }

    /// What a player could examine just now, and what they carry, as places in the dictionary.
    pub struct Scouting {
        /// How many frames' work has gone into finding that out.
        pub slices: u8,
        pub is_done: bool,
        pub seen: List<U16, MOST_THINGS>,
        pub carried: List<U16, MOST_THINGS>,
    }

    pub struct Desk {
        pub editor: Editor,
        /// The key that has ended the line, which now waits for its turn; else 0.
        pub entered: u8,
        /// Typed ahead of the story.
        pub keys: List<U16, MOST_KEYS>,
        /// By how many lines the player has scrolled back.
        pub scroll: U16,
        /// The direction that the open compass points in, or 0.
        pub compass: u8,
        pub dialog: Dialog,
        /// The save that a dialog asks about.
        pub subject: KeptName,
        pub scouting: Scouting,
    }
}

offsets! {
    Scouting[134] { slices: 0, is_done: 1, seen: 2, carried: 68 }
    Desk[599] { editor: 0, entered: 260, keys: 261, scroll: 455, compass: 457, dialog: 458, subject: 459, scouting: 465 }
}

impl Desk {
    pub fn press(&mut self, key: Key) {
        self.scroll.set(0);
        self.keys.push(key.code().into());
    }

    pub fn next_key(&self) -> Option<Key> {
        self.keys.first().map(|code| Key::of_code(code.get()))
    }

    /// A command that the core gives for the player. What they have typed comes back after it.
    pub fn enter_before_typing(&mut self, command: &str) {
        let typed = self.editor.characters().into_iter().map(Key::Character);
        let ending = (self.entered != 0).then_some(Key::Named(self.entered));
        let later = self.keys;
        self.keys.assign(typed.chain(ending).map(|key| key.code().into()).chain(later.iter().copied()));
        self.editor.set(command);
        self.entered = NEWLINE;
    }

    /// A whole command, in place of what has been typed. One that is still waiting for its turn comes first.
    pub fn enter(&mut self, command: &str) {
        self.scroll.set(0);
        if self.entered == 0 {
            self.editor.set(command);
            self.entered = NEWLINE;
        } else if self.keys.len() + command.len() < MOST_KEYS {
            command.chars().map(Key::Character).chain([Key::ENTER]).for_each(|key| self.press(key));
        }
    }
}
