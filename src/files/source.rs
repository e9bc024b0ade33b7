//! The places that files come from: a folder, an archive, or memory.

use std::collections::{BTreeSet, VecDeque};
use std::io::Cursor;

use super::archive::{Archive, Stream};
use super::error::{ArchiveFormat, FileError};
use super::limits::{MAX_DEPTH, MAX_ENTRIES, MAX_INNER_ARCHIVE_MIB, MIB};
use super::location::Location;
use super::name::{
    ARCHIVE_EXTENSIONS, DosPath, SEPARATORS, archive_format, extension, is_litter, parts_of, spelling,
};
use super::system::Node;

/// A list of files that can be read.
#[derive(Default)]
pub struct Source {
    pub files: Vec<ListedFile>,
    archive: Option<Archive>,
    /// It lay in another source, so archives in it are not opened.
    pub is_inner: bool,
}

/// One file of a source.
pub struct ListedFile {
    /// As in [`DosPath::folder`].
    pub folder: String,
    /// As in [`DosPath::name`].
    pub name: String,
    /// The name as it is written.
    pub spelling: String,
    pub size: u64,
    storage: FileStorage,
}

/// Where a file's bytes are.
enum FileStorage {
    File(Location),
    /// By its number in the archive.
    Member(usize),
    Memory(Vec<u8>),
}

/// A folder that a walk has found and not yet listed.
struct PendingFolder {
    location: Location,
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

    /// A zip or a 7z. `otherwise` is its format if its first bytes do not say.
    pub fn archive(stream: Box<dyn Stream>, otherwise: ArchiveFormat) -> Result<Self, FileError> {
        let archive = Archive::open(stream, otherwise)?;
        let mut source = Self::default();
        for member in archive.members() {
            source.add(&member.path, member.size, FileStorage::Member(member.number));
        }
        source.archive = Some(archive);
        Ok(source)
    }

    /// The files directly in a folder.
    pub fn folder(root: &Location) -> Result<Self, FileError> {
        Self::walk(root, 0, |_| true)
    }

    /// Those of them with certain DOS names. The others are not even measured.
    pub fn some_of_folder(root: &Location, wanted: impl Fn(&str) -> bool) -> Result<Self, FileError> {
        Self::walk(root, 0, |name| wanted(&DosPath::parse(name).name))
    }

    /// The files in a folder and below it.
    pub fn tree(root: &Location) -> Result<Self, FileError> {
        Self::walk(root, MAX_DEPTH, |_| true)
    }

    /// Lists `root` and so many `levels` of folders below it, the nearest first.
    fn walk(root: &Location, levels: usize, wanted: impl Fn(&str) -> bool) -> Result<Self, FileError> {
        let mut source = Self::default();
        let root = PendingFolder { location: root.clone(), relative: String::new(), levels_left: levels };
        let mut pending = VecDeque::from([root]);
        // Links can lead to one folder by many ways, or in a circle.
        let mut visited = BTreeSet::new();
        let mut seen = 0;
        while let Some(folder) = pending.pop_front() {
            let is_root = folder.relative.is_empty();
            let listing = match folder.location.children() {
                Ok(listing) => listing,
                Err(error) if is_root => return Err(error.into()),
                Err(_) => continue,
            };
            if !visited.insert(folder.location.real_path()) {
                continue;
            }
            let children = sorted_children(listing, &wanted);
            seen += children.len();
            if seen > MAX_ENTRIES {
                return Err(FileError::too_many_files());
            }
            for (name, location) in children {
                let relative = format!("{}/{name}", folder.relative);
                match location.node() {
                    Ok(Node::File { size }) => source.add(&relative, size, FileStorage::File(location)),
                    Ok(Node::Folder) if folder.levels_left > 0 && !is_litter(&name) => {
                        let levels_left = folder.levels_left - 1;
                        pending.push_back(PendingFolder { location, relative, levels_left });
                    }
                    Ok(Node::Folder | Node::Special) | Err(_) => {}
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
        let spelling = parts_of(path).next_back().unwrap_or_default().into();
        self.files.push(ListedFile { folder, name, spelling, size, storage });
    }

    /// The first `limit` bytes of a file.
    pub fn read(&self, file: &ListedFile, limit: usize) -> Result<Vec<u8>, FileError> {
        match &file.storage {
            FileStorage::File(location) => {
                let bytes = location.open(limit).map(|opened| opened.head);
                bytes.map_err(|error| FileError::Unreadable { name: file.name.clone(), error })
            }
            &FileStorage::Member(number) => match &self.archive {
                Some(archive) => archive.read(number, &file.name, limit),
                None => Err(FileError::Missing { name: file.name.clone() }),
            },
            FileStorage::Memory(bytes) => Ok(bytes[..bytes.len().min(limit)].to_vec()),
        }
    }

    /// Each archive among the files that is the only one with its extension.
    pub fn lone_archives(&self) -> impl Iterator<Item = &ListedFile> {
        ARCHIVE_EXTENSIONS.into_iter().filter_map(|(wanted, _)| {
            let mut archives = self.files.iter().filter(|file| extension(&file.name) == wanted);
            let first = archives.next()?;
            (archives.next().is_none() && !self.is_inner).then_some(first)
        })
    }

    /// Opens one of the files as an archive, which is held in memory.
    pub fn open_inner(&self, file: &ListedFile) -> Result<Self, FileError> {
        let limit = MAX_INNER_ARCHIVE_MIB * MIB;
        if file.size > limit as u64 {
            return Err(FileError::LargeInnerArchive { name: file.name.clone() });
        }
        let bytes = self.read(file, limit)?;
        let format = archive_format(&file.name).unwrap_or(ArchiveFormat::Zip);
        Ok(Self { is_inner: true, ..Self::archive(Box::new(Cursor::new(bytes)), format)? })
    }

    /// The file that a path names. Of names that differ only in case, the one that is written alike.
    pub fn file_at(&self, path: &str) -> Option<&ListedFile> {
        let DosPath { folder, name } = DosPath::parse(path);
        let spelling = parts_of(path).next_back()?;
        let named =
            self.files.iter().filter(|file| file.name == name && file.folder.eq_ignore_ascii_case(&folder));
        named.min_by_key(|file| (file.folder != folder, file.spelling != spelling))
    }

    /// Likewise the [`ListedFile::folder`] that a path names, even if it holds only other folders.
    pub fn folder_at(&self, path: &str) -> Option<String> {
        let wanted = parts_of(path).collect::<Vec<_>>().join("/");
        let starts = self.files.iter().filter_map(|file| file.folder.split_at_checked(wanted.len()));
        let tops = starts.filter(|(_, rest)| rest.is_empty() || rest.starts_with('/')).map(|(top, _)| top);
        let named = tops.filter(|top| top.eq_ignore_ascii_case(&wanted));
        named.min_by_key(|&top| top != wanted).map(String::from)
    }
}

/// What a folder holds, each with its name. It stops as soon as there are too many.
fn sorted_children(
    listing: impl Iterator<Item = Location>,
    wanted: impl Fn(&str) -> bool,
) -> Vec<(String, Location)> {
    let named = listing.map(|child| (spelling(&child.path), child));
    let mut children: Vec<_> = named.filter(|(name, _)| wanted(name)).take(MAX_ENTRIES + 1).collect();
    children
        .sort_by(|(name, child), (other_name, other)| (name, &child.path).cmp(&(other_name, &other.path)));
    children
}
