//! RetroArch's playlist.

use std::path::Path;

use serde_json::json;

use super::document::{Document, text};
use super::folders::{CORE_NAME, DATABASE, Folders};
use crate::failure::CommandResult;

/// RetroArch finds this out, or asks.
const DETECT: &str = "DETECT";

pub struct Playlist(Document);

impl Playlist {
    pub fn read(folders: &Folders) -> CommandResult<Self> {
        let core = folders.core.as_deref().and_then(Path::to_str);
        let blank = json!({
            "version": "1.5",
            "default_core_path": core.unwrap_or_default(),
            "default_core_name": if core.is_some() { CORE_NAME } else { "" },
        });
        Document::read(&folders.playlist, blank).map(Self)
    }

    pub fn is_new(&self) -> bool {
        self.0.is_new()
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.0.items.iter().map(|item| text(item, "label"))
    }

    /// Of the entry that opens `content`.
    pub fn label_of(&self, content: &str) -> Option<&str> {
        let item = self.0.items.iter().find(|item| text(item, "path") == content)?;
        Some(text(item, "label"))
    }

    /// Before the first entry that it sorts before, so that a sorted list stays so.
    pub fn add(&mut self, content: &str, label: &str) {
        let order = label.to_lowercase();
        let place = self.labels().take_while(|other| other.to_lowercase() <= order).count();
        let item = json!({
            "path": content,
            "label": label,
            "core_path": DETECT,
            "core_name": DETECT,
            "crc32": DETECT,
            "db_name": format!("{DATABASE}.lpl"),
        });
        self.0.items.insert(place, item);
    }

    pub fn repoint(&mut self, old_content: &str, content: &str) {
        for item in &mut self.0.items {
            if item["path"] == old_content {
                item["path"] = content.into();
            }
        }
    }

    pub fn write(self) -> CommandResult {
        self.0.write()
    }
}
