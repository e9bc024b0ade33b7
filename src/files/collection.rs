//! Searching a folder that holds many games.

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use super::limits::{MAX_DEPTH, MAX_ENTRIES};
use super::name::{dos_name, is_litter};
use super::source::Source;

/// The games below `root`, in order of name: each folder whose files pass `holds_game`, and each file
/// whose DOS name passes `names_game`. Nothing inside a game's folder counts, even if that is `root`.
pub fn search(
    root: &Path,
    holds_game: impl Fn(&Source) -> bool,
    names_game: impl Fn(&str) -> bool,
) -> Vec<PathBuf> {
    let mut found = Vec::new();
    // Links can lead to one folder by many ways, or in a circle.
    let mut visited = BTreeSet::new();
    let mut pending = VecDeque::from([(root.to_owned(), 0)]);
    while let Some((folder, depth)) = pending.pop_front() {
        if visited.len() >= MAX_ENTRIES {
            break;
        }
        let Ok(real_path) = fs::canonicalize(&folder) else { continue };
        if !visited.insert(real_path) {
            continue;
        }
        if holds_game(&Source::folder(&folder).unwrap_or_default()) {
            if depth > 0 {
                found.push(folder);
            }
            continue;
        }
        let Ok(listing) = fs::read_dir(&folder) else { continue };
        for child in listing.map_while(Result::ok) {
            if is_litter(&child.file_name().to_string_lossy()) {
                continue;
            }
            let path = child.path();
            if path.is_dir() {
                if depth < MAX_DEPTH {
                    pending.push_back((path, depth + 1));
                }
            } else if names_game(&dos_name(&path)) {
                found.push(path);
            }
        }
    }
    found.sort();
    found
}
