//! Why files cannot be read.

use std::{fmt, io};

use super::limits::MAX_ENTRIES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveFormat {
    Zip,
    SevenZip,
}

impl fmt::Display for ArchiveFormat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Zip => "zip",
            Self::SevenZip => "7z",
        })
    }
}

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
    #[error("{name} is encrypted. Unpack the {format} with its password and open the folder")]
    Encrypted { name: String, format: ArchiveFormat },
    #[error(
        "{name} is packed with zip method {method}, not stored or deflated. Unpack the zip and open the folder"
    )]
    ZipMethod { name: String, method: u16 },
    #[error("{name} is packed with the 7z method {method}, not LZMA. Unpack the 7z and open the folder")]
    SevenZipMethod { name: String, method: &'static str },
    #[error("the {format} is damaged or incomplete ({why}). Get a fresh copy")]
    DamagedArchive { format: ArchiveFormat, why: String },
    #[error("{name} is too large to open inside another archive. Unpack it and open that file")]
    LargeInnerArchive { name: String },
    #[error("{name} fails the {format}'s checksum. Get a fresh copy")]
    Checksum { name: String, format: ArchiveFormat },
    #[error("{name} is missing. Copy all of the game's files")]
    Missing { name: String },
    #[error("{name} cannot be read: {error}. Check its permissions, or copy it again")]
    Unreadable { name: String, error: io::Error },
    /// An engine may reword this, to say what kind of game it expected.
    #[error("too large: more than {limit} {unit}")]
    TooLarge { limit: usize, unit: &'static str },
}

impl FileError {
    /// Whether it is that the file with a certain DOS name could not be read.
    pub fn is_about(&self, file: &str) -> bool {
        match self {
            Self::Encrypted { name, .. }
            | Self::ZipMethod { name, .. }
            | Self::SevenZipMethod { name, .. }
            | Self::Checksum { name, .. }
            | Self::Unreadable { name, .. } => name == file,
            _ => false,
        }
    }

    pub(super) fn too_many_files() -> Self {
        Self::TooLarge { limit: MAX_ENTRIES, unit: "files" }
    }
}
