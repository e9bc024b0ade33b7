//! Sound as a game's logic sees it: starting, stopping, the volume, and the flag that marks the end.

use super::port::SILENT;
use super::sampled;
use super::samples::Samples;
use crate::agi::game::Game;
use crate::agi::state::{Memory, Rules, Sound, flag, var};

impl Sound {
    /// Ends whatever plays, then starts a sound. One that is missing ends on its first tick.
    pub fn start(&mut self, game: &Game, number: u8, done_flag: u8, memory: &mut Memory) {
        self.stop(memory);
        memory.flags.reset(done_flag);
        self.sequencer.start(number, game.notes(number), done_flag);
    }

    /// Silences the sound that plays, if any, and sets its flag.
    pub fn stop(&mut self, memory: &mut Memory) {
        if self.sequencer.playing {
            memory.flags.set(self.sequencer.flag);
            self.sequencer.stop(&mut self.synth);
        }
    }

    /// The timer's tick, sixty times a second. `volume_inverted` is for a game that takes the attenuation
    /// variable for a volume.
    pub fn tick(&mut self, game: &Game, rules: &Rules, memory: &mut Memory, volume_inverted: bool) {
        if !self.sequencer.playing {
            return;
        }
        if !memory.flags.get(flag::SOUND_ON) {
            self.stop(memory);
            return;
        }
        let mut added = memory[var::ATTENUATION];
        if volume_inverted && !rules.exact() {
            added = SILENT.saturating_sub(added);
        }
        let notes = game.notes(self.sequencer.sound);
        let goes_on = self.sequencer.tick(notes, rules, added, &mut self.synth);
        if !goes_on {
            self.stop(memory);
        }
    }

    /// Makes one frame's samples.
    pub fn render(&mut self, game: &Game, rules: &Rules, samples: &mut Samples) {
        self.synth.render(rules, samples);
        // The first channel holds the rest that times a recording, once it has taken its first note.
        let [timer, ..] = &self.sequencer.channels;
        if self.sequencer.playing
            && timer.attenuation == SILENT
            && let Some(levels) = game.sample(self.sequencer.sound)
        {
            sampled::mix(levels, timer.countdown.into(), samples);
        }
    }
}
