//! From the path that the player chose to the files that it stands for.

use std::path::{Path, PathBuf};

use super::choice::{FoundGame, games, holds_game, is_below};
use super::error::Cause;
use super::member::{self, Narrowed};
use super::recognise;
use crate::files::archive::{self, SIGNATURE_SIZE};
use crate::files::collection;
use crate::files::error::{ArchiveFormat, FileError};
use crate::files::location::{Location, OpenFile};
use crate::files::name::{archive_format, dos_name, is_archive, spelling};
use crate::files::path::{PathTarget, resolve};
use crate::files::scummvm;
use crate::files::source::Source;

/// What a path leads to.
pub struct OpenedPath {
    pub source: Source,
    /// The name of the file that the player pointed at, as it is written, if it lies among a game's files.
    pub chosen: Option<String>,
    /// For an archive, the folder that it lies in.
    pub beside: Option<Location>,
}

impl OpenedPath {
    fn archive(source: Source, file: &Location, member: Option<&str>) -> Result<Self, Cause> {
        let Narrowed { source, chosen } = member::narrow(source, member.unwrap_or_default())?;
        Ok(Self { source, chosen, beside: Some(file.folder()) })
    }
}

/// Opens a folder, any file in one, an archive, or `game.zip#member`.
pub fn open(location: &Location) -> Result<OpenedPath, Cause> {
    match resolve(location)? {
        PathTarget::Folder => open_folder(location),
        PathTarget::File(file) => open_file(&file, None),
        PathTarget::Member { archive, member } => open_file(&archive, Some(&member)),
    }
}

fn open_folder(folder: &Location) -> Result<OpenedPath, Cause> {
    let top = Source::folder(folder)?;
    let source = if holds_game(&top) { top } else { Source::tree(folder)? };
    Ok(OpenedPath { source, chosen: None, beside: None })
}

/// Opens a file as an archive, or else the folder that it lies in.
fn open_file(file: &Location, member: Option<&str>) -> Result<OpenedPath, Cause> {
    let name = dos_name(&file.path);
    let OpenFile { stream, head } = file.open(SIGNATURE_SIZE).map_err(FileError::Io)?;
    if let Some(cause) = recognise::chosen_file(&name, &head) {
        return Err(cause);
    }
    if let Some(format) = archive::format_of(&head).or(archive_format(&name)) {
        if head.is_empty() {
            return Err(FileError::Empty.into());
        }
        return OpenedPath::archive(Source::archive(stream, format)?, file, member);
    }

    let mut source = Source::folder(&file.folder())?;
    if !holds_game(&source) {
        // A self-extracting zip has a program before it.
        if let Ok(zip) = Source::archive(stream, ArchiveFormat::Zip) {
            return OpenedPath::archive(zip, file, member);
        }
        if let Some(folder) = scummvm::folder_for(file) {
            return open_folder(&folder);
        }
        // Explain the file that was chosen and its companions, not other downloads beside it.
        source.files.retain(|listed| listed.name == name || !recognise::is_packed_game(listed));
    }
    Ok(OpenedPath { source, chosen: Some(spelling(&file.path)), beside: None })
}

/// Everything in and below a folder that is or may be a game, in order of name. It is empty for
/// a folder that itself holds a game's files.
pub fn collection(root: &Path) -> Vec<PathBuf> {
    let may_be_game = |source: &Source| holds_game(source) || recognise::is_loose_game(source);
    collection::search(&Location::on_disk(root), may_be_game, recognise::names_packed_game)
}

/// For each game in one archive or folder, a member that chooses it: its directory, or its inner archive.
pub fn games_within(path: &Path) -> Vec<String> {
    let Ok(OpenedPath { source, .. }) = open(&Location::on_disk(path)) else { return Vec::new() };
    let games = games(&source);
    if games.is_empty() {
        let archives = source.files.iter().filter(|file| is_archive(&file.name));
        return archives.map(|archive| member_path(&archive.folder, &archive.spelling)).collect();
    }
    let is_backup = |game: &FoundGame| games.iter().any(|other| is_below(game.folder, other.folder));
    let originals = games.iter().filter(|game| !is_backup(game));
    originals.map(|game| member_path(game.folder, game.layout.directory_name())).collect()
}

fn member_path(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}
