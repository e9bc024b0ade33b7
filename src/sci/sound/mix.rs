//! The rate at which all sound is made.

pub const SAMPLE_RATE: u32 = 44_100;
pub const TICK_RATE: u32 = 60;
pub const SAMPLES_PER_TICK: usize = (SAMPLE_RATE / TICK_RATE) as usize;

/// A tick's sound, as it is being mixed.
pub type Mix = [i32; SAMPLES_PER_TICK];
