//! The Apple IIgs's sounds, which become notes in the PC's format as the game loads.
//!
//! | First word | Then |
//! | --- | --- |
//! | 1 | The rest of a header of 54 bytes, with the length at offset 8; then levels of 8 bits, 8,000 a second |
//! | 2 | MIDI events, each after a byte of ticks to wait, up to a `FC` |

mod midi;
mod score;

use score::Score;

use super::bytes::{WORD_SIZE, word_at};
use super::kind::Kind;
use super::payload::Payloads;

/// Of a sample.
pub const LEVELS_A_SECOND: usize = 8000;
pub const TICKS_A_SECOND: usize = 60;

const SAMPLE: usize = 1;
const MUSIC: usize = 2;
const SAMPLE_LENGTH_AT: usize = 8;
const SAMPLE_HEADER_SIZE: usize = 54;
/// The sound chip stops at this level.
const END_OF_SAMPLE: u8 = 0;

pub enum IigsSound<'a> {
    /// Its levels, of which 128 is silence.
    Sample(&'a [u8]),
    /// Its events.
    Music(&'a [u8]),
}

impl<'a> IigsSound<'a> {
    /// No sound of a PC starts so, since its first word leads past a header of eight bytes.
    pub fn parse(sound: &'a [u8]) -> Option<Self> {
        match word_at(sound, 0)? {
            SAMPLE => {
                let levels = sound.get(SAMPLE_HEADER_SIZE..)?;
                Some(Self::Sample(levels.strip_suffix(&[END_OF_SAMPLE]).unwrap_or(levels)))
            }
            MUSIC => Some(Self::Music(&sound[WORD_SIZE..])),
            _ => None,
        }
    }

    /// Whether a sample is as long as it says, or music comes to its end mark.
    pub fn is_whole(sound: &'a [u8]) -> bool {
        match Self::parse(sound) {
            Some(Self::Sample(levels)) => {
                let stated = word_at(sound, SAMPLE_LENGTH_AT).unwrap_or(0);
                stated > 0 && stated.abs_diff(levels.len()) <= size_of_val(&END_OF_SAMPLE)
            }
            Some(Self::Music(events)) => midi::play(events, &mut Score::default()),
            None => false,
        }
    }

    fn notes(&self) -> Vec<u8> {
        let mut score = Score::default();
        match *self {
            Self::Sample(levels) => score.wait(ticks_of_sample(levels)),
            Self::Music(events) => _ = midi::play(events, &mut score),
        }
        score.finish()
    }
}

pub fn ticks_of_sample(levels: &[u8]) -> usize {
    (levels.len() * TICKS_A_SECOND).div_ceil(LEVELS_A_SECOND)
}

/// By number, the notes of each sound that is in one of the IIgs's formats.
pub(super) fn all_notes(payloads: &Payloads) -> Vec<Option<Vec<u8>>> {
    let notes = |number| Some(IigsSound::parse(&payloads.get(Kind::Sound, number)?.bytes)?.notes());
    (0..=u8::MAX).map(notes).collect()
}
