//! Launchers: `.agi` files that hold the path of a game.
//!
//! A frontend names saves and states after the file that it opened, so a launcher gives a game its own.

use crate::files::location::Location;
use crate::files::name::{dos_name, extension};
use crate::files::path::path_from_bytes;

/// More than any system's longest path.
const MAX_LAUNCHER_SIZE: usize = 0x1_0000;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Where a file leads, if it is a launcher. A relative path starts at the launcher's folder.
pub fn target(launcher: &Location) -> Option<Location> {
    if extension(&dos_name(&launcher.path)) != "AGI" || !launcher.is_file() {
        return None;
    }
    let file = launcher.open(MAX_LAUNCHER_SIZE).ok()?.head;
    let text = file.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&file);
    let lines = text.split(|byte| b"\r\n".contains(byte));
    let line = lines.map(<[u8]>::trim_ascii).find(|line| !line.is_empty())?;
    if line.contains(&0) {
        return None;
    }
    // Windows puts quotes around a path that is copied.
    let path = match line {
        [b'"', path @ .., b'"'] => path,
        path => path,
    };
    Some(launcher.folder().join(path_from_bytes(path)))
}
