//! Putting one game into RetroArch: its launcher, its entry, its thumbnails and its saves.

use std::collections::BTreeSet;
use std::path::Path;

use agi_libretro::Game;

use super::folders::{Folders, lies_in};
use super::launcher;
use super::ledger::Entry;
use super::naming::folded;
use super::old_saves::{self, OldFile};
use super::pictures;
use super::playlist::Playlist;
use super::search::Found;
use crate::content;
use crate::failure::CommandResult;
use crate::terminal::hash_text;

/// What became of a game's entry.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Added,
    Kept,
    /// It now leads to where the game has gone.
    Moved,
    /// The user took it out of the playlist, and it stays out.
    Removed,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Added => "added",
            Self::Kept => "kept",
            Self::Moved => "moved",
            Self::Removed => "removed",
        }
    }
}

pub struct Shelved {
    pub status: Status,
    pub saves_copied: usize,
}

pub struct Shelf<'a> {
    pub collection: &'a Path,
    pub folders: &'a Folders,
    pub playlist: Playlist,
    pub old_saves: Vec<OldFile>,
    /// Of every entry, [`folded`].
    pub names: BTreeSet<String>,
    /// Of every game in the collection.
    pub hashes: Vec<u32>,
    /// Kept until the progress bar has gone.
    pub warnings: Vec<String>,
}

impl Shelf<'_> {
    pub fn shelve(&mut self, found: &Found, entry: &mut Entry) -> CommandResult<Shelved> {
        let status = self.list(found, entry)?;
        if status == Status::Removed {
            return Ok(Shelved { status, saves_copied: 0 });
        }
        let game = content::open(&found.path)?;
        // Trouble with its saves does not cost a game its pictures.
        let saves_copied = self.bring_saves(found, &game, entry);
        self.supply_pictures(game, entry)?;
        Ok(Shelved { status, saves_copied: saves_copied? })
    }

    /// Makes the playlist lead to the game, and the entry say so.
    fn list(&mut self, found: &Found, entry: &mut Entry) -> CommandResult<Status> {
        let path = found.content(&entry.name, &self.folders.launchers);
        let content = path.to_string_lossy();
        let is_new = entry.content.is_empty();
        let has_moved = !is_new && (entry.game != found.key() || entry.content != content);
        let is_listed = |content: &str| !content.is_empty() && self.playlist.label_of(content).is_some();
        let status = match is_listed(&content) || is_listed(&entry.content) {
            true if has_moved => Status::Moved,
            true => Status::Kept,
            false if is_new || self.playlist.is_new() => Status::Added,
            false => return Ok(Status::Removed),
        };
        if path != found.path && (has_moved || !path.exists()) {
            launcher::write(&path, &found.path)?;
        }
        match status {
            Status::Added => self.playlist.add(&content, &entry.label),
            Status::Moved => self.playlist.repoint(&entry.content, &content),
            Status::Kept | Status::Removed => {}
        }
        entry.game = found.key();
        entry.hash = hash_text(found.hash);
        entry.content = content.into();
        Ok(status)
    }

    fn supply_pictures(&self, game: Game, entry: &mut Entry) -> CommandResult {
        let thumbnails = &self.folders.thumbnails;
        if let Some(label) = self.playlist.label_of(&entry.content).filter(|label| !label.is_empty()) {
            pictures::follow_label(thumbnails, &entry.label, label)?;
            entry.label = label.into();
        }
        pictures::supply(thumbnails, &entry.label, game)
    }

    /// From any file but another entry's own, unless that is the one which this game used too.
    fn bring_saves(&mut self, found: &Found, game: &Game, entry: &mut Entry) -> CommandResult<usize> {
        let path = self.folders.save_file(Path::new(&entry.content), &entry.name);
        if lies_in(&path, self.collection)? {
            return Ok(0);
        }
        let own_name = folded(&entry.name);
        let old_name = folded(&found.stem());
        let is_source = |file: &&OldFile| {
            let is_shared = !self.names.contains(&file.name) || file.name == old_name;
            let is_done = entry.copied_from.iter().any(|done| *done == file.path.to_string_lossy());
            is_shared && file.name != own_name && !is_done
        };
        let sources: Vec<_> = self.old_saves.iter().filter(is_source).collect();
        let copied = old_saves::copy(&sources, game, &self.hashes, &path)?;
        entry.copied_from.extend(copied.sources);
        self.warnings.extend(copied.warnings);
        Ok(copied.saves)
    }
}
