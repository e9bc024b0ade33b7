//! The game that a command line names.

use std::collections::BTreeMap;
use std::path::Path;

use agi_libretro::sci::Game;

use crate::failure::{CommandResult, FailureCode};
use crate::terminal;

pub const GAME_HELP: &str = "A game's zip, 7z or folder, or any file in that folder";

/// It warns of whatever is wrong with the game's files.
pub fn open(path: &Path) -> CommandResult<Game> {
    let game = Game::open(path).map_err(|error| FailureCode::File.because(error))?;
    for warning in game.facts().warnings {
        terminal::warn(format_args!("{}: {warning}", path.display()));
    }
    Ok(game)
}

/// How many resources of each kind can be read, and the file names of those that cannot.
pub fn census(game: &Game) -> (BTreeMap<&'static str, usize>, Vec<String>) {
    let version = game.facts().version;
    let mut counts = BTreeMap::new();
    let mut damaged = Vec::new();
    for resource in game.all_resources() {
        match resource.bytes {
            Some(_) => *counts.entry(resource.kind.name()).or_default() += 1,
            None => damaged.push(resource.kind.file_name(version, resource.number)),
        }
    }
    (counts, damaged)
}

/// Such as "view 12, pic 3".
pub fn listed(counts: &BTreeMap<&str, usize>) -> String {
    counts.iter().map(|(kind, count)| format!("{kind} {count}")).collect::<Vec<_>>().join(", ")
}
