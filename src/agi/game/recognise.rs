//! Saying what something is, when it is not a game that can be played as it is.

use super::error::Cause;
use crate::files::archive;
use crate::files::error::{ArchiveFormat, FileError};
use crate::files::name::{archive_format, extension, is_archive};
use crate::files::source::{ListedFile, Source};

/// Sizes of floppy images: PC 180K to 1.44M, Apple II (plain and nibbles), Amiga, and 3.5-inch Apple.
const DISK_SIZES: &[u64] =
    &[184_320, 327_680, 368_640, 737_280, 1_228_800, 1_474_560, 143_360, 232_960, 901_120, 819_200];
const DISK_EXTENSIONS: &[&str] =
    &["IMG", "IMA", "DSK", "DO", "PO", "NIB", "WOZ", "2MG", "ADF", "ST", "MSA", "ISO", "IMD", "TD0"];
const ARCHIVE_EXTENSIONS: &[&str] = &["rar", "gz", "tgz", "xz", "bz2", "tar", "lha", "lzh", "arj", "sit"];
/// Formats, and the bytes that their files start with.
const ARCHIVE_SIGNATURES: &[(&str, &[u8])] =
    &[("rar", b"Rar!\x1A\x07"), ("gz", b"\x1F\x8B\x08"), ("xz", b"\xFD7zXZ\0")];
const SCI_FILES: &[&str] = &["RESOURCE.MAP", "RESOURCE.000", "RESOURCE.001", "RESMAP.000"];

/// The archive or disk image that a name stands for. The cause calls it `subject`.
fn by_name(name: &str, subject: &str) -> Option<Cause> {
    let extension = extension(name);
    if let Some(format) = ARCHIVE_EXTENSIONS.iter().find(|format| format.eq_ignore_ascii_case(extension)) {
        return Some(Cause::OtherArchive { subject: subject.into(), format });
    }
    if DISK_EXTENSIONS.contains(&extension) {
        return Some(Cause::DiskImage { subject: subject.into() });
    }
    None
}

fn by_name_or_size(file: &ListedFile) -> Option<Cause> {
    if let Some(cause) = by_name(&file.name, &file.name) {
        return Some(cause);
    }
    if DISK_SIZES.contains(&file.size) {
        return Some(Cause::DiskImage { subject: file.name.clone() });
    }
    None
}

/// Why the very file that the player chose cannot be played, from its name and first bytes.
pub fn chosen_file(name: &str, start: &[u8]) -> Option<Cause> {
    for &(format, signature) in ARCHIVE_SIGNATURES {
        if start.starts_with(signature) {
            return Some(Cause::OtherArchive { subject: "this".into(), format });
        }
    }
    // A zip is a zip, whatever it is called.
    if start.starts_with(b"PK") || archive::format_of(start).is_some() {
        return None;
    }
    if SCI_FILES.contains(&name) {
        return Some(Cause::Sci);
    }
    by_name(name, "this")
}

/// Whether a name is that of an archive of any kind, or a disk image.
pub fn names_packed_game(name: &str) -> bool {
    is_archive(name) || by_name(name, name).is_some()
}

/// Likewise for a file, whose size may also give it away.
pub fn is_packed_game(file: &ListedFile) -> bool {
    is_archive(&file.name) || by_name_or_size(file).is_some()
}

/// Whether a file is a packed game, or gives an SCI game away.
pub fn hints_at_game(file: &ListedFile) -> bool {
    is_packed_game(file) || SCI_FILES.contains(&file.name.as_str())
}

/// What files are, if they are an SCI game or an AGI game that has lost its directory.
fn loose_game(source: &Source) -> Option<Cause> {
    if source.files.iter().any(|file| SCI_FILES.contains(&file.name.as_str())) {
        return Some(Cause::Sci);
    }
    let prefix = source.files.iter().find_map(|file| file.name.strip_suffix("VOL.0"))?;
    let directory = if prefix.is_empty() { "LOGDIR".into() } else { format!("{prefix}DIR") };
    Some(FileError::Missing { name: directory }.into())
}

pub fn is_loose_game(source: &Source) -> bool {
    loose_game(source).is_some()
}

/// Says what a source that holds no game is.
pub fn explain(source: &Source) -> Cause {
    if let Some(cause) = loose_game(source) {
        return cause;
    }
    if let Some(cause) = source.files.iter().find_map(by_name_or_size) {
        return cause;
    }
    let archives = source.files.iter().map(|file| file.name.as_str()).filter(|name| is_archive(name));
    let all_are_zips = archives.clone().all(|name| archive_format(name) == Some(ArchiveFormat::Zip));
    let kind = if all_are_zips { "zips" } else { "archives" };
    let names = first_few(archives);
    if names.is_empty() { Cause::NoGame } else { Cause::Archives { kind, names } }
}

/// Up to three names, for a message.
pub fn first_few<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    const MOST_NAMES: usize = 3;
    let mut shown: Vec<_> = names.by_ref().take(MOST_NAMES).collect();
    if names.next().is_some() {
        shown.push("...");
    }
    shown.join(", ")
}
