//! From the path that the player chose to the one folder that holds the game.

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::container::Layout;
use super::error::Cause;
use super::source::{Entry, Folder, Source, head, split_name};

/// Sizes of floppy images: PC 180K to 1.44M, Apple II (plain and nibbles), Amiga, and 3.5-inch Apple.
const DISK_SIZES: &[u64] =
    &[184_320, 327_680, 368_640, 737_280, 1_228_800, 1_474_560, 143_360, 232_960, 901_120, 819_200];
const DISK_EXTENSIONS: &[&str] =
    &["IMG", "IMA", "DSK", "DO", "PO", "NIB", "WOZ", "2MG", "ADF", "ST", "MSA", "ISO", "IMD", "TD0"];
const ARCHIVES: &[(&str, &[u8])] = &[
    ("7z", b"7z\xBC\xAF\x27\x1C"),
    ("rar", b"Rar!\x1A\x07"),
    ("gz", b"\x1F\x8B\x08"),
    ("xz", b"\xFD7zXZ\0"),
];

/// What a path leads to.
pub struct Content {
    pub source: Source,
    /// The file or folder inside the source that the player pointed at.
    pub member: Option<String>,
    /// For a zip, the folder that it lies in.
    pub beside: Option<PathBuf>,
}

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Opens a folder, any file in one, a zip, or `game.zip#member`.
pub fn open(path: &Path) -> Result<Content, Cause> {
    if path.is_dir() {
        let top = Source::folder(path)?;
        let source = if games(&top).is_empty() { Source::tree(path)? } else { top };
        return Ok(Content { source, member: None, beside: None });
    }
    if path.is_file() {
        return open_file(path, None);
    }
    if let Some((archive, member)) = split_member(path) {
        return open_file(&archive, Some(member));
    }
    // The name may differ from the file's only in case, or by a CD's trailing dot.
    let (_, name) = split_name(&path.to_string_lossy());
    let source = Source::folder(parent(path))?;
    if source.entries.iter().any(|entry| entry.name == name) {
        return Ok(Content { source, member: Some(name), beside: None });
    }
    Err(io::Error::new(io::ErrorKind::NotFound, "there is no such file or folder").into())
}

fn open_file(path: &Path, member: Option<String>) -> Result<Content, Cause> {
    let (_, name) = split_name(&path.to_string_lossy());
    let mut file = File::open(path)?;
    let magic = head(&mut file, 8)?;
    if let Some((format, _)) = ARCHIVES.iter().find(|(_, start)| magic.starts_with(start)) {
        return Err(Cause::OtherArchive("this".into(), format));
    }
    if magic.starts_with(b"PK\x03\x04") || extension(&name) == "ZIP" {
        return Ok(Content { source: Source::zip(file)?, member, beside: Some(parent(path).into()) });
    }
    if DISK_EXTENSIONS.contains(&extension(&name)) {
        return Err(Cause::DiskImage("this".into()));
    }
    let mut source = Source::folder(parent(path))?;
    if games(&source).is_empty() {
        // Explain the file that was chosen and its companions, not other downloads beside it.
        source.entries.retain(|entry| entry.name == name || foreign(entry).is_none() || is_sci(entry));
    }
    Ok(Content { source, member: Some(name), beside: None })
}

/// Splits `game.zip#member` at the `#` that follows an existing file; names may hold others.
fn split_member(path: &Path) -> Option<(PathBuf, String)> {
    let bytes = path.as_os_str().as_encoded_bytes();
    (0..bytes.len()).filter(|&at| bytes[at] == b'#').find_map(|at| {
        let archive = path_from_bytes(&bytes[..at]);
        archive.is_file().then(|| (archive, String::from_utf8_lossy(&bytes[at + 1..]).into_owned()))
    })
}

/// A path from a frontend: any bytes on Unix, UTF-8 elsewhere.
pub fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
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
        0 => Err(explain(source)),
        1 => {
            let (path, layout) = games.remove(0);
            let entries = source.entries.iter().filter(|entry| entry.folder == path).collect();
            Ok((Folder::new(source, entries), layout))
        }
        count => {
            let name = |(path, layout): &(&str, Layout)| match *path {
                "" => layout.directory_name().to_owned(),
                path => path.to_owned(),
            };
            let names = games.iter().take(3).map(name).collect::<Vec<_>>().join(", ");
            Err(Cause::SeveralGames(if count > 3 { names + ", ..." } else { names }))
        }
    }
}

fn is_sci(entry: &Entry) -> bool {
    matches!(entry.name.as_str(), "RESOURCE.MAP" | "RESOURCE.000" | "RESOURCE.001" | "RESMAP.000")
}

/// What a file is, if it is a game in a form that the core does not play.
fn foreign(entry: &Entry) -> Option<Cause> {
    let extension = extension(&entry.name);
    let archive = ["zip", "7z", "rar"].into_iter().find(|format| format.eq_ignore_ascii_case(extension));
    if is_sci(entry) {
        Some(Cause::Sci)
    } else if let Some(format) = archive {
        Some(Cause::OtherArchive(entry.name.clone(), format))
    } else {
        (DISK_EXTENSIONS.contains(&extension) || DISK_SIZES.contains(&entry.size))
            .then(|| Cause::DiskImage(entry.name.clone()))
    }
}

/// Says what a source that holds no game is.
fn explain(source: &Source) -> Cause {
    let entries = || source.entries.iter();
    if entries().any(is_sci) {
        return Cause::Sci;
    }
    if let Some(prefix) = entries().find_map(|entry| entry.name.strip_suffix("VOL.0")) {
        return Cause::Missing(format!("{}DIR", if prefix.is_empty() { "LOG" } else { prefix }));
    }
    entries().find_map(foreign).unwrap_or(Cause::NoGame)
}
