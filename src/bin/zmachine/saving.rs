//! What `zmachine saves` needs to know of stories and their saves.

use std::path::Path;

pub use agi_libretro::zmachine::StoryFile as Game;
pub use agi_libretro::zmachine::inspect::{SaveRam, SavedGame, SavingGame, hash_of};
use agi_libretro::zmachine::{OpenError, inspect};
use serde_json::{Value, json};

use crate::failure::{CommandResult, FailureCode};

pub mod help {
    pub const GAME: &str = "A story: bare, in a Blorb, or in a zip or 7z";
    pub const SAVES: &str = "List and delete saved games, and move them between a .srm and Quetzal files";
    pub const EXPORT: &str = "Copy slots of a .srm to Quetzal files, such as zork1-1.qzl";
    pub const IMPORT: &str = "Copy Quetzal files into a .srm, which is made if it does not exist";
    pub const FILES: &str = "Saves of Frotz or another interpreter. One named like zork1-3.qzl takes that slot, and any other the first free one";
    pub const EXAMPLES: &str = "\
Examples:
  zmachine saves list zork1.srm
  zmachine saves export zork1.srm -o ~/frotz
  zmachine saves import zork1.srm cellar.qzl --game zork1.z3
  zmachine saves delete zork1.srm --slot 2,3

The .srm is in RetroArch's saves folder, and may be compressed. Close the story before importing
or deleting: RetroArch writes the file again as it closes.";
}

/// Of what a list says of a save besides its story, its slot and its file.
pub const COLUMNS: &[&str] = &["Description"];
const LONGEST_STEM: usize = 32;

pub fn load(path: &Path) -> Result<Game, OpenError> {
    Game::open(path)
}

pub fn open(path: &Path) -> CommandResult<Game> {
    load(path).map_err(|error| FailureCode::File.because(error))
}

pub fn columns(save: &SavedGame, game: Option<&Game>) -> Vec<String> {
    vec![description(save, game)]
}

pub fn fields(_save: &SavedGame) -> Value {
    json!({})
}

pub fn description(save: &SavedGame, _game: Option<&Game>) -> String {
    save.description()
}

/// No save fits another release.
pub fn releases_of(_game: &Game, _ram: &SaveRam) -> Vec<u32> {
    Vec::new()
}

/// It never leads into another folder, whatever a story calls itself.
pub fn file_name(save: &SavedGame, game_name: &str) -> String {
    let stem: String = game_name.chars().filter(char::is_ascii_alphanumeric).take(LONGEST_STEM).collect();
    format!("{}-{}.qzl", if stem.is_empty() { "story".into() } else { stem.to_lowercase() }, save.slot)
}

/// A file as a slot would hold it.
pub fn as_stored(file: Vec<u8>, path: &Path, game: &Game) -> Vec<u8> {
    inspect::as_stored(file, &path.file_stem().unwrap_or_default().to_string_lossy(), game)
}
