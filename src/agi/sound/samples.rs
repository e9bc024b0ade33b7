//! The form of the sound that a frame yields.

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;
/// Stereo samples in each frame.
pub const SAMPLES_PER_FRAME: usize = 735;

/// One frame's samples, left and right.
pub type Samples = [[i16; 2]; SAMPLES_PER_FRAME];
