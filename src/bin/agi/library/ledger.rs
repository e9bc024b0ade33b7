//! What earlier runs did, which tells a new game from one that the user took out of the playlist.

use std::path::Path;

use serde_json::{Value, json};

use super::document::{Document, text};
use crate::failure::CommandResult;

const LEDGER_FILE: &str = "library.json";

/// A game that has been put in the playlist.
#[derive(Clone, Default)]
pub struct Entry {
    /// Its [`key`](super::search::Found::key).
    pub game: String,
    pub hash: String,
    /// What its saves and states are called. It never changes.
    pub name: String,
    /// The file that the playlist opens: its archive, or its launcher.
    pub content: String,
    /// The label that its thumbnails were written for.
    pub label: String,
    /// The files whose saves it has been given, so that those which the player deletes stay deleted.
    pub copied_from: Vec<String>,
}

pub struct Ledger {
    document: Document,
    pub entries: Vec<Entry>,
}

impl Entry {
    fn of_json(item: &Value) -> Self {
        let sources = item["copied_from"].as_array().into_iter().flatten();
        Self {
            game: text(item, "game").into(),
            hash: text(item, "hash").into(),
            name: text(item, "name").into(),
            content: text(item, "content").into(),
            label: text(item, "label").into(),
            copied_from: sources.filter_map(Value::as_str).map(String::from).collect(),
        }
    }

    fn json(&self) -> Value {
        let Self { game, hash, name, content, label, copied_from } = self;
        json!({
            "game": game,
            "hash": hash,
            "name": name,
            "content": content,
            "label": label,
            "copied_from": copied_from,
        })
    }

    /// The file can be edited, and a name must not lead into another folder.
    fn is_sound(&self) -> bool {
        Path::new(&self.name).file_name().is_some_and(|name| name == self.name.as_str())
    }
}

impl Ledger {
    pub fn read(launchers: &Path) -> CommandResult<Self> {
        let document = Document::read(&launchers.join(LEDGER_FILE), json!({}))?;
        let entries = document.items.iter().map(Entry::of_json).filter(Entry::is_sound).collect();
        Ok(Self { document, entries })
    }

    pub fn write(mut self) -> CommandResult {
        self.document.items = self.entries.iter().map(Entry::json).collect();
        self.document.write()
    }
}
