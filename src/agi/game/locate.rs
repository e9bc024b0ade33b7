//! From the path that the player chose to the one folder that holds the game.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs::{self, File};
use std::io::{Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use super::container::Layout;
use super::error::Cause;
use super::recognise;
use crate::files::path::path_from_bytes;
use crate::files::source::{
    Entry, Folder, MAX_DEPTH, MAX_ENTRIES, Source, decode_name, head, is_litter, split_name,
};

/// The largest zip that is opened from inside another, in MiB.
const MAX_INNER_ZIP_MIB: usize = 8;

/// What a path leads to.
pub struct Content {
    pub source: Source,
    /// The file or folder inside the source that the player pointed at.
    pub member: Option<String>,
    /// For a zip, the folder that it lies in.
    pub beside: Option<PathBuf>,
}

fn dos_name(path: &Path) -> String {
    split_name(&decode_name(path.file_name().unwrap_or_default().as_encoded_bytes())).1
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Opens a folder, any file in one, a zip, or `game.zip#member`.
pub fn open(path: &Path) -> Result<Content, Cause> {
    let error = match path.metadata() {
        Ok(found) if found.is_dir() => {
            let top = Source::folder(path)?;
            let source = if games(&top).is_empty() { Source::tree(path)? } else { top };
            return Ok(Content { source, member: None, beside: None });
        }
        Ok(found) if found.is_file() => return open_file(path, None),
        Ok(_) => return Err(Cause::NotAFile),
        Err(error) => error,
    };
    if let Some((archive, member)) = split_member(path) {
        return open_file(&archive, Some(member));
    }
    if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
        return Err(error.into());
    }
    // The name may differ from the file's only in case, or by a CD's trailing dot.
    let name = dos_name(path);
    let twin = fs::read_dir(parent(path))
        .into_iter()
        .flatten()
        .map_while(Result::ok)
        .map(|child| child.path())
        .find(|twin| dos_name(twin) == name && twin.is_file());
    open_file(&twin.ok_or(Cause::NoSuchPath)?, None)
}

fn open_file(path: &Path, member: Option<String>) -> Result<Content, Cause> {
    let name = dos_name(path);
    let mut file = File::open(path)?;
    let start = head(&mut file, 8)?;
    let zipped = |source| Content { source, member, beside: Some(parent(path).into()) };
    if let Some(cause) = recognise::chosen_file(&name, &start) {
        return Err(cause);
    }
    if start.starts_with(b"PK\x03\x04") || recognise::is_zip(&name) {
        return if start.is_empty() { Err(Cause::Empty) } else { Source::zip(file).map(zipped) };
    }
    let mut source = Source::folder(parent(path))?;
    if games(&source).is_empty() {
        // A self-extracting zip has a program before it.
        if let Ok(source) = Source::zip(file) {
            return Ok(zipped(source));
        }
        // Explain the file that was chosen and its companions, not other downloads beside it.
        source.entries.retain(|entry| entry.name == name || !recognise::is_packed_game(entry));
    }
    Ok(Content { source, member: Some(name), beside: None })
}

/// The zip that a source holds in place of a game. Zips inside that one are not opened.
pub fn inner_zip(source: &Source, member: Option<&str>) -> Result<Option<Source>, Cause> {
    let mut zips: Vec<_> = source.entries.iter().filter(|entry| recognise::is_zip(&entry.name)).collect();
    let chosen = member.map(split_name).and_then(|(folder, name)| {
        zips.iter().copied().find(|zip| zip.name == name && zip.folder.eq_ignore_ascii_case(&folder))
    });
    zips = chosen.map_or(zips, |zip| vec![zip]);
    let [zip] = zips[..] else { return Ok(None) };
    if zip.size > (MAX_INNER_ZIP_MIB as u64) << 20 || !games(source).is_empty() {
        return Ok(None);
    }
    let inner = Source::zip(Cursor::new(source.read(zip, MAX_INNER_ZIP_MIB << 20)?));
    // One that holds something else, such as a manual, must not hide what the source itself is.
    Ok(inner.ok().filter(|inner| !games(inner).is_empty()))
}

/// Everything in and below a folder that is or may be a game, in order of name. It is empty for
/// a folder that itself holds a game's files.
pub fn collection(root: &Path) -> Vec<PathBuf> {
    let (mut found, mut visited) = (Vec::new(), BTreeSet::new());
    let mut pending = VecDeque::from([(root.to_owned(), 0)]);
    while let Some((folder, depth)) = pending.pop_front().filter(|_| visited.len() < MAX_ENTRIES) {
        if !fs::canonicalize(&folder).is_ok_and(|real| visited.insert(real)) {
            continue;
        }
        let source = Source::folder(&folder).unwrap_or_default();
        if !games(&source).is_empty() || recognise::is_loose_game(&source) {
            found.extend((depth > 0).then_some(folder));
            continue;
        }
        for child in fs::read_dir(&folder).into_iter().flatten().map_while(Result::ok) {
            let (path, name) = (child.path(), child.file_name());
            if is_litter(&name.to_string_lossy()) {
            } else if path.is_dir() {
                pending.extend((depth < MAX_DEPTH).then_some((path, depth + 1)));
            } else if recognise::names_packed_game(&dos_name(&path)) {
                found.push(path);
            }
        }
    }
    found.sort();
    found
}

/// Splits `game.zip#member` at the `#` that follows an existing file; names may hold others.
fn split_member(path: &Path) -> Option<(PathBuf, String)> {
    let bytes = path.as_os_str().as_encoded_bytes();
    (0..bytes.len()).filter(|&at| bytes[at] == b'#').find_map(|at| {
        let archive = path_from_bytes(&bytes[..at]);
        archive.is_file().then(|| (archive, decode_name(&bytes[at + 1..])))
    })
}

fn folders(source: &Source) -> BTreeMap<&str, Vec<&Entry>> {
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for entry in &source.entries {
        folders.entry(entry.folder.as_str()).or_default().push(entry);
    }
    folders
}

fn games(source: &Source) -> Vec<(&str, Layout)> {
    let in_folder =
        |(path, entries)| Layout::find(&Folder::new(source, entries)).into_iter().map(move |l| (path, l));
    folders(source).into_iter().flat_map(in_folder).collect()
}

/// The one game in a source. `member` settles which, where there are several.
pub fn choose<'a>(source: &'a Source, member: Option<&str>) -> Result<(Folder<'a>, Layout), Cause> {
    let mut games = games(source);
    let mut prefer = |wanted: &dyn Fn(&(&str, Layout)) -> bool| {
        if games.iter().any(wanted) {
            games.retain(wanted);
        }
    };
    if let Some(member) = member {
        let (folder, name) = split_name(member);
        let whole = if folder.is_empty() { name.clone() } else { format!("{folder}/{name}") };
        prefer(&|(path, _)| path.eq_ignore_ascii_case(&whole));
        prefer(&|(path, _)| path.eq_ignore_ascii_case(&folder));
        prefer(&|(_, layout)| layout.owns(&name));
    }
    // A copy kept inside the game's own folder is a backup, not a second game.
    if let Some(&(top, _)) = games.first() {
        games.retain(|(path, _)| *path == top || !(top.is_empty() || path.starts_with(&format!("{top}/"))));
    }
    match games.len() {
        0 => Err(recognise::explain(source)),
        1 => {
            let (path, layout) = games.remove(0);
            let entries = source.entries.iter().filter(|entry| entry.folder == path).collect();
            Ok((Folder::new(source, entries), layout))
        }
        _ => {
            let name = |(path, layout): &(&str, Layout)| match *path {
                "" => layout.directory_name().to_owned(),
                path => path.to_owned(),
            };
            Err(Cause::SeveralGames(recognise::first_few(games.iter().map(name))))
        }
    }
}
