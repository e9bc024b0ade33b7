//! The word picker.

mod barred;
mod buttons;
mod corpus;
mod labels;
mod lists;
mod nouns;
mod trials;
mod verbs;

use agi_libretro::author::GameBuilder;
use agi_libretro::picking::suggested_commands;

use crate::common::Player;
use crate::{game, start};

/// With those that every game of these tests has.
const WORDS: &str = "use\nopen\ntalk\nclimb\ndance\nsing\nthrow\ndoor\ncrown\nrope\nwall\ngame\nsave\nhelp";

/// A game with code for its start, for its first room, and for all rooms, and some more words.
fn builder(setup: &str, room: &str, everywhere: &str, words: &str) -> GameBuilder {
    game(setup, room, everywhere).words(format!("{}\n{WORDS}\n{words}", crate::WORDS))
}

fn play(room: &str, everywhere: &str) -> Player {
    start(builder("", room, everywhere, ""), &[])
}

impl Player {
    /// All that the suggestions lead to, in the picker's order. A common verb with nothing to follow it
    /// stands alone.
    fn suggested(&mut self) -> Vec<String> {
        suggested_commands(&mut self.machine).iter().map(|words| words.join(" ")).collect()
    }
}
