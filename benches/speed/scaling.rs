//! How the costs grow with the size of a game.

use std::path::{Path, PathBuf};

use crate::clock::mean;
use crate::common::tour::tour;
use crate::core::Core;
use crate::loading::milliseconds_to_start;
use crate::play::Play;
use crate::table::{Row, WITHIN_A_TENTH};

/// This many further rooms make the tour a game of the usual size.
const USUAL_ROOMS: u8 = 20;
const FIRST_FURTHER_ROOM: u8 = 10;
const FRAMES: usize = 20_000;
/// The picture command that draws lines from point to point.
const ABSOLUTE_LINE: u8 = 0xF6;

struct Costs {
    frame_microseconds: f64,
    loading_milliseconds: f64,
}

/// The tour with more rooms that nobody visits, as a folder.
fn padded_game(scratch: &Path, rooms: u8) -> PathBuf {
    let mut logic = String::new();
    for line in 0..150 {
        logic += &format!("if (said(\"take\") && v70 == {line}) {{ print(\"Line {line} of a room.\"); }}\n");
    }
    let picture_byte = |at: u32| if at.is_multiple_of(50) { ABSOLUTE_LINE } else { (at * 37 % 160) as u8 };
    let picture: Vec<_> = (0..3000).map(picture_byte).collect();
    let mut game = tour();
    for room in FIRST_FURTHER_ROOM..FIRST_FURTHER_ROOM + rooms {
        game = game.logic(room, &logic).picture_bytes(room, &picture).view(room, "box 60 100 3");
    }

    let folder = scratch.join(format!("rooms-{rooms}"));
    std::fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in game.build().unwrap() {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    folder
}

fn costs(core: &Core, game: &Path) -> Costs {
    Costs {
        frame_microseconds: mean(&Play::idle(game, FRAMES).least_frame_times(core)),
        loading_milliseconds: milliseconds_to_start(core, Some(game)),
    }
}

pub fn measure(core: &Core, scratch: &Path) {
    let usual = costs(core, &padded_game(scratch, USUAL_ROOMS));
    let large = costs(core, &padded_game(scratch, 10 * USUAL_ROOMS));

    let ratio = large.frame_microseconds / usual.frame_microseconds;
    let frame = Row {
        what: "ten times the game, frame",
        measured: format!("{:.2} us", large.frame_microseconds),
        baseline: format!("{ratio:.2} times the usual game's {:.2} us", usual.frame_microseconds),
        goal: "the same",
        is_met: ratio <= WITHIN_A_TENTH,
    };
    frame.print();

    let ratio = large.loading_milliseconds / usual.loading_milliseconds;
    let loading = Row {
        what: "ten times the game, loading",
        measured: format!("{:.2} ms", large.loading_milliseconds),
        baseline: format!("{ratio:.2} times the usual game's {:.2} ms", usual.loading_milliseconds),
        goal: "10 times",
        is_met: ratio <= 10.0,
    };
    loading.print();
}
