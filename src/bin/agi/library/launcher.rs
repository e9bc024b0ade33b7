//! Writing launchers: the files that hold a game's path, and give it a name of its own.

use std::fs;
use std::path::{Path, PathBuf};

use agi_libretro::inspect::launcher_target;

use crate::failure::{CommandResult, FailureCode};
use crate::files::Staged;

pub fn path(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.agi"))
}

/// A launcher that is there already.
pub struct Launcher {
    pub name: String,
    pub target: Option<PathBuf>,
}

/// In order of name.
pub fn all_in(folder: &Path) -> Vec<Launcher> {
    let mut launchers = Vec::new();
    for child in fs::read_dir(folder).into_iter().flatten().map_while(Result::ok) {
        if let Some(name) = child.file_name().to_str().and_then(|name| name.strip_suffix(".agi")) {
            launchers.push(Launcher { name: name.into(), target: launcher_target(&child.path()) });
        }
    }
    launchers.sort_by(|one, other| one.name.cmp(&other.name));
    launchers
}

pub fn write(path: &Path, game: &Path) -> CommandResult {
    let line = game.as_os_str().as_encoded_bytes();
    if line.contains(&b'\n') || line.contains(&b'\r') {
        return Err(
            FailureCode::File.about(game, "a launcher cannot hold a path with a line break. Rename it")
        );
    }
    // Blanks at the end of a line are not read.
    let quote: &[u8] = if line.trim_ascii() == line { b"" } else { b"\"" };
    Staged::new(path, &[quote, line, quote, b"\n"].concat())?.commit()
}
