//! Timing the frames of a play.

use std::time::Instant;

use agi_libretro::sci::{Input, Machine, Settings};

use crate::corpus;

const PASSES: usize = 3;

pub fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

/// With the default options, and every frame drawn and heard. Every pass plays the same frames, so each frame's
/// best time is the one without the machine's noise.
pub fn frame_times(game: &str, inputs: &[Input]) -> Vec<f64> {
    let mut best = vec![f64::MAX; inputs.len()];
    for _ in 0..PASSES {
        let mut machine = Machine::new(corpus::game(game).unwrap(), &Settings::default());
        for (best, input) in best.iter_mut().zip(inputs) {
            *best = best.min(microseconds(|| machine.frame(input)));
        }
    }
    best
}
