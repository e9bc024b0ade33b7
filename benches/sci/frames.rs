//! A game's slowest frame, and its state.

use std::path::Path;

use agi_libretro::Origin;
use agi_libretro::sci::{Input, Machine, Settings};

use crate::corpus;
use crate::monkey::random_play;
use crate::table::{Row, print_note};
use crate::timing::{frame_times, microseconds};
use crate::trace::{Replay, Trace};

const RANDOM_FRAMES: usize = 6000;
const KIB: f64 = 1024.0;

/// The input of each of the game's recordings. Random play follows it, with panels, saves and restores.
fn plays(game: &str, folder: &Path) -> Vec<Vec<Input>> {
    let mut plays = Vec::new();
    for entry in folder.join("reference/traces").read_dir().unwrap() {
        let text = corpus::read_text(&entry.unwrap().path());
        let trace = Trace::parse(&text);
        if trace.header["game"] == game {
            let mut replay = Replay::new(corpus::game(game).unwrap(), &Settings::default());
            let input = |lines: &Vec<_>| {
                replay.read(lines);
                replay.input.clone()
            };
            plays.push(trace.frames.iter().map(input).chain(random_play(RANDOM_FRAMES)).collect());
        }
    }
    plays
}

fn print_state(game: &str, play: &[Input]) {
    const ROUNDS: usize = 200;
    let mut machine = Machine::new(corpus::game(game).unwrap(), &Settings::default());
    play.iter().for_each(|input| machine.unseen_frame(input));
    let save = machine.saved_game().len() as f64 / KIB;
    let mut state = vec![0; machine.state_size()];
    let round = |_| {
        microseconds(|| {
            machine.save_state(&mut state).unwrap();
            machine.load_state(&state, Origin::Rollback).unwrap();
        })
    };
    let time = (0..ROUNDS).map(round).fold(f64::MAX, f64::min);
    let pool = machine.pool_size() as f64 / KIB;
    let rest = state.len() as f64 / KIB - pool;
    print_note(&format!(
        "a save is {save:.1} KiB; a state {rest:.0} and a pool of {pool:.0}, saved and loaded in {time:.0} us"
    ));
}

pub fn print(game: &str, folder: &Path) {
    let plays = plays(game, folder);
    let times: Vec<_> = plays.iter().flat_map(|play| frame_times(game, play)).collect();
    let worst = times.iter().copied().fold(0.0, f64::max) / 1e3;
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let row = Row {
        what: &format!("{game}, slowest frame"),
        measured: format!("{worst:.2} ms"),
        baseline: format!("of {}, whose mean is {mean:.0} us", times.len()),
        goal: "4 ms",
        is_met: worst < 4.0,
    };
    row.print();
    print_state(game, &plays[0]);
}
