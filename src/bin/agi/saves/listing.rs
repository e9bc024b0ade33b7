//! The saves that an action listed or moved, as a table or as JSON.

use std::path::PathBuf;

use agi_libretro::Game;
use agi_libretro::inspect::SavedGame;
use serde_json::{Value, json};

use crate::failure::CommandResult;
use crate::terminal::{say, say_json, say_table};

pub struct SaveListing {
    /// The game, if one was named. Descriptions are read in its character set.
    pub game: Option<Game>,
    pub saves: Vec<ListedSave>,
}

pub struct ListedSave {
    pub save: SavedGame,
    /// The DOS file that it was moved to or from.
    pub file: Option<PathBuf>,
}

impl SaveListing {
    pub fn print_json(&self) -> CommandResult {
        say_json(&self.saves.iter().map(|listed| listed.json(self.game.as_ref())).collect())
    }

    pub fn print_table(&self) -> CommandResult {
        if self.saves.is_empty() {
            return say("No saved games");
        }
        let mut rows = vec![ListedSave::HEADING.map(String::from).to_vec()];
        for listed in &self.saves {
            rows.push(listed.row(self.game.as_ref()));
        }
        say_table(&rows)
    }
}

impl ListedSave {
    const HEADING: [&str; 6] = ["Game", "Slot", "File", "Room", "Score", "Description"];

    fn row(&self, game: Option<&Game>) -> Vec<String> {
        vec![
            self.game_hash(),
            self.save.slot.to_string(),
            self.file_name(),
            self.save.room().to_string(),
            self.save.score().to_string(),
            self.save.description(game),
        ]
    }

    fn json(&self, game: Option<&Game>) -> Value {
        json!({
            "game": self.game_hash(),
            "slot": self.save.slot,
            "file": self.file_name(),
            "room": self.save.room(),
            "score": self.save.score(),
            "description": self.save.description(game),
        })
    }

    fn game_hash(&self) -> String {
        format!("{:08x}", self.save.game)
    }

    /// Its DOS file, or the name that one would have.
    fn file_name(&self) -> String {
        match &self.file {
            Some(file) => file.display().to_string(),
            None => self.save.file_name(),
        }
    }
}
