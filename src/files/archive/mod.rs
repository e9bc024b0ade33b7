//! Zip and 7z archives, read from any stream. Nothing here touches a disk.

mod seven_zip;
mod stream;
mod zip;

use std::io::Read;

use seven_zip::SevenZip;
pub use stream::Stream;
use zip::Zip;

use super::error::{ArchiveFormat, FileError};

/// Enough of a file's start to tell what kind of archive it is.
pub const SIGNATURE_SIZE: usize = 8;
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const SEVEN_ZIP_SIGNATURE: &[u8] = b"7z\xBC\xAF\x27\x1C";

/// The format that a file's first bytes announce.
pub fn format_of(start: &[u8]) -> Option<ArchiveFormat> {
    if start.starts_with(ZIP_SIGNATURE) {
        Some(ArchiveFormat::Zip)
    } else if start.starts_with(SEVEN_ZIP_SIGNATURE) {
        Some(ArchiveFormat::SevenZip)
    } else {
        None
    }
}

pub enum Archive {
    Zip(Zip),
    SevenZip(Box<SevenZip>),
}

/// A file in an archive.
pub struct Member {
    pub path: String,
    /// Once it is expanded.
    pub size: u64,
    /// By which [`Archive::read`] knows it.
    pub number: usize,
}

impl Archive {
    /// Its first bytes decide the format. Where they announce none, as in a self-extracting zip, it is
    /// taken for `otherwise`.
    pub fn open(mut stream: Box<dyn Stream>, otherwise: ArchiveFormat) -> Result<Self, FileError> {
        let mut start = Vec::new();
        stream.by_ref().take(SIGNATURE_SIZE as u64).read_to_end(&mut start)?;
        match format_of(&start).unwrap_or(otherwise) {
            ArchiveFormat::Zip => Zip::open(stream).map(Self::Zip),
            ArchiveFormat::SevenZip => Ok(Self::SevenZip(Box::new(SevenZip::open(stream)?))),
        }
    }

    pub fn members(&self) -> Vec<Member> {
        let member =
            |(number, (path, size)): (usize, (&str, u64))| Member { path: path.into(), size, number };
        match self {
            Self::Zip(zip) => zip.paths_and_sizes().enumerate().map(member).collect(),
            Self::SevenZip(archive) => archive.paths_and_sizes().enumerate().map(member).collect(),
        }
    }

    /// The first `limit` bytes of a member, which errors call `name`.
    pub fn read(&self, number: usize, name: &str, limit: usize) -> Result<Vec<u8>, FileError> {
        match self {
            Self::Zip(zip) => zip.read(number, name, limit),
            Self::SevenZip(archive) => archive.read(number, name, limit),
        }
    }
}
