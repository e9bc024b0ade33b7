//! What an archive is read from.

use std::io::{Read, Seek, SeekFrom};

use crate::files::error::FileError;
use crate::files::limits::MIB;

pub trait Stream: Read + Seek + Send {}
impl<T: Read + Seek + Send> Stream for T {}

/// The length of a stream that may have so many mebibytes. It is left at its start.
pub fn measure(stream: &mut dyn Stream, max_mib: usize) -> Result<u64, FileError> {
    let length = stream.seek(SeekFrom::End(0))?;
    if length > max_mib as u64 * MIB as u64 {
        return Err(FileError::TooLarge { limit: max_mib, unit: "MiB" });
    }
    stream.rewind()?;
    Ok(length)
}
