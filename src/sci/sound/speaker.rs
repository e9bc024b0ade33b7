//! The PC's speaker: one square wave, which plays the latest note.

use super::mix::{Mix, SAMPLE_RATE};
use crate::flat::{U16, U32, flat, offsets};
use crate::sci::game::Version;

const LEVEL: i32 = 2500;
/// In hertz, from C9.
const TOP_OCTAVE: [u32; 12] =
    [8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804];
/// The ticks of the PC's timer in a second.
const CLOCK: u32 = 1_193_182;
/// What SCI0's driver takes that for, so that it plays nearly a tone flat.
const SCI0_CLOCK: u32 = 1_331_000;
const TOP_OCTAVE_NUMBER: u8 = 10;
const NOTES: std::ops::Range<u8> = 24..120;

flat! {
    pub struct Speaker {
        /// The object of the song whose note it plays, or 0.
        song: U16,
        note: u8,
        phase: U32,
    }
}

offsets! {
    Speaker[7] { song: 0, note: 2, phase: 3 }
}

impl Speaker {
    pub fn note_on(&mut self, song: u16, note: u8) {
        if NOTES.contains(&note) {
            self.song.set(song);
            self.note = note;
        }
    }

    pub fn note_off(&mut self, song: u16, note: u8) {
        if self.note == note {
            self.release(song);
        }
    }

    pub fn release(&mut self, song: u16) {
        if self.song == song {
            self.song.set(0);
        }
    }

    pub fn render(&mut self, version: Version, mix: &mut Mix) {
        if self.song == 0 || !NOTES.contains(&self.note) {
            return;
        }
        let octaves_down = TOP_OCTAVE_NUMBER - self.note / 12;
        let hertz = (TOP_OCTAVE[usize::from(self.note % 12)] + (1 << octaves_down) / 2) >> octaves_down;
        let period = if version == Version::Sci0 { SCI0_CLOCK } else { CLOCK } / hertz;
        let step = ((u64::from(CLOCK) << u32::BITS) / (u64::from(period) * u64::from(SAMPLE_RATE))) as u32;
        let mut phase = self.phase.get();
        for sample in mix {
            *sample += if phase > u32::MAX / 2 { -LEVEL } else { LEVEL };
            phase = phase.wrapping_add(step);
        }
        self.phase.set(phase);
    }
}
