//! Saying what became of each game.

use std::path::Path;

use serde_json::{Value, json};

use super::ledger::Entry;
use super::search::Refused;
use super::shelve::{Shelved, Status};
use crate::failure::{CommandResult, FailureCode};
use crate::terminal::{self, counted, say, say_json, say_table};

pub struct GameResult<'a> {
    pub path: &'a Path,
    pub entry: Entry,
    pub shelved: CommandResult<Shelved>,
}

pub struct Results<'a> {
    /// The collection, from which games are named.
    pub folder: &'a Path,
    pub playlist: &'a Path,
    pub games: Vec<GameResult<'a>>,
    pub refused: Vec<Refused>,
}

impl Results<'_> {
    /// Prints them, and fails if any game did.
    pub fn report(&self, as_json: bool) -> CommandResult {
        if as_json {
            say_json(&self.json())?;
        } else {
            self.print()?;
        }
        for refused in &self.refused {
            terminal::warn(&refused.error);
        }
        let failures: Vec<_> = self.games.iter().filter_map(|game| game.shelved.as_ref().err()).collect();
        for failure in &failures {
            terminal::warn(&failure.message);
        }

        let all = self.games.len() + self.refused.len();
        if !failures.is_empty() {
            return Err(
                FailureCode::File.because(format_args!("{} of {all} are not complete", failures.len()))
            );
        }
        if !self.refused.is_empty() {
            return Err(
                FailureCode::Check.because(format_args!("{} of {all} cannot be opened", self.refused.len()))
            );
        }
        Ok(())
    }

    fn json(&self) -> Value {
        let mut games: Vec<_> = self.games.iter().map(GameResult::json).collect();
        for Refused { path, error } in &self.refused {
            games.push(json!({ "path": path.to_string_lossy(), "error": error.reason() }));
        }
        json!({ "playlist": self.playlist.to_string_lossy(), "games": games })
    }

    /// A row for each game that something was done for.
    fn print(&self) -> CommandResult {
        let mut rows = Vec::new();
        let mut statuses = Vec::new();
        for game in &self.games {
            let Ok(Shelved { status, saves_copied }) = game.shelved else { continue };
            statuses.push(status);
            if matches!(status, Status::Added | Status::Moved) || saves_copied > 0 {
                let short_path = game.path.strip_prefix(self.folder).unwrap_or(game.path);
                let saves = if saves_copied > 0 {
                    format!("{} copied", counted(saves_copied, "save"))
                } else {
                    String::new()
                };
                rows.push(vec![
                    status.name().into(),
                    game.entry.label.clone(),
                    short_path.display().to_string(),
                    saves,
                ]);
            }
        }
        say_table(&rows)?;
        let count = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
        let added = counted(count(Status::Added), "game");
        let kept = count(Status::Kept) + count(Status::Moved);
        let removed = match count(Status::Removed) {
            0 => String::new(),
            removed => format!(", {removed} that you removed left out"),
        };
        say(format_args!("{}: {added} added, {kept} there already{removed}", self.playlist.display()))
    }
}

impl GameResult<'_> {
    fn json(&self) -> Value {
        let path = self.path.to_string_lossy();
        match &self.shelved {
            Ok(shelved) => json!({
                "path": path,
                "status": shelved.status.name(),
                "label": self.entry.label,
                "content": self.entry.content,
                "saves_name": self.entry.name,
                "saves_copied": shelved.saves_copied,
            }),
            Err(failure) => json!({ "path": path, "error": failure.message }),
        }
    }
}
