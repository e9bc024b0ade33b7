//! Sound: a sequencer that reads notes, the devices that it drives, and their samples.

mod band_limit;
mod device;
mod sequencer;
#[cfg(test)]
mod tests;

use crate::agi::game::{Game, Kind};
use crate::agi::state::{Memory, Rules, Sound, flag, var};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;
/// Stereo samples in each frame.
pub const SAMPLES_PER_FRAME: usize = 735;

/// One frame's samples, left and right.
pub type Samples = [[i16; 2]; SAMPLES_PER_FRAME];

impl Sound {
    /// Ends whatever plays, then starts a sound. One that is missing ends on its first tick.
    pub fn start(&mut self, game: &Game, number: u8, done_flag: u8, memory: &mut Memory) {
        self.stop(memory);
        memory.flags.reset(done_flag);
        self.sequencer.start(number, game.resource(Kind::Sound, number).unwrap_or_default(), done_flag);
    }

    /// Silences the sound that plays, if any, and sets its flag.
    pub fn stop(&mut self, memory: &mut Memory) {
        if self.sequencer.playing {
            memory.flags.set(self.sequencer.flag);
            self.sequencer.stop(&mut self.synth);
        }
    }

    /// The timer's tick, sixty times a second.
    pub fn tick(&mut self, game: &Game, rules: &Rules, memory: &mut Memory, volume_inverted: bool) {
        if !self.sequencer.playing {
            return;
        }
        let notes = game.resource(Kind::Sound, self.sequencer.sound).unwrap_or_default();
        let added = memory[var::ATTENUATION];
        let added = if volume_inverted && !rules.exact() { 15u8.saturating_sub(added) } else { added };
        if !(memory.flags.get(flag::SOUND_ON) && self.sequencer.tick(notes, rules, added, &mut self.synth)) {
            self.stop(memory);
        }
    }
}
