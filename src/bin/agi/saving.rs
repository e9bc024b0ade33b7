//! What `agi saves` needs to know of AGI's games and saves.

use std::path::Path;

pub use agi_libretro::Game;
use agi_libretro::inspect::Report;
pub use agi_libretro::inspect::{SaveRam, SavedGame, SavingGame};
use serde_json::{Value, json};

pub use crate::content::{load, open};

pub mod help {
    pub use crate::content::GAME_HELP as GAME;

    pub const SAVES: &str = "List and delete saved games, and move them between a .srm and DOS save files";
    pub const EXPORT: &str = "Copy slots of a .srm to DOS save files, such as KQ1SG.1";
    pub const IMPORT: &str = "Copy DOS save files into a .srm, which is made if it does not exist";
    pub const FILES: &str =
        "DOS saves. Each takes the slot that its name ends in, or else the first free one";
    pub const EXAMPLES: &str = "\
Examples:
  agi saves list kq1.srm
  agi saves export kq1.srm -o ~/dos/KQ1
  agi saves import kq1.srm KQ1SG.1 KQ1SG.2 --game kq1.zip
  agi saves delete WORDS.srm --game 5f3a09c1 --slot 2,3

The .srm is in RetroArch's saves folder, and may be compressed. Close the game before importing
or deleting: RetroArch writes the file again as it closes.";
}

/// Of what a list says of a save besides its game, its slot and its file.
pub const COLUMNS: &[&str] = &["Room", "Score", "Description"];

pub fn columns(save: &SavedGame, game: Option<&Game>) -> Vec<String> {
    vec![save.room().to_string(), save.score().to_string(), description(save, game)]
}

pub fn fields(save: &SavedGame) -> Value {
    json!({ "room": save.room(), "score": save.score(), "seconds_played": save.seconds_played() })
}

pub fn description(save: &SavedGame, game: Option<&Game>) -> String {
    save.description(game)
}

pub fn hash_of(game: &Game) -> u32 {
    Report::of(game).hash
}

pub fn releases_of(game: &Game, ram: &SaveRam) -> Vec<u32> {
    ram.releases_of(game).iter().map(|release| release.hash).collect()
}

pub fn file_name(save: &SavedGame, _game_name: &str) -> String {
    save.file_name()
}

/// A file as a slot would hold it.
pub fn as_stored(file: Vec<u8>, _path: &Path, _game: &Game) -> Vec<u8> {
    file
}
