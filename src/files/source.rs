//! The places that files come from: a folder, a zip, or memory.

use std::collections::{BTreeSet, VecDeque};
use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::archive::{Member, Zip};
use crate::agi::game::error::Cause;
use crate::charset::Charset;

/// The most files and folders that are looked at in one place.
pub const MAX_ENTRIES: usize = 20_000;
/// How far below a folder a game may lie.
pub const MAX_DEPTH: usize = 6;

/// A file, named as DOS would name it.
pub struct Entry {
    /// Relative, with `/` between its parts, and empty at the top.
    pub folder: String,
    /// Upper case, without a CD's trailing dot or `;1`.
    pub name: String,
    pub size: u64,
    place: Place,
}

enum Place {
    Disk(PathBuf),
    Zip(Member),
    Memory(Vec<u8>),
}

/// A list of files that can be read.
#[derive(Default)]
pub struct Source {
    pub entries: Vec<Entry>,
    zip: Option<Zip>,
}

/// A name as text with no control characters. What is not UTF-8 is code page 437, as in a zip.
pub fn decode_name(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(name) if !name.contains(char::is_control) => name.into(),
        _ => bytes.iter().map(|&byte| Charset::Western.decode(byte)).collect(),
    }
}

/// Splits a path from a zip or a CD into its folder and its DOS name.
pub fn split_name(path: &str) -> (String, String) {
    let mut parts: Vec<_> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let name = parts.pop().unwrap_or_default();
    let name = name.strip_suffix(";1").unwrap_or(name).trim_end_matches('.');
    (parts.join("/"), name.to_ascii_uppercase())
}

/// Whether a file or folder is something that an operating system left behind.
pub fn is_litter(name: &str) -> bool {
    name.eq_ignore_ascii_case("__MACOSX")
        || name.starts_with("._")
        || name == ".git"
        || name == ".AppleDouble"
}

impl Source {
    pub fn memory(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let mut source = Self::default();
        for (path, bytes) in files {
            source.add(&path, bytes.len() as u64, Place::Memory(bytes));
        }
        source
    }

    pub fn zip(file: impl Read + Seek + 'static) -> Result<Self, Cause> {
        let zip = Zip::open(file)?;
        let mut source = Self::default();
        for (path, member) in zip.members()? {
            source.add(&path, member.size(), Place::Zip(member));
        }
        source.zip = Some(zip);
        Ok(source)
    }

    /// The files directly in a folder.
    pub fn folder(root: &Path) -> Result<Self, Cause> {
        Self::walk(root, 0, |_| true)
    }

    /// Those of them with certain names. The others are not even measured.
    pub fn some_of_folder(root: &Path, wanted: impl Fn(&str) -> bool) -> Result<Self, Cause> {
        Self::walk(root, 0, |name| wanted(&split_name(name).1))
    }

    /// The files in a folder and below it.
    pub fn tree(root: &Path) -> Result<Self, Cause> {
        Self::walk(root, MAX_DEPTH, |_| true)
    }

    fn walk(root: &Path, depth: usize, wanted: impl Fn(&str) -> bool) -> Result<Self, Cause> {
        let mut source = Self::default();
        let mut pending = VecDeque::from([(root.to_owned(), String::new(), depth)]);
        // Links can lead to one folder by many ways, or in a circle.
        let mut visited = BTreeSet::new();
        let mut seen = 0;
        while let Some((place, folder, depth)) = pending.pop_front() {
            let children = match fs::read_dir(&place) {
                Err(error) if folder.is_empty() => return Err(error.into()),
                Ok(children) if visited.insert(fs::canonicalize(&place).unwrap_or(place)) => children,
                _ => continue,
            };
            let named = children
                .map_while(Result::ok)
                .map(|child| (decode_name(child.file_name().as_encoded_bytes()), child.path()));
            let mut children: Vec<_> = named.filter(|(name, _)| wanted(name)).take(MAX_ENTRIES + 1).collect();
            seen += children.len();
            if seen > MAX_ENTRIES {
                return Err(Cause::TooLarge(MAX_ENTRIES, "files"));
            }
            children.sort();
            for (name, path) in children {
                let relative = format!("{folder}/{name}");
                match fs::metadata(&path) {
                    Ok(found) if found.is_file() => source.add(&relative, found.len(), Place::Disk(path)),
                    Ok(found) if found.is_dir() && depth > 0 && !is_litter(&name) => {
                        pending.push_back((path, relative, depth - 1));
                    }
                    _ => {}
                }
            }
        }
        Ok(source)
    }

    fn add(&mut self, path: &str, size: u64, place: Place) {
        if !path.split(['/', '\\']).any(is_litter) {
            let (folder, name) = split_name(path);
            self.entries.push(Entry { folder, name, size, place });
        }
    }

    /// The first `limit` bytes of a file.
    pub fn read(&self, entry: &Entry, limit: usize) -> Result<Vec<u8>, Cause> {
        match (&entry.place, &self.zip) {
            (Place::Disk(path), _) => File::open(path)
                .and_then(|mut file| head(&mut file, limit))
                .map_err(|error| Cause::Unreadable(entry.name.clone(), error)),
            (Place::Zip(member), Some(zip)) => zip.read(member, &entry.name, limit),
            (Place::Zip(_), None) => Err(Cause::Missing(entry.name.clone())),
            (Place::Memory(bytes), _) => Ok(bytes[..bytes.len().min(limit)].to_vec()),
        }
    }
}

/// The first `limit` bytes of an open file, which is left at its start.
pub fn head(file: &mut File, limit: usize) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit as u64) as usize);
    file.take(limit as u64).read_to_end(&mut bytes)?;
    file.seek(SeekFrom::Start(0))?;
    Ok(bytes)
}

/// The files of one folder of a source.
pub struct Folder<'a> {
    source: &'a Source,
    pub entries: Vec<&'a Entry>,
}

impl<'a> Folder<'a> {
    pub fn new(source: &'a Source, entries: Vec<&'a Entry>) -> Self {
        Self { source, entries }
    }

    pub fn has(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| entry.name == name)
    }

    /// The first `limit` bytes of a file, if it is there.
    pub fn read(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, Cause> {
        let entry = self.entries.iter().find(|entry| entry.name == name);
        entry.map(|entry| self.source.read(entry, limit)).transpose()
    }

    pub fn require(&self, name: &str, limit: usize) -> Result<Vec<u8>, Cause> {
        self.read(name, limit)?.ok_or_else(|| Cause::Missing(name.into()))
    }

    /// A file that the game can do without, so that trouble with it is only logged.
    pub fn optional(&self, name: &str, limit: usize) -> Option<Vec<u8>> {
        self.read(name, limit).inspect_err(|cause| log::warn!("{cause}")).ok().flatten()
    }
}
