//! A frame beside ScummVM's.

use std::path::Path;

use crate::clock::mean;
use crate::core::Core;
use crate::play::Play;
use crate::scummvm_cost::{STARTING, WATCHED, frame_cost, frames_in};
use crate::table::Row;

pub fn measure(core: &Core, zip: &Path, scratch: &Path) {
    let Some(theirs) = frame_cost(zip, "pcjr", scratch) else {
        println!("ScummVM did not run, so it is not compared");
        return;
    };
    let times = Play::idle(zip, frames_in(STARTING + WATCHED)).least_frame_times(core);
    let ours = mean(&times[frames_in(STARTING)..]);
    let what = format!("frame of {}", zip.file_name().unwrap().display());
    let row = Row {
        what: &what,
        measured: format!("{ours:.2} us"),
        baseline: format!("ScummVM {theirs:.0} us, {:.0} times more", theirs / ours),
        goal: "50 times",
        is_met: theirs >= 50.0 * ours,
    };
    row.print();
}
