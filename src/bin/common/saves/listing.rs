//! The saves that an action listed or moved, as a table or as JSON.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::failure::CommandResult;
use crate::saving::{self, Game, SavedGame, SavingGame};
use crate::terminal::{hash_text, say, say_json, say_table};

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
    /// The file that it was moved to or from.
    pub file: Option<PathBuf>,
}

impl SaveListing {
    pub fn print_json(&self) -> CommandResult {
        say_json(&self.saves.iter().map(|listed| listed.json(self.game.as_ref())).collect())
    }

    pub fn print_table(&self) -> CommandResult {
        let mut rows =
            vec![ListedSave::HEADING.iter().chain(saving::COLUMNS).map(|&name| name.into()).collect()];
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
    const HEADING: [&str; 3] = ["Game", "Slot", "File"];

    pub fn new(save: SavedGame, games: &[SavingGame]) -> Self {
        let its_game = games.iter().find(|game| game.hash == save.game);
        Self { game_name: its_game.map(|game| game.name.clone()).unwrap_or_default(), save, file: None }
    }

    fn row(&self, game: Option<&Game>) -> Vec<String> {
        let own = vec![hash_text(self.save.game), self.save.slot.to_string(), self.file_name()];
        [own, saving::columns(&self.save, game)].concat()
    }

    fn json(&self, game: Option<&Game>) -> Value {
        let mut fields = saving::fields(&self.save);
        fields["game"] = json!(hash_text(self.save.game));
        fields["slot"] = json!(self.save.slot);
        fields["file"] = json!(self.file_name());
        fields["game_name"] = json!(self.game_name);
        fields["description"] = json!(saving::description(&self.save, game));
        fields
    }

    /// Its file, or the name that one would have.
    pub fn file_name(&self) -> String {
        match &self.file {
            Some(file) => file.display().to_string(),
            None => saving::file_name(&self.save, &self.game_name),
        }
    }
}
