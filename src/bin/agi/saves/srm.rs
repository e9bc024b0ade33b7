//! What every action needs to know of a `.srm`.

use std::path::Path;

use agi_libretro::inspect::SaveRam;
use clap::builder::RangedI64ValueParser;

use super::lock::Lock;
use crate::failure::{About, CommandResult, FailureCode};
use crate::files::{self, Staged};
use crate::rzip;

/// Reads a slot's number from the command line.
pub fn slot_number() -> RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=i64::from(SaveRam::SLOTS))
}

/// The save RAM in a file's bytes.
pub fn unpack(path: &Path, file: &[u8]) -> CommandResult<SaveRam> {
    let bytes = if rzip::is_compressed(file) { rzip::expand(file).about(path)? } else { file.into() };
    SaveRam::new(bytes).about(path)
}

/// Reads a file, or starts an empty one, and writes it again if `change` succeeds. Other commands that
/// change it wait meanwhile. Without `force`, a damaged file is left alone.
pub fn change<T>(
    path: &Path,
    force: bool,
    change: impl FnOnce(&mut SaveRam) -> CommandResult<T>,
) -> CommandResult<T> {
    let _lock = Lock::take(path).about(path)?;
    let exists = path.try_exists().about(path)?;
    let old_file = if exists { files::read(path)? } else { Vec::new() };
    let mut ram = unpack(path, &old_file)?;
    if ram.is_damaged() && !force {
        return Err(
            FailureCode::Overwrite.about(path, "part of it is damaged. Give --force to drop that part")
        );
    }

    let result = change(&mut ram)?;
    let new_file =
        if rzip::is_compressed(&old_file) { rzip::compress(ram.bytes()) } else { ram.bytes().into() };
    Staged::new(path, &new_file)?.commit()?;
    Ok(result)
}
