//! Paths as frontends give them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};

use super::error::FileError;
use super::name::{decode_name, dos_name};

/// A path from a frontend: any bytes on Unix, UTF-8 elsewhere.
#[cfg(unix)]
pub fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    use std::os::unix::ffi::OsStrExt;
    std::ffi::OsStr::from_bytes(bytes).into()
}

/// A path from a frontend: any bytes on Unix, UTF-8 elsewhere.
#[cfg(not(unix))]
pub fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

/// The folder that a file lies in, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}

/// What a path stands for on disk.
pub enum PathTarget {
    /// The path itself is a folder.
    Folder,
    File(PathBuf),
    /// Something inside a file, written `game.zip#member`.
    Member {
        archive: PathBuf,
        member: String,
    },
}

/// Finds what a path stands for, even if nothing has exactly that name.
pub fn resolve(path: &Path) -> Result<PathTarget, FileError> {
    let error = match path.metadata() {
        Ok(found) if found.is_dir() => return Ok(PathTarget::Folder),
        Ok(found) if found.is_file() => return Ok(PathTarget::File(path.into())),
        Ok(_) => return Err(FileError::NotAFile),
        Err(error) => error,
    };
    if let Some(member) = archive_member(path) {
        return Ok(member);
    }
    if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
        return Err(error.into());
    }
    namesake(path, Path::is_file).map(PathTarget::File).ok_or(FileError::NoSuchPath)
}

/// Splits `game.zip#member` at the `#` that follows an existing file; names may hold others.
fn archive_member(path: &Path) -> Option<PathTarget> {
    let bytes = path.as_os_str().as_encoded_bytes();
    for (at, &byte) in bytes.iter().enumerate() {
        if byte != b'#' {
            continue;
        }
        let archive = path_from_bytes(&bytes[..at]);
        if archive.is_file() {
            return Some(PathTarget::Member { archive, member: decode_name(&bytes[at + 1..]) });
        }
    }
    None
}

/// The first file or folder that `is_wanted` and whose name is the path's, but for case or a CD's trailing dot.
pub fn namesake(path: &Path, is_wanted: impl Fn(&Path) -> bool) -> Option<PathBuf> {
    let name = dos_name(path);
    let siblings = fs::read_dir(folder_of(path)).ok()?;
    let paths = siblings.map_while(Result::ok).map(|sibling| sibling.path());
    paths.filter(|sibling| dos_name(sibling) == name && is_wanted(sibling)).min()
}

/// A file that is open at its start.
pub struct OpenFile {
    pub stream: File,
    /// Its first bytes.
    pub head: Vec<u8>,
}

impl OpenFile {
    /// Opens a file, and reads as much as `limit` of it.
    pub fn new(path: &Path, limit: usize) -> io::Result<Self> {
        let mut stream = File::open(path)?;
        let length = stream.metadata()?.len().min(limit as u64);
        let mut head = Vec::with_capacity(length as usize);
        stream.by_ref().take(limit as u64).read_to_end(&mut head)?;
        stream.rewind()?;
        Ok(Self { stream, head })
    }
}
