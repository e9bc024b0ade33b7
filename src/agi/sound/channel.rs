//! One channel of a sound: its stream of notes, and the envelope of the note that plays.

use zerocopy::FromZeros;

use super::port::{LOW_DATA, NOISE, SILENT};
use crate::agi::game::word_at;
use crate::agi::state::Channel;

/// A note is a duration in ticks, and then the three bytes of a [`Note`].
const NOTE_SIZE: usize = 5;
const DURATION_SIZE: usize = 2;
/// In place of a duration.
const END_OF_CHANNEL: usize = 0xFFFF;

/// What each tick of a note adds to its attenuation. The last value stays.
const ENVELOPE: [i8; 67] = [
    -2, -3, -2, -1, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6,
    6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 11, 11, 11, 11, 11, 11, 12, 12, 12, 12,
    12, 12, 13,
];
const NO_ENVELOPE: u8 = 0;
const FIRST_ENVELOPE_STEP: u8 = 1;

/// A note's three bytes after its duration. Each is a command for the chip.
#[derive(Clone, Copy)]
pub struct Note {
    /// The high bits of the tone.
    pub coarse: u8,
    /// The low bits of the tone.
    pub fine: u8,
    /// The attenuation.
    pub control: u8,
}

impl Channel {
    /// A channel whose first note is due on the next tick. A sound starts with each channel's offset.
    pub(super) fn at_start(notes: &[u8], number: usize) -> Self {
        let first_note = word_at(notes, number * size_of::<u16>()).map_or(u16::MAX, |offset| offset as u16);
        Self { active: true, next: first_note.into(), countdown: 1.into(), ..Self::new_zeroed() }
    }

    /// The next note, if its time has come. A stream that is cut short ends there.
    pub(super) fn advance(&mut self, notes: &[u8], number: usize) -> Option<Note> {
        self.countdown.set(self.countdown.get().wrapping_sub(1));
        if self.countdown != 0 {
            return None;
        }
        let at = usize::from(self.next);
        let duration = word_at(notes, at).filter(|&duration| duration != END_OF_CHANNEL);
        let commands = notes.get(at + DURATION_SIZE..at + NOTE_SIZE);
        let (Some(duration), Some(&[coarse, fine, control])) = (duration, commands) else {
            self.active = false;
            self.attenuation = SILENT;
            return None;
        };
        self.next.set(at as u16 + NOTE_SIZE as u16);
        self.countdown.set(duration as u16);
        self.attenuation = control & LOW_DATA;
        if number != NOISE {
            self.envelope_step = FIRST_ENVELOPE_STEP;
        }
        Some(Note { coarse, fine, control })
    }

    /// Whether the last step was one of the envelope's own. The noise has none.
    pub(super) fn is_in_envelope(&self) -> bool {
        self.envelope_step != NO_ENVELOPE
    }

    /// Takes a step of the envelope, and gives this tick's attenuation.
    pub(super) fn step_envelope(&mut self) -> u8 {
        if self.attenuation == SILENT || self.envelope_step == NO_ENVELOPE {
            return self.attenuation;
        }
        if let Some(&change) = ENVELOPE.get(usize::from(self.envelope_step - FIRST_ENVELOPE_STEP)) {
            self.envelope_step += 1;
            self.enveloped = self.attenuation.saturating_add_signed(change).min(SILENT);
        } else {
            self.envelope_step = NO_ENVELOPE;
            self.attenuation = self.enveloped;
        }
        self.enveloped
    }
}
