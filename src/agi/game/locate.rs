//! From the path that the player chose to the one folder that holds the game.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::error::Cause;
use super::layout::ContainerLayout;
use super::recognise;
use crate::files::collection;
use crate::files::error::FileError;
use crate::files::folder::Folder;
use crate::files::name::{DosPath, dos_name, is_zip};
use crate::files::path::{PathTarget, folder_of, resolve};
use crate::files::source::{Source, head};

/// Enough of a file's start to tell what kind of archive it is.
const SIGNATURE_SIZE: usize = 8;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// What a path leads to.
pub struct OpenedPath {
    pub source: Source,
    /// The file or folder inside the source that the player pointed at.
    pub member: Option<String>,
    /// For a zip, the folder that it lies in.
    pub beside: Option<PathBuf>,
}

impl OpenedPath {
    fn zip(source: Source, path: &Path, member: Option<String>) -> Self {
        Self { source, member, beside: Some(folder_of(path).into()) }
    }
}

/// One of the games in a source.
pub struct FoundGame<'a> {
    /// The path of its folder, which is empty at the top.
    pub folder: &'a str,
    pub layout: ContainerLayout,
}

impl FoundGame<'_> {
    /// What a message calls it, to tell it from other games.
    fn label(&self) -> &str {
        if self.folder.is_empty() { self.layout.directory_name() } else { self.folder }
    }
}

/// Opens a folder, any file in one, a zip, or `game.zip#member`.
pub fn open(path: &Path) -> Result<OpenedPath, Cause> {
    match resolve(path)? {
        PathTarget::Folder => open_folder(path),
        PathTarget::File(file) => open_file(&file, None),
        PathTarget::Member { archive, member } => open_file(&archive, Some(member)),
    }
}

fn open_folder(path: &Path) -> Result<OpenedPath, Cause> {
    let top = Source::folder(path)?;
    let source = if holds_game(&top) { top } else { Source::tree(path)? };
    Ok(OpenedPath { source, member: None, beside: None })
}

/// Opens a file as a zip, or else the folder that it lies in.
fn open_file(path: &Path, member: Option<String>) -> Result<OpenedPath, Cause> {
    let name = dos_name(path);
    let mut file = File::open(path).map_err(FileError::Io)?;
    let start = head(&mut file, SIGNATURE_SIZE).map_err(FileError::Io)?;
    if let Some(cause) = recognise::chosen_file(&name, &start) {
        return Err(cause);
    }
    if start.starts_with(ZIP_SIGNATURE) || is_zip(&name) {
        if start.is_empty() {
            return Err(FileError::Empty.into());
        }
        return Ok(OpenedPath::zip(Source::zip(file)?, path, member));
    }

    let mut source = Source::folder(folder_of(path))?;
    if !holds_game(&source) {
        // A self-extracting zip has a program before it.
        if let Ok(zip) = Source::zip(file) {
            return Ok(OpenedPath::zip(zip, path, member));
        }
        // Explain the file that was chosen and its companions, not other downloads beside it.
        source.files.retain(|file| file.name == name || !recognise::is_packed_game(file));
    }
    Ok(OpenedPath { source, member: Some(name), beside: None })
}

/// The zip that a source holds in place of a game. Zips inside that one are not opened.
pub fn inner_zip(source: &Source, member: Option<&str>) -> Result<Option<Source>, FileError> {
    let Some(zip) = source.inner_zip(member) else { return Ok(None) };
    if holds_game(source) {
        return Ok(None);
    }
    let inner = source.open_inner_zip(zip)?;
    // One that holds something else, such as a manual, must not hide what the source itself is.
    Ok(inner.filter(holds_game))
}

/// Everything in and below a folder that is or may be a game, in order of name. It is empty for
/// a folder that itself holds a game's files.
pub fn collection(root: &Path) -> Vec<PathBuf> {
    let may_be_game = |source: &Source| holds_game(source) || recognise::is_loose_game(source);
    collection::search(root, may_be_game, recognise::names_packed_game)
}

/// In order of their folders' paths.
fn games(source: &Source) -> Vec<FoundGame<'_>> {
    let mut games = Vec::new();
    for (path, folder) in Folder::each_of(source) {
        for layout in ContainerLayout::find(&folder) {
            games.push(FoundGame { folder: path, layout });
        }
    }
    games
}

fn holds_game(source: &Source) -> bool {
    !games(source).is_empty()
}

/// The one game in a source. `member` settles which, where there are several.
pub fn choose<'a>(source: &'a Source, member: Option<&str>) -> Result<FoundGame<'a>, Cause> {
    let mut games = games(source);
    if let Some(member) = member {
        let member = DosPath::parse(member);
        // It may be the game's folder, a file in that folder, or a file of one game among several there.
        let as_folder = member.joined();
        prefer(&mut games, |game| game.folder.eq_ignore_ascii_case(&as_folder));
        prefer(&mut games, |game| game.folder.eq_ignore_ascii_case(&member.folder));
        prefer(&mut games, |game| game.layout.owns(&member.name));
    }
    // A copy kept inside the game's own folder is a backup, not a second game.
    if let Some(first) = games.first() {
        let top = first.folder;
        games.retain(|game| !is_below(game.folder, top));
    }
    if games.len() > 1 {
        let names = recognise::first_few(games.iter().map(FoundGame::label));
        return Err(Cause::SeveralGames { names });
    }
    games.pop().ok_or_else(|| recognise::explain(source))
}

/// Keeps only the games that are `wanted`, unless that would leave none.
fn prefer(games: &mut Vec<FoundGame>, wanted: impl Fn(&FoundGame) -> bool) {
    if games.iter().any(&wanted) {
        games.retain(wanted);
    }
}

/// Whether one folder of a source lies inside another.
fn is_below(folder: &str, top: &str) -> bool {
    folder != top && (top.is_empty() || folder.starts_with(&format!("{top}/")))
}
