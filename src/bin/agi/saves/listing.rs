//! The saves that an action listed or moved, as a table or as JSON.

use std::path::PathBuf;

use agi_libretro::Game;
use agi_libretro::inspect::{SavedGame, SavingGame};
use serde_json::{Value, json};

use crate::content::hash_text;
use crate::failure::CommandResult;
use crate::terminal::{say, say_json, say_table};

const GAMES_HEADING: [&str; 6] = ["Game", "Saves", "Autosaves", "KiB", "ID", "Name"];

pub struct SaveListing {
    /// The game, if one was named. Descriptions are read in its character set.
    pub game: Option<Game>,
    pub saves: Vec<ListedSave>,
    /// For a second table, of whose they are and the room that they hold.
    pub games: Vec<SavingGame>,
}

pub struct ListedSave {
    pub save: SavedGame,
    /// What the save RAM calls its game.
    pub game_name: String,
    /// The DOS file that it was moved to or from.
    pub file: Option<PathBuf>,
}

impl SaveListing {
    pub fn print_json(&self) -> CommandResult {
        say_json(&self.saves.iter().map(|listed| listed.json(self.game.as_ref())).collect())
    }

    pub fn print_table(&self) -> CommandResult {
        let mut rows = vec![ListedSave::HEADING.map(String::from).to_vec()];
        rows.extend(self.saves.iter().map(|listed| listed.row(self.game.as_ref())));
        if self.saves.is_empty() {
            say("No saved games")?;
        } else {
            say_table(&rows)?;
        }
        if self.games.is_empty() {
            return Ok(());
        }
        let mut rows = vec![GAMES_HEADING.map(String::from).to_vec()];
        rows.extend(self.games.iter().map(game_row));
        say("")?;
        say_table(&rows)
    }
}

fn game_row(game: &SavingGame) -> Vec<String> {
    let or_dash = |text: &str| if text.is_empty() { "-".into() } else { text.into() };
    vec![
        hash_text(game.hash),
        game.saves.to_string(),
        game.autosaves.to_string(),
        game.bytes.div_ceil(1024).to_string(),
        or_dash(&game.id),
        or_dash(&game.name),
    ]
}

impl ListedSave {
    const HEADING: [&str; 6] = ["Game", "Slot", "File", "Room", "Score", "Description"];

    pub fn new(save: SavedGame, games: &[SavingGame]) -> Self {
        let its_game = games.iter().find(|game| game.hash == save.game);
        Self { game_name: its_game.map(|game| game.name.clone()).unwrap_or_default(), save, file: None }
    }

    fn row(&self, game: Option<&Game>) -> Vec<String> {
        vec![
            hash_text(self.save.game),
            self.save.slot.to_string(),
            self.file_name(),
            self.save.room().to_string(),
            self.save.score().to_string(),
            self.save.description(game),
        ]
    }

    fn json(&self, game: Option<&Game>) -> Value {
        json!({
            "game": hash_text(self.save.game),
            "slot": self.save.slot,
            "file": self.file_name(),
            "room": self.save.room(),
            "score": self.save.score(),
            "seconds_played": self.save.seconds_played(),
            "game_name": self.game_name,
            "description": self.save.description(game),
        })
    }

    /// Its DOS file, or the name that one would have.
    fn file_name(&self) -> String {
        match &self.file {
            Some(file) => file.display().to_string(),
            None => self.save.file_name(),
        }
    }
}
