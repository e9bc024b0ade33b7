//! The game that the core plays when it is given none.

use std::collections::BTreeMap;

use super::{Error, GameBuilder};

/// Compiles the built-in game, and returns each file's DOS name and bytes.
///
/// # Errors
/// Only if its sources have been edited into something that does not compile.
pub fn builtin_game() -> Result<BTreeMap<String, Vec<u8>>, Error> {
    GameBuilder::new()
        .words("look; 0: the")
        .logic(0, include_str!("main.lgc"))
        .picture(0, "color 1/9/11 from 0,0 0,100; rect 0,0 159,100; color 2; rect 0,101 159,167")
        .view(0, "box 6 28 4")
        .build()
}
