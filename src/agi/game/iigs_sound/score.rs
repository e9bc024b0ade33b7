//! Writing any number of keys as the notes of the PC's three voices.

use crate::agi::game::bytes::WORD_SIZE;

const VOICES: usize = 3;
/// A sound starts with the offset of each voice's notes, and of the noise's.
const HEADER_SIZE: usize = (VOICES + 1) * WORD_SIZE;
const END_OF_VOICE: [u8; 2] = [0xFF; 2];
const LONGEST_NOTE: usize = 0xFFFE;
/// Offsets have 16 bits. A voice that has this many bytes stays silent, which leaves room for its rests.
const MAX_VOICE_SIZE: usize = 20_000;

/// The lowest key that the chip can play, A at 110 Hz, and the divisors of the octave from there.
const LOWEST_PITCH: u8 = 45;
const DIVISORS: [u16; 12] = [1017, 960, 906, 855, 807, 762, 719, 679, 641, 605, 571, 539];
const LOUDEST_VELOCITY: u8 = 127;
/// The velocities that share one step of attenuation.
const VELOCITIES_A_STEP: u8 = 16;
const SILENT: u8 = 15;

/// The chip's commands for the first voice, and what each further voice adds to them.
const TONE_COMMAND: u8 = 0x80;
const ATTENUATION_COMMAND: u8 = 0x90;
const NEXT_VOICE: u8 = 0x20;
/// How many of a divisor's bits go in its command.
const FINE_BITS: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key {
    pub channel: u8,
    pub pitch: u8,
}

#[derive(Clone, Copy)]
struct HeldKey {
    key: Key,
    attenuation: u8,
}

#[derive(Default)]
struct Voice {
    notes: Vec<u8>,
    held: Option<HeldKey>,
    /// The tick at which its notes so far end.
    written_to: usize,
}

#[derive(Default)]
pub struct Score {
    voices: [Voice; VOICES],
    tick: usize,
}

impl Score {
    pub fn wait(&mut self, ticks: usize) {
        self.tick += ticks;
    }

    /// The key takes the first free voice, or else the one that has sounded longest.
    pub fn press(&mut self, key: Key, velocity: u8) {
        self.release(key);
        let with_room =
            self.voices.iter().enumerate().filter(|(_, voice)| voice.notes.len() < MAX_VOICE_SIZE);
        let Some((number, _)) = with_room.min_by_key(|(_, voice)| voice.held.map(|_| voice.written_to))
        else {
            return;
        };
        let attenuation = LOUDEST_VELOCITY.saturating_sub(velocity) / VELOCITIES_A_STEP;
        self.write_up_to_now(number);
        self.voices[number].held = Some(HeldKey { key, attenuation });
    }

    pub fn release(&mut self, key: Key) {
        if let Some(number) =
            self.voices.iter().position(|voice| voice.held.is_some_and(|held| held.key == key))
        {
            self.write_up_to_now(number);
            self.voices[number].held = None;
        }
    }

    /// Writes the note or the rest that a voice has had since it last changed.
    fn write_up_to_now(&mut self, number: usize) {
        let voice = &mut self.voices[number];
        let divisor = voice.held.map_or(0, |held| divisor(held.key.pitch));
        let attenuation = voice.held.map_or(SILENT, |held| held.attenuation);
        let register = NEXT_VOICE * number as u8;
        let coarse = (divisor >> FINE_BITS) as u8;
        let fine = (divisor % (1 << FINE_BITS)) as u8;
        while voice.written_to < self.tick {
            let duration = (self.tick - voice.written_to).min(LONGEST_NOTE);
            voice.notes.extend((duration as u16).to_le_bytes());
            voice.notes.extend([
                coarse,
                TONE_COMMAND | register | fine,
                ATTENUATION_COMMAND | register | attenuation,
            ]);
            voice.written_to += duration;
        }
    }

    /// The sound resource. Every voice lasts to the end, since the speaker plays only the first.
    pub fn finish(mut self) -> Vec<u8> {
        let mut offsets = Vec::new();
        let mut notes = Vec::new();
        for number in 0..=VOICES {
            offsets.extend(((HEADER_SIZE + notes.len()) as u16).to_le_bytes());
            if number < VOICES {
                self.write_up_to_now(number);
                notes.append(&mut self.voices[number].notes);
            }
            notes.extend(END_OF_VOICE);
        }
        [offsets, notes].concat()
    }
}

/// A key that is too low for the chip is raised by octaves.
fn divisor(pitch: u8) -> u16 {
    let from_lowest = i32::from(pitch) - i32::from(LOWEST_PITCH);
    let keys_an_octave = DIVISORS.len() as i32;
    let octave = from_lowest.div_euclid(keys_an_octave).max(0);
    let lowest = u32::from(DIVISORS[from_lowest.rem_euclid(keys_an_octave) as usize]);
    let half = (1 << octave) / 2;
    ((lowest + half) >> octave).max(1) as u16
}
