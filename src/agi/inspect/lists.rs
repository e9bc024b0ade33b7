//! Lists of the games in a folder, and of what one game holds.

use std::path::{Path, PathBuf};

use crate::agi::game::{Game, Kind, launcher, locate};
use crate::files::location::Location;

/// The folders, archives and disk images in and below a folder that may be games, in
/// order of name. There are none if the folder itself holds a game's files.
pub fn games_in(folder: &Path) -> Vec<PathBuf> {
    locate::collection(folder)
}

/// The game that a file leads to, if it is a launcher.
pub fn launcher_target(file: &Path) -> Option<PathBuf> {
    launcher::target(&Location::on_disk(file)).map(|target| target.path)
}

/// The readable resources of one kind, by number: expanded, with a logic's messages as they are stored.
pub fn resources(game: &Game, kind: Kind) -> impl Iterator<Item = (u8, &[u8])> {
    game.resources(kind)
}

/// Every word of the dictionary, with its group.
pub fn words(game: &Game) -> impl Iterator<Item = (String, u16)> {
    let all = game.dictionary.words().iter().chain(game.dictionary.overlong());
    all.map(|word| (game.charset.chars(&word.text).collect(), word.group))
}

/// Every inventory item, with the room that it starts in.
pub fn items(game: &Game) -> impl Iterator<Item = (String, u8)> {
    let name = |item| game.charset.chars(game.items.name(item)).collect();
    (0..=u8::MAX).zip(game.items.rooms()).map(move |(item, room)| (name(item), room))
}
