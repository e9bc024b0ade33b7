//! The real games, and what Sierra's interpreters did with them.

#[path = "../common/corpus.rs"]
mod folder;

use std::path::{Path, PathBuf};

use agi_libretro::sci::Game;

pub const GAMES: [&str; 6] = ["betrayed1", "blackjack", "newyear", "squiggy", "template0", "template11"];

/// Without one, it says that the test is skipped.
pub fn folder() -> Option<PathBuf> {
    Some(folder::corpus()?.join("sci"))
}

pub fn read_text(path: &Path) -> String {
    let mut bytes = std::fs::read(path).unwrap();
    if path.extension().is_some_and(|extension| extension == "xz") {
        let packed = std::mem::take(&mut bytes);
        lzma_rs::xz_decompress(&mut &packed[..], &mut bytes).unwrap();
    }
    String::from_utf8(bytes).unwrap()
}

/// With its header line.
pub fn table(name: &str) -> Option<String> {
    Some(read_text(&folder()?.join("reference").join(name)))
}

pub fn game(name: &str) -> Option<Game> {
    Some(Game::open(&folder()?.join(format!("games/{name}.zip"))).unwrap())
}
