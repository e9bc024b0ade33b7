//! Band-limited steps, in integers, so that every platform makes the same samples.
//!
//! Each edge of a wave adds a windowed sinc to a buffer of differences, whose running sum is the output.

use std::f64::consts::PI;

use super::{SAMPLES_PER_FRAME, Samples};
use crate::agi::state::EDGE_TAPS;
use crate::flat::I32;

/// One sample, in the unit of time used here.
pub const SAMPLE: u32 = 1 << 16;
/// How finely an edge is placed between two samples.
const PHASES: usize = 128;
/// Each kernel sums to exactly this power of two, so that silence returns to exactly zero.
const UNIT_BITS: u32 = 14;
/// As a share of half the sample rate.
const CUTOFF: f64 = 0.78;

static KERNELS: [[i16; EDGE_TAPS]; PHASES] = kernels();

const fn cosine(angle: f64) -> f64 {
    let angle = angle - 2.0 * PI * (angle / (2.0 * PI)) as i32 as f64;
    let (mut sum, mut term, mut power) = (1.0, 1.0, 2.0);
    while power < 40.0 {
        term *= -angle * angle / (power * (power - 1.0));
        sum += term;
        power += 2.0;
    }
    sum
}

const fn kernels() -> [[i16; EDGE_TAPS]; PHASES] {
    let mut kernels = [[0; EDGE_TAPS]; PHASES];
    let mut phase = 0;
    while phase < PHASES {
        let (mut tap, mut total) = (0, 0);
        while tap < EDGE_TAPS {
            let time = tap as f64 - (EDGE_TAPS / 2 - 1) as f64 - (phase as f64 + 0.5) / PHASES as f64;
            let sinc = cosine(PI * CUTOFF * time - PI / 2.0) / (PI * time);
            let turn = 2.0 * PI * time / EDGE_TAPS as f64;
            let blackman = 0.42 + 0.5 * cosine(turn) + 0.08 * cosine(2.0 * turn);
            kernels[phase][tap] = (sinc * blackman * (1 << UNIT_BITS) as f64) as i16;
            total += kernels[phase][tap];
            tap += 1;
        }
        kernels[phase][EDGE_TAPS / 2 - 1 + phase * 2 / PHASES] += (1 << UNIT_BITS) - total;
        phase += 1;
    }
    kernels
}

/// One frame's edges.
pub struct Edges {
    differences: [i32; SAMPLES_PER_FRAME + EDGE_TAPS],
    start: i32,
}

impl Edges {
    /// `level` is where the output will rest once `tail`, left by the last frame, has passed.
    pub fn new(tail: &[I32; EDGE_TAPS], level: i32) -> Self {
        let mut edges =
            Self { differences: [0; SAMPLES_PER_FRAME + EDGE_TAPS], start: level.wrapping_shl(UNIT_BITS) };
        for (difference, part) in edges.differences.iter_mut().zip(tail) {
            *difference = part.get();
            edges.start = edges.start.wrapping_sub(part.get());
        }
        edges
    }

    pub fn add(&mut self, time: u32, change: i32) {
        let kernel = &KERNELS[(time % SAMPLE) as usize * PHASES / SAMPLE as usize];
        for (difference, &weight) in
            self.differences[(time / SAMPLE) as usize..][..EDGE_TAPS].iter_mut().zip(kernel)
        {
            *difference = difference.wrapping_add(i32::from(change as i16) * i32::from(weight));
        }
    }

    pub fn finish(&self, samples: &mut Samples, tail: &mut [I32; EDGE_TAPS]) {
        let mut sum = self.start;
        for (sample, &difference) in samples.iter_mut().zip(&self.differences) {
            sum = sum.wrapping_add(difference);
            *sample = [(sum >> UNIT_BITS) as i16; 2];
        }
        *tail = std::array::from_fn(|tap| self.differences[SAMPLES_PER_FRAME + tap].into());
    }
}
