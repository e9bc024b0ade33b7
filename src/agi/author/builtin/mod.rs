//! Last Light, the game that the core plays when it is given none.
//!
//! `logics/names.h` names every resource, flag and variable. Flag 60 is set when the game is won.

use std::collections::BTreeMap;

use crate::agi::author::builder::GameBuilder;
use crate::agi::author::error::Error;

/// Pairs each resource's number with the text of its file.
macro_rules! sources {
    ($folder:literal $extension:literal: $($number:literal $name:literal),*) => {
        [$(($number, include_str!(concat!($folder, "/", $number, "-", $name, $extension)))),*]
    };
}

/// Compiles the built-in game, and returns each file's DOS name and bytes.
///
/// # Errors
/// Only if its sources have been edited into something that does not compile.
pub fn builtin_game() -> Result<BTreeMap<String, Vec<u8>>, Error> {
    let logics = sources!("logics" ".lgc":
        0 "main", 1 "title", 2 "beach", 3 "head", 4 "cottage", 5 "cave", 6 "lamp", 7 "ending",
        90 "setup", 91 "controls", 92 "answers", 93 "help", 94 "hints");
    let pictures = sources!("pictures" ".pic":
        1 "title", 2 "beach", 3 "head", 4 "cottage", 5 "cave", 6 "lamp", 7 "coast", 8 "lamp-lit");
    let views = sources!("views" ".view":
        0 "ego", 1 "falling", 2 "gull", 3 "keeper", 4 "fire", 5 "cat", 6 "smoke", 7 "water", 8 "props",
        9 "ferry", 20 "lantern-lit", 21 "herring", 22 "matches", 23 "lantern", 24 "oil", 25 "key");
    let sounds = sources!("sounds" ".snd":
        1 "theme", 2 "finale", 3 "points", 4 "gull", 5 "fall", 6 "hearth", 7 "drips");

    let mut game = GameBuilder::new()
        .words(include_str!("words.txt"))
        .items(include_str!("items.txt"))
        .include("names.h", include_str!("logics/names.h"))
        .include("swell.h", include_str!("logics/swell.h"))
        .include("glow.h", include_str!("logics/glow.h"))
        .include("stamps.pic", include_str!("pictures/stamps.pic"))
        .include("7-coast.pic", include_str!("pictures/7-coast.pic"));
    for (number, source) in logics {
        game = game.logic(number, source);
    }
    for (number, source) in pictures {
        game = game.picture(number, source);
    }
    for (number, source) in views {
        game = game.view(number, source);
    }
    for (number, source) in sounds {
        game = game.sound(number, source);
    }
    game.build()
}
