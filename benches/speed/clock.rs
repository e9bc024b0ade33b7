//! Times, in microseconds. The core is deterministic, so each piece of work is timed in several passes
//! and its least time kept, which leaves out other programs.

use std::hint::black_box;
use std::time::Instant;

/// For work that is timed frame by frame.
pub const FRAME_PASSES: usize = 3;
/// For work that is timed by [`mean_of_repeats`].
pub const REPEAT_PASSES: usize = 15;
const REPEATS: usize = 200;

pub fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

pub fn mean_of_repeats(mut work: impl FnMut()) -> f64 {
    let total = microseconds(|| {
        for _ in 0..REPEATS {
            work();
        }
    });
    total / REPEATS as f64
}

/// What it takes to copy some bytes.
pub fn copy_time(size: usize) -> f64 {
    let from = vec![1u8; size];
    let mut to = vec![2u8; size];
    let mut copy = || black_box(&mut to).copy_from_slice(black_box(&from));
    least((0..REPEAT_PASSES).map(|_| mean_of_repeats(&mut copy)))
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn least(times: impl IntoIterator<Item = f64>) -> f64 {
    times.into_iter().fold(f64::MAX, f64::min)
}

/// Each frame's least time in some passes.
pub fn least_by_frame(passes: &[Vec<f64>]) -> Vec<f64> {
    let frames = passes.first().map_or(0, Vec::len);
    (0..frames).map(|frame| least(passes.iter().map(|times| times[frame]))).collect()
}
