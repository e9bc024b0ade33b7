//! What a folder holds.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// The paths in a folder, in order of name.
pub fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for child in fs::read_dir(folder)? {
        paths.push(child?.path());
    }
    paths.sort();
    Ok(paths)
}

/// The last part of a path in capitals, as DOS would see it.
pub fn dos_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_uppercase()
}

/// The names of the directories that games have whatever their prefix.
const FIXED_DIRECTORIES: [&str; 5] = ["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR", "DIRS"];

/// The prefix of a volume's DOS name, such as the `KQ4` of `KQ4VOL.3`.
fn volume_prefix(name: &str) -> Option<&str> {
    let (prefix, number) = name.split_once("VOL.")?;
    number.parse::<u8>().is_ok().then_some(prefix)
}

/// Whether one of a folder's DOS names is that of a game's directory. `WORKDIR` by itself is none.
pub fn is_directory_file(name: &str, folder: &[String]) -> bool {
    let has_volumes = |prefix| folder.iter().any(|other| volume_prefix(other) == Some(prefix));
    FIXED_DIRECTORIES.contains(&name) || name.strip_suffix("DIR").is_some_and(has_volumes)
}

/// Likewise of a game's volume.
pub fn is_volume(name: &str, folder: &[String]) -> bool {
    volume_prefix(name).is_some_and(|prefix| prefix.is_empty() || folder.contains(&format!("{prefix}DIR")))
}
