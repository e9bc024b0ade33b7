//! A game's thumbnails, found by playing it.

mod artwork;
mod choice;
mod player;
mod shot;
mod tour;

use std::path::{Path, PathBuf};

use agi_libretro::Game;

use super::naming::thumbnail_name;
use crate::canvas::RgbaCanvas;
use crate::failure::{About, CommandResult};
use crate::files::{self, Staged};

/// RetroArch's folders, in the order of [`draw`]'s pictures.
const KINDS: [&str; 3] = ["Named_Titles", "Named_Snaps", "Named_Boxarts"];

fn paths(thumbnails: &Path, label: &str) -> [PathBuf; KINDS.len()] {
    KINDS.map(|kind| thumbnails.join(kind).join(format!("{}.png", thumbnail_name(label))))
}

/// RetroArch finds thumbnails by label, so an entry that was renamed needs copies of its own.
pub fn follow_label(thumbnails: &Path, old_label: &str, label: &str) -> CommandResult {
    for (old, new) in paths(thumbnails, old_label).iter().zip(paths(thumbnails, label)) {
        if old.exists() && !new.exists() {
            Staged::new(&new, &files::read(old)?)?.commit()?;
        }
    }
    Ok(())
}

/// Writes those of a game's thumbnails that are not there.
pub fn supply(thumbnails: &Path, label: &str, game: Game) -> CommandResult {
    let paths = paths(thumbnails, label);
    if paths.iter().all(|path| path.exists()) {
        return Ok(());
    }
    for (path, picture) in paths.iter().zip(draw(game, label)) {
        if !path.exists() {
            Staged::new(path, &picture.encode().about(path)?)?.commit()?;
        }
    }
    Ok(())
}

fn draw(game: Game, label: &str) -> [RgbaCanvas; KINDS.len()] {
    let scenes = tour::scenes(game);
    let title_place = choice::title(&scenes, label);
    let snap_place = choice::snap(&scenes, title_place);
    let title = artwork::screen(&scenes[title_place].shot.pixels);
    let snap = artwork::screen(&scenes[snap_place].shot.pixels);
    let box_front = artwork::box_front(label, &title);
    [title, snap, box_front]
}
