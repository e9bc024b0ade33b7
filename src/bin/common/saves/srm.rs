//! What every action needs to know of a `.srm`.

use std::path::Path;

use clap::builder::RangedI64ValueParser;

use super::lock::Lock;
use crate::failure::{About, CommandResult, FailureCode};
use crate::files::{self, Staged};
use crate::rzip;
use crate::saving::SaveRam;

/// Reads a slot's number from the command line.
pub fn slot_number() -> RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=i64::from(SaveRam::SLOTS))
}

/// The save RAM in a file's bytes.
pub fn unpack(path: &Path, file: &[u8]) -> CommandResult<SaveRam> {
    let bytes = if rzip::is_compressed(file) { rzip::expand(file).about(path)? } else { file.into() };
    SaveRam::new(bytes).about(path)
}

/// A file that is being changed. Other commands that would change it wait until this is dropped.
pub struct OpenSrm<'a> {
    path: &'a Path,
    was_compressed: bool,
    pub ram: SaveRam,
    _lock: Lock,
}

impl<'a> OpenSrm<'a> {
    /// Reads a file, or starts an empty one.
    pub fn new(path: &'a Path) -> CommandResult<Self> {
        let lock = Lock::take(path).about(path)?;
        let exists = path.try_exists().about(path)?;
        let file = if exists { files::read(path)? } else { Vec::new() };
        Ok(Self { path, was_compressed: rzip::is_compressed(&file), ram: unpack(path, &file)?, _lock: lock })
    }

    pub fn write(self) -> CommandResult {
        let bytes = self.ram.bytes();
        let file = if self.was_compressed { rzip::compress(bytes) } else { bytes.into() };
        Staged::new(self.path, &file)?.commit()
    }
}

/// Writes a file again if `change` succeeds. Without `force`, a damaged file is left alone.
pub fn change<T>(
    path: &Path,
    force: bool,
    change: impl FnOnce(&mut SaveRam) -> CommandResult<T>,
) -> CommandResult<T> {
    let mut srm = OpenSrm::new(path)?;
    if srm.ram.is_damaged() && !force {
        return Err(
            FailureCode::Overwrite.about(path, "part of it is damaged. Give --force to drop that part")
        );
    }
    let result = change(&mut srm.ram)?;
    srm.write()?;
    Ok(result)
}
