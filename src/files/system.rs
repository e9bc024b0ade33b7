//! The file system as a trait, since a frontend may have paths that only it can open.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::archive::Stream;

/// What lies at a path, with any link followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Node {
    File {
        size: u64,
    },
    Folder,
    /// A pipe or a device, which may never answer.
    Special,
}

/// The names in a folder, in any order, without `.` and `..`.
pub type Names = Box<dyn Iterator<Item = OsString>>;

/// Reading only: the core writes no files.
pub trait FileSystem {
    fn node(&self, path: &Path) -> io::Result<Node>;

    fn names(&self, folder: &Path) -> io::Result<Names>;

    fn open(&self, file: &Path) -> io::Result<Box<dyn Stream>>;
}

/// The operating system's own files.
pub struct Disk;

impl FileSystem for Disk {
    fn node(&self, path: &Path) -> io::Result<Node> {
        let metadata = path.metadata()?;
        Ok(if metadata.is_file() {
            Node::File { size: metadata.len() }
        } else if metadata.is_dir() {
            Node::Folder
        } else {
            Node::Special
        })
    }

    fn names(&self, folder: &Path) -> io::Result<Names> {
        let children = fs::read_dir(folder)?.map_while(Result::ok);
        Ok(Box::new(children.map(|child| child.file_name())))
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Stream>> {
        Ok(Box::new(File::open(file)?))
    }
}
