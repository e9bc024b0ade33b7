//! Paths as frontends give them.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::error::FileError;
use super::location::Location;
use super::name::{decode_name, dos_name};
use super::system::Node;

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

/// What a path stands for.
pub enum PathTarget {
    /// The path itself is a folder.
    Folder,
    File(Location),
    /// Something inside a file, written `game.zip#member`.
    Member {
        archive: Location,
        member: String,
    },
}

/// Finds what a path stands for, even if nothing has exactly that name.
pub fn resolve(location: &Location) -> Result<PathTarget, FileError> {
    let error = match location.node() {
        Ok(Node::Folder) => return Ok(PathTarget::Folder),
        Ok(Node::File { .. }) => return Ok(PathTarget::File(location.clone())),
        Ok(Node::Special) => return Err(FileError::NotAFile),
        Err(error) => error,
    };
    if let Some(member) = archive_member(location) {
        return Ok(member);
    }
    if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
        return Err(error.into());
    }
    namesake(location, Location::is_file).map(PathTarget::File).ok_or(FileError::NoSuchPath)
}

/// Splits `game.zip#member` at the `#` that follows an existing file; names may hold others.
fn archive_member(location: &Location) -> Option<PathTarget> {
    let bytes = location.path.as_os_str().as_encoded_bytes();
    for (at, &byte) in bytes.iter().enumerate() {
        if byte != b'#' {
            continue;
        }
        let archive = location.with_path(path_from_bytes(&bytes[..at]));
        if archive.is_file() {
            return Some(PathTarget::Member { archive, member: decode_name(&bytes[at + 1..]) });
        }
    }
    None
}

/// The first file or folder that `is_wanted` and whose name is the path's, but for case or a CD's trailing dot.
pub fn namesake(location: &Location, is_wanted: impl Fn(&Location) -> bool) -> Option<Location> {
    let name = dos_name(&location.path);
    let folder = location.folder();
    let siblings = folder.children().ok()?;
    let namesakes = siblings.filter(|sibling| dos_name(&sibling.path) == name && is_wanted(sibling));
    namesakes.min_by(|one, other| one.path.cmp(&other.path))
}
