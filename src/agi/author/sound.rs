//! Compiles notes into a sound resource.

use super::{Error, source, word};

const NOISE: u8 = 3;
const SILENT: u8 = 15;
/// The chip's divisors for C2 to B2, times 16. Each octave up halves them.
const OCTAVE_2: [u32; 12] =
    [27364, 25828, 24379, 23010, 21719, 20500, 19349, 18263, 17238, 16271, 15358, 14496];

struct Score {
    channels: [Vec<u8>; 4],
    channel: u8,
    /// Ticks in a length of 1.
    unit: i32,
    length: i32,
    attenuation: u8,
}

pub fn compile(file: &str, text: &str) -> Result<Vec<u8>, Error> {
    let mut score = Score { channels: Default::default(), channel: 0, unit: 1, length: 1, attenuation: 0 };
    source::each_statement(file, text, |statement| score.read(statement))?;
    let mut resource = vec![0; 8];
    for (number, events) in score.channels.iter().enumerate() {
        let offset = word(resource.len()).map_err(|cause| Error::in_file(file, cause))?;
        resource[2 * number..][..2].copy_from_slice(&offset);
        resource.extend(events);
        resource.extend([0xFF, 0xFF]);
    }
    Ok(resource)
}

impl Score {
    fn read(&mut self, statement: &str) -> Result<(), String> {
        let mut words = statement.split_whitespace();
        while let Some(word) = words.next() {
            let mut operand = |range| source::number(words.next().unwrap_or(""), range);
            match word {
                "|" => {}
                "voice" => self.channel = operand(0..=2)? as u8,
                "noise" => self.channel = NOISE,
                "unit" => self.unit = operand(1..=600)?,
                "attenuation" => self.attenuation = operand(0..=15)? as u8,
                note => self.note(note)?,
            }
        }
        Ok(())
    }

    fn note(&mut self, note: &str) -> Result<(), String> {
        let pitch = match note.split_once(':') {
            Some((pitch, length)) => {
                self.length = source::number(length, 1..=0xFFFE)?;
                pitch
            }
            None => note,
        };
        let (tone, attenuation) = match pitch {
            "r" => (0, SILENT),
            _ if self.channel == NOISE => (noise(pitch)?, self.attenuation),
            _ => (divisor(pitch)?, self.attenuation),
        };
        let ticks = u16::try_from(self.unit * self.length).ok().filter(|&ticks| ticks != 0xFFFF);
        let register = 0x80 | self.channel << 5;
        let events = &mut self.channels[usize::from(self.channel)];
        events.extend(ticks.ok_or("a note lasts 65,534 ticks at most")?.to_le_bytes());
        events.extend([(tone >> 4) as u8, register | (tone & 15) as u8, register | 0x10 | attenuation]);
        Ok(())
    }
}

fn noise(name: &str) -> Result<u32, String> {
    match (name.strip_prefix("white"), name.strip_prefix("periodic")) {
        (Some(rate), _) => Ok(4 | source::number(rate, 0..=3)? as u32),
        (_, Some(rate)) => Ok(source::number(rate, 0..=3)? as u32),
        _ => Err(format!("`{name}` is not a noise: use white0 to white3, periodic0 to periodic3, or r")),
    }
}

fn divisor(name: &str) -> Result<u32, String> {
    if let Some(raw) = name.strip_prefix('n') {
        return Ok(source::number(raw, 0..=1023)? as u32);
    }
    let unknown = || format!("`{name}` is not a note such as c4, f#5, bb3 or r");
    let (letter, shift, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return Err(unknown()),
    };
    let step = b"c.d.ef.g.a.b".iter().position(|&step| step == letter.to_ascii_lowercase() && step != b'.');
    let (step, octave) = step.zip(char::from(octave).to_digit(10)).ok_or_else(unknown)?;
    let semitones = 12 * (octave as i32 - 2) + step as i32 + shift;
    if semitones < 9 {
        return Err(format!("`{name}` is below a2, the chip's lowest note"));
    }
    Ok(((OCTAVE_2[semitones as usize % 12] >> (semitones / 12)) + 8) / 16)
}
