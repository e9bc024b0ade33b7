//! The file by which ScummVM's core opens a game. It holds the game's short name, such as `kq1`.

use super::location::Location;
use super::name::{dos_name, extension};
use super::path::namesake;

const MAX_SHORT_NAME_SIZE: usize = 256;

/// A `.scummvm` file that is not in its game's folder lies beside it. The folder then has the file's name,
/// or the name that the file holds, where an engine such as `agi:` may come first. `None` for any other file.
pub fn folder_for(file: &Location) -> Option<Location> {
    if extension(&dos_name(&file.path)) != "SCUMMVM" {
        return None;
    }
    if let Some(folder) = namesake(&file.with_path(file.path.with_extension("")), Location::is_folder) {
        return Some(folder);
    }
    let mut text = file.open(MAX_SHORT_NAME_SIZE).ok()?.head;
    // The name is ASCII, which this leaves of any encoding.
    text.retain(|&byte| byte != 0 && byte.is_ascii());
    let first_word = str::from_utf8(&text).ok()?.split_whitespace().next()?;
    let short_name = first_word.rsplit(':').next()?;
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    if short_name.is_empty() || !short_name.chars().all(is_plain) {
        return None;
    }
    namesake(&file.folder().join(short_name), Location::is_folder)
}
