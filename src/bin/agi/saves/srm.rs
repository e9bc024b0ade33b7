//! What every action needs to know of a `.srm`.

use std::path::Path;

use agi_libretro::inspect::SaveRam;
use clap::builder::RangedI64ValueParser;

use crate::failure::{About, CommandResult};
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
