//! Why files cannot be read.

use std::io;

use super::limits::MAX_ENTRIES;

/// What is wrong and what to do about it, worded to follow the path that the player chose.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("there is no such file or folder")]
    NoSuchPath,
    #[error("this is a pipe or a device. Save the game as a file and open that")]
    NotAFile,
    #[error("the file is empty. Get a fresh copy")]
    Empty,
    #[error("{name} is encrypted. Unpack the zip with its password and open the folder")]
    Encrypted { name: String },
    #[error(
        "{name} is packed with zip method {method}, not stored or deflated. Unpack the zip and open the folder"
    )]
    ZipMethod { name: String, method: u16 },
    #[error("the zip is damaged or incomplete ({why}). Get a fresh copy")]
    DamagedZip { why: String },
    #[error("{name} fails the zip's checksum. Get a fresh copy")]
    Checksum { name: String },
    #[error("{name} is missing. Copy all of the game's files")]
    Missing { name: String },
    #[error("{name} cannot be read: {error}. Check its permissions, or copy it again")]
    Unreadable { name: String, error: io::Error },
    /// An engine may reword this, to say what kind of game it expected.
    #[error("too large: more than {limit} {unit}")]
    TooLarge { limit: usize, unit: &'static str },
}

impl FileError {
    pub(super) fn too_many_files() -> Self {
        Self::TooLarge { limit: MAX_ENTRIES, unit: "files" }
    }
}
