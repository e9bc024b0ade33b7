//! Finding every game in a collection.

use std::path::{Path, PathBuf};

use agi_libretro::inspect::{self, Report};
use agi_libretro::{Game, LoadError};

use super::launcher;
use super::naming::Names;
use crate::files::folder_of;
use crate::terminal;

/// A game of the collection. Its resources are not kept, since there may be thousands of games.
pub struct Found {
    /// What [`Game::open`] takes.
    pub path: PathBuf,
    /// The archive or the folder that it is in, perhaps with others.
    pub holder: PathBuf,
    pub hash: u32,
    pub names: Names,
}

/// Something that looks like a game, and cannot be opened.
pub struct Refused {
    pub path: PathBuf,
    pub error: LoadError,
}

#[derive(Default)]
pub struct Collection {
    pub games: Vec<Found>,
    pub refused: Vec<Refused>,
}

impl Found {
    /// The path as text, which differs for any two paths.
    pub fn key(&self) -> String {
        match self.path.to_str() {
            Some(text) => text.into(),
            None => self.path.as_os_str().as_encoded_bytes().escape_ascii().to_string(),
        }
    }

    /// What RetroArch calls the saves of its archive or its folder.
    pub fn stem(&self) -> String {
        self.holder.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// Whether it is a whole archive, which a playlist can name.
    pub fn is_archive(&self) -> bool {
        self.path == self.holder && self.path.is_file() && self.path.to_str().is_some()
    }

    /// The file that RetroArch must open for its saves and states to have a `name`.
    pub fn content(&self, name: &str, launchers: &Path) -> PathBuf {
        if self.is_archive() && self.stem() == name {
            self.path.clone()
        } else {
            launcher::path(launchers, name)
        }
    }

    /// The folder that RetroArch takes it to be in.
    pub fn content_folder(&self) -> &Path {
        if self.holder.is_dir() { &self.holder } else { folder_of(&self.holder) }
    }
}

impl Collection {
    /// The games in and below a folder, or the one whose folder it is.
    pub fn in_folder(folder: &Path) -> Self {
        let mut holders = inspect::games_in(folder);
        let mut root = folder;
        if holders.is_empty() {
            holders.push(folder.into());
            root = folder_of(folder);
        }
        let mut collection = Self::default();
        let bar = terminal::progress(holders.len());
        for holder in &holders {
            let short_name = holder.strip_prefix(root).unwrap_or(holder);
            terminal::step(&bar, format_args!("Reading {}", short_name.display()));
            let place = if holder.is_dir() { short_name.into() } else { short_name.with_extension("") };
            collection.add_holder(holder, &place);
        }
        collection
    }

    fn add_holder(&mut self, holder: &Path, place: &Path) {
        let error = match Game::open(holder) {
            Ok(game) => return self.add(&game, holder, holder, place),
            Err(error) => error,
        };
        let members = inspect::games_within(holder);
        if members.len() < 2 {
            return self.refused.push(Refused { path: holder.into(), error });
        }
        for member in members {
            let path = path_of_member(holder, &member);
            match Game::open(&path) {
                Ok(game) => self.add(&game, &path, holder, &place.join(place_of_member(&member))),
                Err(error) => self.refused.push(Refused { path, error }),
            }
        }
    }

    fn add(&mut self, game: &Game, path: &Path, holder: &Path, place: &Path) {
        self.games.push(Found {
            path: path.into(),
            holder: holder.into(),
            hash: Report::of(game).hash,
            names: Names::of(game, place),
        });
    }
}

fn path_of_member(holder: &Path, member: &str) -> PathBuf {
    if holder.is_dir() {
        return holder.join(member);
    }
    let mut path = holder.as_os_str().to_owned();
    path.push(format!("#{member}"));
    path.into()
}

/// A member is an inner archive, or else a game's directory file, whose name has no extension and says little.
fn place_of_member(member: &str) -> PathBuf {
    let member = Path::new(member);
    if member.extension().is_some() { member.with_extension("") } else { member.with_file_name("") }
}
