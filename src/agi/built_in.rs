//! Opening the game that is part of the core.

use crate::agi::author::builtin_game;
use crate::agi::game::{Cause, Game, LoadError};

impl Game {
    /// The adventure that the core plays when it is started with no content.
    pub fn built_in() -> Result<Self, LoadError> {
        match builtin_game() {
            Ok(files) => Self::from_files(files),
            Err(error) => {
                Err(LoadError { file: "the built-in game".into(), cause: Cause::Builtin(error.to_string()) })
            }
        }
    }
}
