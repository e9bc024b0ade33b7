//! Playing an Apple IIgs's recorded sounds. Where one has got to follows from the ticks that it has left.

use super::samples::{SAMPLE_RATE, SAMPLES_PER_FRAME, Samples};
use crate::agi::game::iigs_sound::{LEVELS_A_SECOND, ticks_of_sample};

const SILENT_LEVEL: u8 = 128;
/// It makes a full swing as loud as three of the chip's voices.
const GAIN: i64 = 117;

/// Adds one frame of a recording to the samples.
pub fn mix(levels: &[u8], ticks_left: u16, samples: &mut Samples) {
    let Some(tick) = ticks_of_sample(levels).checked_sub(ticks_left.into()) else { return };
    let level = |at: i64| {
        i64::from(levels.get(at as usize).copied().unwrap_or(SILENT_LEVEL)) - i64::from(SILENT_LEVEL)
    };
    let rate = i64::from(SAMPLE_RATE);
    let first = (tick * SAMPLES_PER_FRAME) as i64;
    for (number, sample) in (first..).zip(samples) {
        // Each sample lies on the line between two levels.
        let position = number * LEVELS_A_SECOND as i64;
        let before = position / rate;
        let past = position % rate;
        let blend = level(before) * (rate - past) + level(before + 1) * past;
        let value = (blend * GAIN / rate) as i16;
        *sample = sample.map(|side| side.saturating_add(value));
    }
}
