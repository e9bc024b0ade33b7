//! Sampled sound: where SCI1.1 keeps its effects and speech, and how they are encoded.

use super::bytes::{self, byte, long, size, triple, word};
use super::message::Subject;
use super::resources::{Kind, Resources};
use crate::files::folder::Folder;
use crate::files::limits::MIB;

/// The speech of a game on a compact disc is held in memory.
const LARGEST_VOLUME: usize = 512 * MIB;
/// The map that lists effects by number. The others list a room's speech.
pub const EFFECTS: u16 = 0xFFFF;

#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Unsigned8,
    Signed16,
    /// Two steps in a byte.
    Steps8,
    Steps16,
}

#[derive(Clone, Copy)]
pub struct Sample<'a> {
    /// In Hz.
    pub rate: u32,
    pub encoding: Encoding,
    pub bytes: &'a [u8],
}

/// A line of speech.
pub struct Speech<'a> {
    pub sample: Option<Sample<'a>>,
    /// Pairs of words: a tick, and the shape of the mouth from then on.
    pub lips: &'a [u8],
}

#[derive(Default)]
pub struct Recordings {
    speech: Vec<u8>,
    effects: Option<Vec<u8>>,
}

impl<'a> Sample<'a> {
    /// From the header that Sierra called SOL.
    fn read(stored: &'a [u8]) -> Option<Self> {
        const IS_STEPPED: u8 = 1;
        const IS_WIDE: u8 = 4;
        let header_size = usize::from(byte(stored, 1));
        let length = if header_size < 11 { size(stored, 9) } else { long(stored, 9) };
        let encoding = match byte(stored, 8) & (IS_STEPPED | IS_WIDE) {
            0 => Encoding::Unsigned8,
            IS_STEPPED => Encoding::Steps8,
            IS_WIDE => Encoding::Signed16,
            _ => Encoding::Steps16,
        };
        let sample = Self {
            rate: word(stored, 6).into(),
            encoding,
            bytes: bytes::part(stored, 2 + header_size, length),
        };
        (bytes::part(stored, 2, 3) == b"SOL" && sample.rate != 0).then_some(sample)
    }

    pub fn len(self) -> usize {
        match self.encoding {
            Encoding::Unsigned8 | Encoding::Steps16 => self.bytes.len(),
            Encoding::Signed16 => self.bytes.len() / 2,
            Encoding::Steps8 => self.bytes.len() * 2,
        }
    }

    /// One level, given the one before.
    pub fn level(self, place: usize, before: i16) -> i16 {
        const SMALL_STEPS: [i16; 8] = [0, 1, 2, 3, 6, 10, 15, 21];
        match self.encoding {
            Encoding::Unsigned8 => (i16::from(byte(self.bytes, place)) - 128) << 8,
            Encoding::Signed16 => word(self.bytes, place.saturating_mul(2)) as i16,
            Encoding::Steps8 => {
                let code = byte(self.bytes, place / 2) >> (4 - 4 * (place % 2)) & 0xF;
                let step = SMALL_STEPS[usize::from(code & 7)] << 8;
                before.saturating_add(if code & 8 == 0 { step } else { -step })
            }
            Encoding::Steps16 => {
                let code = byte(self.bytes, place);
                let step = wide_step(code & 0x7F);
                before.saturating_add(if code & 0x80 == 0 { step } else { -step })
            }
        }
    }
}

/// The steps rise in straight stretches.
fn wide_step(code: u8) -> i16 {
    let code = i16::from(code);
    match code {
        ..=2 => 8 * code,
        3..=33 => 0x10 * (code - 1),
        34..=97 => 0x200 + 8 * (code - 33),
        98..=113 => 0x400 + 0x40 * (code - 97),
        114..=121 => 0x800 + 0x100 * (code - 113),
        122..=125 => 0x1000 + 0x400 * (code - 121),
        _ => 0x2000 + 0x1000 * (code - 125),
    }
}

impl Recordings {
    pub fn read(folder: &Folder) -> Self {
        Self {
            speech: folder.optional("RESOURCE.AUD", LARGEST_VOLUME).unwrap_or_default(),
            effects: folder.optional("RESOURCE.SFX", LARGEST_VOLUME),
        }
    }

    pub fn effect<'a>(&'a self, resources: &'a Resources, number: u16) -> Option<Sample<'a>> {
        if let Some(loose) = resources.get(Kind::Audio, number) {
            return Sample::read(loose);
        }
        let (entries, _) = resources.get(Kind::AudioMap, EFFECTS)?.as_chunks::<5>();
        let place = entries.iter().position(|entry| word(entry, 0) == number)?;
        let offset = entries[..=place].iter().map(|entry| triple(entry, 2)).fold(0, usize::saturating_add);
        Sample::read(bytes::tail(self.effects.as_ref().unwrap_or(&self.speech), offset))
    }

    pub fn speech<'a>(&'a self, resources: &Resources, room: u16, wanted: Subject) -> Option<Speech<'a>> {
        const HAS_LIPS: u8 = 0x80;
        const HAS_PORTRAIT: u8 = 0x40;
        const END: Subject = [0xFF; 4];
        let map = resources.get(Kind::AudioMap, room)?;
        let mut offset = long(map, 0);
        let mut entry = bytes::tail(map, 4);
        while let Some(&[noun, verb, condition, flags]) =
            entry.first_chunk().filter(|&&subject| subject != END)
        {
            offset = offset.saturating_add(triple(entry, 4));
            entry = bytes::tail(entry, 7);
            let [lips_size, portrait_size] = [HAS_LIPS, HAS_PORTRAIT].map(|flag| {
                if flags & flag == 0 { 0 } else { entry.split_off(..2).map_or(0, |length| size(length, 0)) }
            });
            if [noun, verb, condition, flags & !(HAS_LIPS | HAS_PORTRAIT)] == wanted {
                let stored = bytes::tail(&self.speech, offset);
                let lips = bytes::part(stored, 0, lips_size);
                return Some(Speech {
                    sample: Sample::read(bytes::tail(stored, lips_size + portrait_size)),
                    lips: bytes::tail(lips, 2 + usize::from(byte(lips, 1))),
                });
            }
        }
        None
    }
}
