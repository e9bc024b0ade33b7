//! Compiles notes into a sound resource.

use super::encoding::{WORD_SIZE, point_to_end};
use super::error::Error;
use super::source;

/// Three voices, and then the noise.
const CHANNELS: usize = 4;
const NOISE: u8 = 3;
/// The attenuation at which nothing is heard.
const SILENT: u8 = 15;
/// In place of a note's duration, it ends the channel.
const END: u16 = 0xFFFF;

/// A note holds bytes for the chip. One that selects a register is `1cca_dddd`: the channel, whether
/// it is the attenuation or the tone, and four bits of data.
const SELECT_REGISTER: u8 = 0x80;
const CHANNEL_SHIFT: u8 = 5;
const ATTENUATION_REGISTER: u8 = 0x10;
const DATA_BITS: u32 = 4;
const DATA_MASK: u32 = (1 << DATA_BITS) - 1;

/// The noise's tone is a rate, with this bit unless it is periodic.
const WHITE_NOISE: u32 = 4;
const MAX_NOISE_RATE: i32 = 3;
const MAX_DIVISOR: i32 = 1023;

const SEMITONES_IN_OCTAVE: i32 = 12;
/// The chip's divisors for C2 to B2, times [`DIVISOR_SCALE`]. Each octave up halves them.
const OCTAVE_2: [u32; SEMITONES_IN_OCTAVE as usize] =
    [27364, 25828, 24379, 23010, 21719, 20500, 19349, 18263, 17238, 16271, 15358, 14496];
const DIVISOR_SCALE: u32 = 16;
/// A2, in semitones above C2. Any lower note needs more than [`MAX_DIVISOR`].
const LOWEST_NOTE: i32 = 9;

pub fn compile(file: &str, text: &str) -> Result<Vec<u8>, Error> {
    let mut score = Score { channels: Default::default(), channel: 0, unit: 1, length: 1, attenuation: 0 };
    for statement in source::statements(text) {
        score.read(statement.text).map_err(|cause| Error::at(file, statement.line, cause))?;
    }
    score.encode().map_err(|cause| Error::in_file(file, cause))
}

/// The notes so far, and the settings for the next.
struct Score {
    channels: [Vec<u8>; CHANNELS],
    channel: u8,
    /// Ticks in a length of 1.
    unit: i32,
    length: i32,
    attenuation: u8,
}

impl Score {
    fn read(&mut self, statement: &str) -> Result<(), String> {
        let mut words = statement.split_whitespace();
        while let Some(word) = words.next() {
            let mut operand = || words.next().unwrap_or("");
            match word {
                // A bar line is only for the eye.
                "|" => {}
                "voice" => self.channel = source::byte(operand(), 0..=2)?,
                "noise" => self.channel = NOISE,
                "unit" => self.unit = source::number(operand(), 1..=600)?,
                "attenuation" => self.attenuation = source::byte(operand(), 0..=SILENT)?,
                note => self.read_note(note)?,
            }
        }
        Ok(())
    }

    /// Reads `pitch` or `pitch:length`.
    fn read_note(&mut self, note: &str) -> Result<(), String> {
        let pitch = match note.split_once(':') {
            Some((pitch, length)) => {
                self.length = source::number(length, 1..=i32::from(END) - 1)?;
                pitch
            }
            None => note,
        };
        if pitch == "r" {
            return self.add_note(0, SILENT);
        }
        let tone = if self.channel == NOISE { noise(pitch)? } else { divisor(pitch)? };
        self.add_note(tone, self.attenuation)
    }

    fn add_note(&mut self, tone: u32, attenuation: u8) -> Result<(), String> {
        let ticks = self.unit * self.length;
        if ticks >= i32::from(END) {
            return Err("a note lasts 65,534 ticks at most".into());
        }
        let register = SELECT_REGISTER | (self.channel << CHANNEL_SHIFT);
        let notes = &mut self.channels[usize::from(self.channel)];
        notes.extend((ticks as u16).to_le_bytes());
        notes.push((tone >> DATA_BITS) as u8);
        notes.push(register | (tone & DATA_MASK) as u8);
        notes.push(register | ATTENUATION_REGISTER | attenuation);
        Ok(())
    }

    /// The offset of each channel, and then the channels.
    fn encode(&self) -> Result<Vec<u8>, String> {
        let mut resource = vec![0; WORD_SIZE * CHANNELS];
        for (channel, notes) in self.channels.iter().enumerate() {
            point_to_end(&mut resource, WORD_SIZE * channel)?;
            resource.extend(notes);
            resource.extend(END.to_le_bytes());
        }
        Ok(resource)
    }
}

fn noise(name: &str) -> Result<u32, String> {
    if let Some(rate) = name.strip_prefix("white") {
        return Ok(WHITE_NOISE | source::number(rate, 0..=MAX_NOISE_RATE)? as u32);
    }
    if let Some(rate) = name.strip_prefix("periodic") {
        return Ok(source::number(rate, 0..=MAX_NOISE_RATE)? as u32);
    }
    Err(format!("`{name}` is not a noise: use white0 to white3, periodic0 to periodic3, or r"))
}

/// The chip's divisor for a note such as `f#5`, or a raw one such as `n254`.
fn divisor(name: &str) -> Result<u32, String> {
    if let Some(raw) = name.strip_prefix('n') {
        return Ok(source::number(raw, 0..=MAX_DIVISOR)? as u32);
    }
    let Some(semitones) = semitones_above_c2(name) else {
        return Err(format!("`{name}` is not a note such as c4, f#5, bb3 or r"));
    };
    if semitones < LOWEST_NOTE {
        return Err(format!("`{name}` is below a2, the chip's lowest note"));
    }
    let octaves_up = semitones / SEMITONES_IN_OCTAVE;
    let scaled = OCTAVE_2[(semitones % SEMITONES_IN_OCTAVE) as usize] >> octaves_up;
    Ok((scaled + DIVISOR_SCALE / 2) / DIVISOR_SCALE)
}

fn semitones_above_c2(name: &str) -> Option<i32> {
    let [letter, accidental @ .., octave] = name.as_bytes() else { return None };
    let above_c = match letter.to_ascii_lowercase() {
        b'c' => 0,
        b'd' => 2,
        b'e' => 4,
        b'f' => 5,
        b'g' => 7,
        b'a' => 9,
        b'b' => 11,
        _ => return None,
    };
    let shift = match accidental {
        b"" => 0,
        b"#" => 1,
        b"b" => -1,
        _ => return None,
    };
    let octave = char::from(*octave).to_digit(10)? as i32;
    Some(SEMITONES_IN_OCTAVE * (octave - 2) + above_c + shift)
}
