//! A path, with the file system that knows it. All content is read through this.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::archive::Stream;
use super::system::{Disk, FileSystem, Node};

/// What follows the scheme in a path such as Android's `saf://tree/game.zip`.
const AFTER_SCHEME: &str = "://";

#[derive(Clone)]
pub struct Location {
    system: &'static dyn FileSystem,
    pub path: PathBuf,
}

/// A file that is open at its start.
pub struct OpenFile {
    pub stream: Box<dyn Stream>,
    /// Its first bytes.
    pub head: Vec<u8>,
}

impl Location {
    pub fn new(system: &'static dyn FileSystem, path: PathBuf) -> Self {
        Self { system, path }
    }

    pub fn on_disk(path: &Path) -> Self {
        Self::new(&Disk, path.into())
    }

    /// Another path in the same file system.
    pub fn with_path(&self, path: PathBuf) -> Self {
        Self::new(self.system, path)
    }

    /// A path that starts at this folder, unless it is absolute or has a scheme.
    pub fn join(&self, path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        let has_scheme = path.to_string_lossy().contains(AFTER_SCHEME);
        self.with_path(if has_scheme { path.into() } else { self.path.join(path) })
    }

    /// The folder that a file lies in, which is `.` for a bare name.
    pub fn folder(&self) -> Self {
        let parent = self.path.parent().filter(|parent| !parent.as_os_str().is_empty());
        self.with_path(parent.unwrap_or(Path::new(".")).into())
    }

    /// The same for all the ways that links give to one folder. Only the disk knows of links.
    pub fn real_path(&self) -> PathBuf {
        self.path.canonicalize().unwrap_or_else(|_| self.path.clone())
    }

    pub fn node(&self) -> io::Result<Node> {
        self.system.node(&self.path)
    }

    pub fn is_file(&self) -> bool {
        matches!(self.node(), Ok(Node::File { .. }))
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.node(), Ok(Node::Folder))
    }

    /// What a folder holds, in any order.
    pub fn children(&self) -> io::Result<impl Iterator<Item = Self>> {
        Ok(self.system.names(&self.path)?.map(|name| self.join(name)))
    }

    /// Opens a file, and reads as much as `limit` of it.
    pub fn open(&self, limit: usize) -> io::Result<OpenFile> {
        let mut stream = self.system.open(&self.path)?;
        let length = stream.seek(SeekFrom::End(0))?.min(limit as u64);
        stream.rewind()?;
        let mut head = Vec::with_capacity(length as usize);
        stream.by_ref().take(limit as u64).read_to_end(&mut head)?;
        stream.rewind()?;
        Ok(OpenFile { stream, head })
    }
}
