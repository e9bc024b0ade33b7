//! A folder for one test.

use std::path::{Path, PathBuf};

use agi_libretro::author::GameBuilder;
use tempfile::TempDir;

/// Removed when it is dropped.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("agi-test-").unwrap())
    }

    /// Writes a game's files into a folder of their own.
    pub fn game(&self, game: GameBuilder) -> PathBuf {
        let folder = TempDir::with_prefix_in("game-", &self.0).unwrap().keep();
        for (name, bytes) in game.build().unwrap_or_else(|error| panic!("{error}")) {
            std::fs::write(folder.join(name), bytes).unwrap();
        }
        folder
    }
}

impl std::ops::Deref for Scratch {
    type Target = Path;

    fn deref(&self) -> &Path {
        self.0.path()
    }
}
