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

/// The prefix of a volume's DOS name, such as the `KQ4` of `KQ4VOL.3`.
pub fn volume_prefix(name: &str) -> Option<&str> {
    let (prefix, number) = name.split_once("VOL.")?;
    number.parse::<u8>().is_ok().then_some(prefix)
}

/// Whether a DOS name is that of a game's directory file, in either container.
pub fn is_directory_file(name: &str) -> bool {
    name == "DIRS" || (name.ends_with("DIR") && !name.contains('.'))
}
