//! Finding the game in what a player opens: a folder, any file in one, an archive, or a member of one.

use std::io::Cursor;
use std::path::Path;

use super::directory::MAP_NAME;
use super::error::{OpenError, Unplayable};
use super::loaded::Game;
use crate::files::archive::{self, SIGNATURE_SIZE};
use crate::files::error::{ArchiveFormat, FileError};
use crate::files::folder::Folder;
use crate::files::location::Location;
use crate::files::name::{archive_format, dos_name, is_archive, is_within, spelling};
use crate::files::path::{PathTarget, resolve};
use crate::files::scummvm;
use crate::files::source::Source;

const MOST_NAMED: usize = 3;

/// The folders that hold a map, in order. One inside another is a backup, not a second game.
fn game_folders(source: &Source) -> Vec<&str> {
    let mut tops: Vec<&str> = Vec::new();
    for (path, folder) in Folder::each_of(source) {
        if folder.has(MAP_NAME) && !tops.iter().any(|top| is_within(path, top)) {
            tops.push(path);
        }
    }
    tops
}

/// Says what a source that holds no map is.
fn explain(source: &Source) -> Unplayable {
    let has = |names: &[&str]| source.files.iter().any(|file| names.contains(&file.name.as_str()));
    if has(&["RESMAP.000", "RESMAP.001", "RESSCI.000", "RESSCI.001"]) {
        Unplayable::OtherVersion("SCI2 or later")
    } else if has(&["RESOURCE.000", "RESOURCE.001"]) {
        FileError::Missing { name: MAP_NAME.into() }.into()
    } else if has(&["WORDS.TOK", "LOGDIR", "VOL.0"]) {
        Unplayable::Agi
    } else {
        Unplayable::NoGame
    }
}

/// `chosen` is the file that the player opened, as it is written.
fn only_game(source: &Source, chosen: Option<&str>) -> Result<Game, Unplayable> {
    match game_folders(source)[..] {
        [] => match source.lone_archives().next() {
            Some(inner) => only_game(&source.open_inner(inner)?, None),
            None => Err(explain(source)),
        },
        [folder] => Game::read(&Folder::at(source, folder).opened_by(chosen)),
        ref folders => {
            let more = if folders.len() > MOST_NAMED { ", ..." } else { "" };
            Err(Unplayable::SeveralGames(folders[..folders.len().min(MOST_NAMED)].join(", ") + more))
        }
    }
}

/// The member may be a folder, an inner archive, or a file.
fn game_of_member(mut source: Source, member: &str) -> Result<Game, Unplayable> {
    let mut chosen = None;
    let top = match source.file_at(member) {
        Some(file) if is_archive(&file.name) => return only_game(&source.open_inner(file)?, None),
        Some(file) => {
            chosen = Some(file.spelling.clone());
            file.folder.clone()
        }
        None if member.is_empty() => String::new(),
        None => source.folder_at(member).ok_or_else(|| FileError::Missing { name: member.into() })?,
    };
    // A frontend that lists an archive may have chosen a file in a folder below the game's.
    let top = game_folders(&source).into_iter().find(|game| is_within(&top, game)).unwrap_or(&top).to_owned();
    source.files.retain(|file| is_within(&file.folder, &top));
    only_game(&source, chosen.as_deref())
}

fn open_folder(folder: &Location) -> Result<Game, Unplayable> {
    let top = Source::folder(folder)?;
    only_game(&if game_folders(&top).is_empty() { Source::tree(folder)? } else { top }, None)
}

fn open_file(file: &Location, member: &str) -> Result<Game, Unplayable> {
    let opened = file.open(SIGNATURE_SIZE).map_err(FileError::from)?;
    if let Some(format) = archive::format_of(&opened.head).or(archive_format(&dos_name(&file.path))) {
        if opened.head.is_empty() {
            return Err(FileError::Empty.into());
        }
        return game_of_member(Source::archive(opened.stream, format)?, member);
    }
    let beside = Source::folder(&file.folder())?;
    if !game_folders(&beside).is_empty() {
        return only_game(&beside, Some(&spelling(&file.path)));
    }
    if let Some(folder) = scummvm::folder_for(file) {
        return open_folder(&folder);
    }
    // A self-extracting zip has a program before it.
    match Source::archive(opened.stream, ArchiveFormat::Zip) {
        Ok(zip) => game_of_member(zip, member),
        Err(_) => Err(explain(&beside)),
    }
}

fn open_any(location: &Location) -> Result<Game, Unplayable> {
    match resolve(location)? {
        PathTarget::File(file) => open_file(&file, ""),
        PathTarget::Member { archive, member } => open_file(&archive, &member),
        PathTarget::Folder => open_folder(location),
    }
}

fn of_content(cause: Unplayable) -> OpenError {
    OpenError { path: "the content".into(), cause }
}

impl Game {
    /// Opens a folder, any file in one, a zip or a 7z, or `game.zip#member`.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        Self::open_at(&Location::on_disk(path))
    }

    pub(crate) fn open_at(location: &Location) -> Result<Self, OpenError> {
        open_any(location).map_err(|cause| OpenError { path: location.path.clone(), cause })
    }

    /// The same from an archive's bytes.
    pub fn from_archive(bytes: &[u8]) -> Result<Self, OpenError> {
        let source = Source::archive(Box::new(Cursor::new(bytes.to_vec())), ArchiveFormat::Zip);
        source.map_err(Unplayable::from).and_then(|source| only_game(&source, None)).map_err(of_content)
    }

    /// The same from files' paths and contents.
    pub fn from_files(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Self, OpenError> {
        only_game(&Source::memory(files), None).map_err(of_content)
    }
}
