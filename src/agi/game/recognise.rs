//! Saying what something is, when it is not a game that can be played as it is.

use super::error::Cause;
use crate::files::source::{Entry, Source};

/// Sizes of floppy images: PC 180K to 1.44M, Apple II (plain and nibbles), Amiga, and 3.5-inch Apple.
const DISK_SIZES: &[u64] =
    &[184_320, 327_680, 368_640, 737_280, 1_228_800, 1_474_560, 143_360, 232_960, 901_120, 819_200];
const DISK_EXTENSIONS: &[&str] =
    &["IMG", "IMA", "DSK", "DO", "PO", "NIB", "WOZ", "2MG", "ADF", "ST", "MSA", "ISO", "IMD", "TD0"];
const ARCHIVE_EXTENSIONS: &[&str] =
    &["7z", "rar", "gz", "tgz", "xz", "bz2", "tar", "lha", "lzh", "arj", "sit"];
const ARCHIVE_STARTS: &[(&str, &[u8])] = &[
    ("7z", b"7z\xBC\xAF\x27\x1C"),
    ("rar", b"Rar!\x1A\x07"),
    ("gz", b"\x1F\x8B\x08"),
    ("xz", b"\xFD7zXZ\0"),
];

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

pub fn is_zip(name: &str) -> bool {
    extension(name) == "ZIP"
}

fn is_sci(entry: &Entry) -> bool {
    matches!(entry.name.as_str(), "RESOURCE.MAP" | "RESOURCE.000" | "RESOURCE.001" | "RESMAP.000")
}

/// The archive or disk image that a name stands for. The cause calls it `subject`.
fn by_name(name: &str, subject: &str) -> Option<Cause> {
    match ARCHIVE_EXTENSIONS.iter().find(|format| format.eq_ignore_ascii_case(extension(name))) {
        Some(format) => Some(Cause::OtherArchive(subject.into(), format)),
        None => DISK_EXTENSIONS.contains(&extension(name)).then(|| Cause::DiskImage(subject.into())),
    }
}

fn by_name_or_size(entry: &Entry) -> Option<Cause> {
    by_name(&entry.name, &entry.name)
        .or_else(|| DISK_SIZES.contains(&entry.size).then(|| Cause::DiskImage(entry.name.clone())))
}

/// Why the very file that the player chose cannot be played, from its name and first bytes.
pub fn chosen_file(name: &str, start: &[u8]) -> Option<Cause> {
    match ARCHIVE_STARTS.iter().find(|(_, magic)| start.starts_with(magic)) {
        Some((format, _)) => Some(Cause::OtherArchive("this".into(), format)),
        None => by_name(name, "this").filter(|_| !start.starts_with(b"PK")),
    }
}

/// Whether a name is that of a zip, another archive or a disk image.
pub fn names_packed_game(name: &str) -> bool {
    is_zip(name) || by_name(name, name).is_some()
}

pub fn is_packed_game(entry: &Entry) -> bool {
    is_zip(&entry.name) || by_name_or_size(entry).is_some()
}

/// What files are, if they are an SCI game or an AGI game that has lost its directory.
fn loose_game(source: &Source) -> Option<Cause> {
    if source.entries.iter().any(is_sci) {
        return Some(Cause::Sci);
    }
    let prefix = source.entries.iter().find_map(|entry| entry.name.strip_suffix("VOL.0"))?;
    Some(Cause::Missing(format!("{}DIR", if prefix.is_empty() { "LOG" } else { prefix })))
}

pub fn is_loose_game(source: &Source) -> bool {
    loose_game(source).is_some()
}

/// Says what a source that holds no game is.
pub fn explain(source: &Source) -> Cause {
    let zips = source.entries.iter().map(|entry| entry.name.clone()).filter(|name| is_zip(name));
    let zips = Some(first_few(zips)).filter(|names| !names.is_empty()).map(Cause::Zips);
    loose_game(source)
        .or_else(|| source.entries.iter().find_map(by_name_or_size))
        .or(zips)
        .unwrap_or(Cause::NoGame)
}

/// Up to three names, for a message.
pub fn first_few(names: impl Iterator<Item = String>) -> String {
    let names = names.take(4).enumerate().map(|(place, name)| if place == 3 { "...".into() } else { name });
    names.collect::<Vec<_>>().join(", ")
}
