//! Band-limited steps, in integers, so that every platform makes the same samples.
//!
//! Each edge of a wave adds a windowed sinc to a buffer of differences, whose running sum is the output.

use std::f64::consts::PI;

use super::samples::{SAMPLES_PER_FRAME, Samples};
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
/// The tap just before the middle of an edge.
const MIDDLE_TAP: usize = EDGE_TAPS / 2 - 1;

/// What an edge of height one adds to each difference from its time on.
type EdgeKernel = [i16; EDGE_TAPS];

/// By phase.
static KERNELS: [EdgeKernel; PHASES] = kernels();

const fn kernels() -> [EdgeKernel; PHASES] {
    let mut kernels = [[0; EDGE_TAPS]; PHASES];
    let mut phase = 0;
    while phase < PHASES {
        kernels[phase] = kernel(phase);
        phase += 1;
    }
    kernels
}

const fn kernel(phase: usize) -> EdgeKernel {
    const UNIT: i16 = 1 << UNIT_BITS;
    let delay = (phase as f64 + 0.5) / PHASES as f64;
    let mut kernel = [0; EDGE_TAPS];
    let mut total = 0;
    let mut tap = 0;
    while tap < EDGE_TAPS {
        let time = tap as f64 - MIDDLE_TAP as f64 - delay;
        kernel[tap] = (sinc(time) * blackman_window(time) * UNIT as f64) as i16;
        total += kernel[tap];
        tap += 1;
    }
    // What rounding has lost goes to the tap nearest the edge.
    let nearest = if phase < PHASES / 2 { MIDDLE_TAP } else { MIDDLE_TAP + 1 };
    kernel[nearest] += UNIT - total;
    kernel
}

/// An impulse with nothing above the cutoff. `time` is in samples from its middle.
const fn sinc(time: f64) -> f64 {
    let sine = cosine(PI * CUTOFF * time - PI / 2.0);
    sine / (PI * time)
}

const fn blackman_window(time: f64) -> f64 {
    let angle = 2.0 * PI * time / EDGE_TAPS as f64;
    0.42 + 0.5 * cosine(angle) + 0.08 * cosine(2.0 * angle)
}

/// By its Taylor series, since `f64::cos` is not `const` and differs between platforms.
const fn cosine(angle: f64) -> f64 {
    const POWER_LIMIT: f64 = 40.0;
    let whole_turns = (angle / (2.0 * PI)) as i32;
    let angle = angle - 2.0 * PI * whole_turns as f64;
    let mut sum = 1.0;
    let mut term = 1.0;
    let mut power = 2.0;
    while power < POWER_LIMIT {
        term *= -angle * angle / (power * (power - 1.0));
        sum += term;
        power += 2.0;
    }
    sum
}

/// One frame's edges.
pub struct Edges {
    /// From each sample to the next, and on into the next frame.
    differences: [i32; SAMPLES_PER_FRAME + EDGE_TAPS],
    /// The running sum before the first of them.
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

    /// Moves the output by `change`, at a time within the frame.
    pub fn add(&mut self, time: u32, change: i32) {
        let sample = (time / SAMPLE) as usize;
        let phase = (time % SAMPLE) as usize * PHASES / SAMPLE as usize;
        let change = i32::from(change as i16);
        let differences = &mut self.differences[sample..][..EDGE_TAPS];
        for (difference, &weight) in differences.iter_mut().zip(&KERNELS[phase]) {
            *difference = difference.wrapping_add(change * i32::from(weight));
        }
    }

    /// Sums the frame's differences into `samples`, and leaves the rest in `tail`.
    pub fn finish(&self, samples: &mut Samples, tail: &mut [I32; EDGE_TAPS]) {
        let mut sum = self.start;
        for (sample, &difference) in samples.iter_mut().zip(&self.differences) {
            sum = sum.wrapping_add(difference);
            let level = (sum >> UNIT_BITS) as i16;
            *sample = [level, level];
        }
        *tail = std::array::from_fn(|tap| self.differences[SAMPLES_PER_FRAME + tap].into());
    }
}
