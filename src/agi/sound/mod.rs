//! Sound: a sequencer that reads notes, the devices that it drives, and their samples.

mod band_limit;
mod channel;
mod device;
mod playback;
mod port;
mod sampled;
mod samples;
mod sequencer;
#[cfg(test)]
mod tests;

pub use samples::{SAMPLE_RATE, SAMPLES_PER_FRAME, Samples};
