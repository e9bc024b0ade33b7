//! The places that files come from: a folder, a zip, or memory.

use std::collections::{BTreeSet, VecDeque};
use std::fs::{self, File, ReadDir};
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use super::archive::{Member, Zip};
use super::error::FileError;
use super::limits::{MAX_DEPTH, MAX_ENTRIES, MAX_INNER_ZIP_MIB, MIB};
use super::name::{DosPath, SEPARATORS, decode_name, is_litter, is_zip};

/// A list of files that can be read.
#[derive(Default)]
pub struct Source {
    pub files: Vec<ListedFile>,
    zip: Option<Zip>,
}

/// One file of a source.
pub struct ListedFile {
    /// As in [`DosPath::folder`].
    pub folder: String,
    /// As in [`DosPath::name`].
    pub name: String,
    pub size: u64,
    storage: FileStorage,
}

/// Where a file's bytes are.
enum FileStorage {
    Disk(PathBuf),
    Zip(Member),
    Memory(Vec<u8>),
}

/// A folder that a walk has found and not yet listed.
struct PendingFolder {
    path: PathBuf,
    /// From the walk's root, and empty for the root itself.
    relative: String,
    levels_left: usize,
}

impl Source {
    /// Files by their paths and contents.
    pub fn memory(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let mut source = Self::default();
        for (path, bytes) in files {
            source.add(&path, bytes.len() as u64, FileStorage::Memory(bytes));
        }
        source
    }

    pub fn zip(file: impl Read + Seek + 'static) -> Result<Self, FileError> {
        let zip = Zip::open(file)?;
        let mut source = Self::default();
        for (path, member) in zip.members()? {
            source.add(&path, member.size(), FileStorage::Zip(member));
        }
        source.zip = Some(zip);
        Ok(source)
    }

    /// The files directly in a folder.
    pub fn folder(root: &Path) -> Result<Self, FileError> {
        Self::walk(root, 0, |_| true)
    }

    /// Those of them with certain DOS names. The others are not even measured.
    pub fn some_of_folder(root: &Path, wanted: impl Fn(&str) -> bool) -> Result<Self, FileError> {
        Self::walk(root, 0, |name| wanted(&DosPath::parse(name).name))
    }

    /// The files in a folder and below it.
    pub fn tree(root: &Path) -> Result<Self, FileError> {
        Self::walk(root, MAX_DEPTH, |_| true)
    }

    /// Lists `root` and so many `levels` of folders below it, the nearest first.
    fn walk(root: &Path, levels: usize, wanted: impl Fn(&str) -> bool) -> Result<Self, FileError> {
        let mut source = Self::default();
        let root = PendingFolder { path: root.into(), relative: String::new(), levels_left: levels };
        let mut pending = VecDeque::from([root]);
        // Links can lead to one folder by many ways, or in a circle.
        let mut visited = BTreeSet::new();
        let mut seen = 0;
        while let Some(folder) = pending.pop_front() {
            let is_root = folder.relative.is_empty();
            let listing = match fs::read_dir(&folder.path) {
                Ok(listing) => listing,
                Err(error) if is_root => return Err(error.into()),
                Err(_) => continue,
            };
            let real_path = fs::canonicalize(&folder.path).unwrap_or(folder.path);
            if !visited.insert(real_path) {
                continue;
            }
            let children = sorted_children(listing, &wanted);
            seen += children.len();
            if seen > MAX_ENTRIES {
                return Err(FileError::too_many_files());
            }
            for (name, path) in children {
                let Ok(metadata) = fs::metadata(&path) else { continue };
                let relative = format!("{}/{name}", folder.relative);
                if metadata.is_file() {
                    source.add(&relative, metadata.len(), FileStorage::Disk(path));
                } else if metadata.is_dir() && folder.levels_left > 0 && !is_litter(&name) {
                    pending.push_back(PendingFolder { path, relative, levels_left: folder.levels_left - 1 });
                }
            }
        }
        Ok(source)
    }

    fn add(&mut self, path: &str, size: u64, storage: FileStorage) {
        if path.split(SEPARATORS).any(is_litter) {
            return;
        }
        let DosPath { folder, name } = DosPath::parse(path);
        self.files.push(ListedFile { folder, name, size, storage });
    }

    /// The first `limit` bytes of a file.
    pub fn read(&self, file: &ListedFile, limit: usize) -> Result<Vec<u8>, FileError> {
        match &file.storage {
            FileStorage::Disk(path) => {
                let bytes = File::open(path).and_then(|mut opened| head(&mut opened, limit));
                bytes.map_err(|error| FileError::Unreadable { name: file.name.clone(), error })
            }
            FileStorage::Zip(member) => match &self.zip {
                Some(zip) => zip.read(member, &file.name, limit),
                None => Err(FileError::Missing { name: file.name.clone() }),
            },
            FileStorage::Memory(bytes) => Ok(bytes[..bytes.len().min(limit)].to_vec()),
        }
    }

    /// The zip among the files that `member` names, or else the only one.
    pub fn inner_zip(&self, member: Option<&str>) -> Option<&ListedFile> {
        let zips: Vec<_> = self.files.iter().filter(|file| is_zip(&file.name)).collect();
        if let Some(DosPath { folder, name }) = member.map(DosPath::parse) {
            let named = zips.iter().find(|zip| zip.name == name && zip.folder.eq_ignore_ascii_case(&folder));
            if let Some(zip) = named {
                return Some(zip);
            }
        }
        match zips[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Opens one of the files as a zip. `None` if it is too large to hold in memory, or is no zip.
    pub fn open_inner_zip(&self, zip: &ListedFile) -> Result<Option<Self>, FileError> {
        let limit = MAX_INNER_ZIP_MIB * MIB;
        if zip.size > limit as u64 {
            return Ok(None);
        }
        let bytes = self.read(zip, limit)?;
        Ok(Self::zip(Cursor::new(bytes)).ok())
    }
}

/// The names and paths of what a folder holds. It stops as soon as there are too many.
fn sorted_children(listing: ReadDir, wanted: impl Fn(&str) -> bool) -> Vec<(String, PathBuf)> {
    let mut children = Vec::new();
    for child in listing.map_while(Result::ok) {
        let name = decode_name(child.file_name().as_encoded_bytes());
        if wanted(&name) {
            children.push((name, child.path()));
        }
        if children.len() > MAX_ENTRIES {
            break;
        }
    }
    children.sort();
    children
}

/// The first `limit` bytes of an open file, which is left at its start.
pub fn head(file: &mut File, limit: usize) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len().min(limit as u64);
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit as u64).read_to_end(&mut bytes)?;
    file.rewind()?;
    Ok(bytes)
}
