//! Searching a folder that holds many games.

use std::collections::{BTreeSet, VecDeque};
use std::path::PathBuf;

use super::limits::{MAX_DEPTH, MAX_ENTRIES};
use super::location::Location;
use super::name::{dos_name, is_litter, spelling};
use super::source::Source;

/// The games below `root`, in order of name: each folder whose files pass `holds_game`, and each file
/// whose DOS name passes `names_game`. Nothing inside a game's folder counts, even if that is `root`.
pub fn search(
    root: &Location,
    holds_game: impl Fn(&Source) -> bool,
    names_game: impl Fn(&str) -> bool,
) -> Vec<PathBuf> {
    let mut found = Vec::new();
    // Links can lead to one folder by many ways, or in a circle.
    let mut visited = BTreeSet::new();
    let mut pending = VecDeque::from([(root.clone(), 0)]);
    while let Some((folder, depth)) = pending.pop_front() {
        if visited.len() >= MAX_ENTRIES {
            break;
        }
        if !visited.insert(folder.real_path()) {
            continue;
        }
        if holds_game(&Source::folder(&folder).unwrap_or_default()) {
            if depth > 0 {
                found.push(folder.path);
            }
            continue;
        }
        let Ok(children) = folder.children() else { continue };
        for child in children.filter(|child| !is_litter(&spelling(&child.path))) {
            if child.is_folder() {
                if depth < MAX_DEPTH {
                    pending.push_back((child, depth + 1));
                }
            } else if names_game(&dos_name(&child.path)) {
                found.push(child.path);
            }
        }
    }
    found.sort();
    found
}
