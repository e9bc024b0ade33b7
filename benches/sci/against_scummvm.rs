//! A game that is left alone at its start, here and in ScummVM, both with the AdLib.

use std::path::Path;

use agi_libretro::sci::Input;

use crate::scummvm_cost::{STARTING, WATCHED, frame_cost, frames_in};
use crate::table::Row;
use crate::timing::frame_times;

const GOAL: f64 = 20.0;

pub fn print(game: &str, folder: &Path) {
    let scratch = tempfile::tempdir().unwrap();
    let Some(theirs) = frame_cost(&folder.join(format!("games/{game}.zip")), "adlib", scratch.path()) else {
        println!("ScummVM did not run {game}, so it is not compared");
        return;
    };
    let times = frame_times(game, &vec![Input::default(); frames_in(STARTING + WATCHED)]);
    let ours = times[frames_in(STARTING)..].iter().sum::<f64>() / frames_in(WATCHED) as f64;
    let row = Row {
        what: &format!("{game}, a frame"),
        measured: format!("{ours:.1} us"),
        baseline: format!("ScummVM {theirs:.0} us, {:.0} times more", theirs / ours),
        goal: "20 times",
        is_met: theirs >= GOAL * ours,
    };
    row.print();
}
