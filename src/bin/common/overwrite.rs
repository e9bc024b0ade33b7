//! What a screenshot, a recording or a script of hints may take the place of: an earlier one, and nothing else unasked.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use crate::failure::{About, CommandResult, FailureCode};
use crate::files::real_path;

/// Enough of a file's start to tell its kind.
const SIGNATURE_SIZE: u64 = 12;
/// The first line of a script of hints.
pub const HINTS_HEADING: &str = "# agi hints wrote this, and agi play replays it.";

#[derive(Clone, Copy)]
pub enum OutputKind {
    Png,
    Wav,
    Hints,
}

impl OutputKind {
    fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG file",
            Self::Wav => "WAV file",
            Self::Hints => "script from `agi hints`",
        }
    }

    /// By what the file holds, whatever it is called.
    fn starts(self, file: &[u8]) -> bool {
        match self {
            Self::Png => file.starts_with(b"\x89PNG\r\n\x1A\n"),
            Self::Wav => file.starts_with(b"RIFF") && file.ends_with(b"WAVE"),
            Self::Hints => file == &HINTS_HEADING.as_bytes()[..SIGNATURE_SIZE as usize],
        }
    }
}

/// Fails if a file of some kind cannot be written at a path, or only at the cost of one of another kind.
pub fn check(path: &Path, kind: OutputKind, force: bool) -> CommandResult {
    let found = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
        result => result.about(path)?,
    };
    if found.is_dir() {
        return Err(FailureCode::File.about(path, "it is a folder. Name a file"));
    }
    // A pipe, a device and an empty file have nothing to lose.
    if force || !found.is_file() || found.len() == 0 {
        return Ok(());
    }
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(SIGNATURE_SIZE).read_to_end(&mut start)).about(path)?;
    if kind.starts(&start) {
        return Ok(());
    }
    let kind = kind.name();
    Err(FailureCode::Overwrite
        .about(path, format_args!("it is not a {kind}. Choose another name, or replace it with --force")))
}

/// For many files, which may replace others only by force.
pub fn prepare_folder(folder: &Path, force: bool) -> CommandResult {
    if !force && has_children(folder) {
        let why = "the folder is not empty. Name another with --out, or give --force";
        return Err(FailureCode::Overwrite.about(folder, why));
    }
    fs::create_dir_all(folder).about(folder)
}

fn has_children(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut children| children.next().is_some())
}

/// Whether two paths lead to one ordinary file, which need not be there yet.
pub fn are_one_file(path: &Path, other: &Path) -> bool {
    let is_ordinary = fs::metadata(path).map_or(true, |found| found.is_file());
    is_ordinary && real_path(path).is_ok_and(|real| real_path(other).is_ok_and(|other| real == other))
}

/// Whether what is written to a path would be mixed with what is printed.
#[cfg(unix)]
pub fn is_standard_output(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path: &Path| fs::metadata(path).ok().map(|found| (found.dev(), found.ino()));
    let target = identity(path);
    target.is_some() && target == identity("/dev/stdout".as_ref()) && target != identity("/dev/null".as_ref())
}

/// Whether what is written to a path would be mixed with what is printed.
#[cfg(not(unix))]
pub fn is_standard_output(path: &Path) -> bool {
    path.as_os_str().eq_ignore_ascii_case("CON")
}
