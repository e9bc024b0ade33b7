//! Packed text: three Z-characters of five bits to a word.

use super::fault::Fault;
use super::memory::Memory;
use super::zscii::{ALPHABET_SIZE, Characters, NEWLINE};
use crate::zmachine::file::header;

const LAST_WORD: u16 = 0x8000;
const FIRST_LETTER: u8 = 6;
const SIGNS: usize = 2;
/// Among the signs, this is followed by the two halves of a ZSCII code.
const ESCAPE: u8 = FIRST_LETTER;
const PADDING: u8 = 5;
const ABBREVIATIONS_IN_SET: usize = 32;
/// Inform's string variables are abbreviations that may use others.
const DEEPEST_ABBREVIATION: u8 = 2;
/// The most words that one text may unpack, with those of its abbreviations.
const MOST_WORDS: usize = 16_384;
/// How many times its own length abbreviations may make of a name, or of a dictionary's word.
const MOST_EXPANSION: usize = 16;

/// A word as a dictionary holds it. Up to version 3 only the first two count, and the third is zero.
pub type PackedWord = [u16; 3];

#[derive(Clone, Copy)]
enum Pending {
    Nothing,
    Abbreviation { set: u8 },
    HighHalf,
    LowHalf { high: u8 },
}

/// Where the unpacking of one text stands.
struct Shifts {
    alphabet: usize,
    /// The alphabet to return to, which only versions 1 and 2 can change.
    locked: usize,
    pending: Pending,
}

pub struct Unpacker<'a> {
    memory: &'a Memory,
    characters: &'a Characters,
    out: &'a mut Vec<u16>,
    words_read: usize,
    most_words: usize,
}

impl<'a> Unpacker<'a> {
    /// It adds ZSCII to `out`.
    pub fn new(memory: &'a Memory, characters: &'a Characters, out: &'a mut Vec<u16>) -> Self {
        Self { memory, characters, out, words_read: 0, most_words: MOST_WORDS }
    }

    /// The result is the address that follows the text.
    pub fn unpack(&mut self, address: usize) -> Result<usize, Fault> {
        self.unpack_nested(address, usize::MAX, 0)
    }

    /// For text of a known length in words, which may lack the mark of its end.
    pub fn unpack_at_most(&mut self, address: usize, words: usize) -> Result<usize, Fault> {
        self.most_words = self.most_words.min(words * MOST_EXPANSION);
        self.unpack_nested(address, words, 0)
    }

    /// How much has been read, as a measure of work.
    pub fn words_read(&self) -> usize {
        self.words_read
    }

    fn unpack_nested(&mut self, mut address: usize, words: usize, depth: u8) -> Result<usize, Fault> {
        let mut shifts = Shifts { alphabet: 0, locked: 0, pending: Pending::Nothing };
        for _ in 0..words {
            if self.words_read >= self.most_words {
                return Err(Fault::EndlessText);
            }
            self.words_read += 1;
            let word = self.memory.word(address);
            address += 2;
            for shift in [10, 5, 0] {
                self.take((word >> shift) as u8 & 0x1F, &mut shifts, depth)?;
            }
            if word & LAST_WORD != 0 {
                break;
            }
        }
        Ok(address)
    }

    #[inline(always)]
    fn take(&mut self, code: u8, shifts: &mut Shifts, depth: u8) -> Result<(), Fault> {
        match std::mem::replace(&mut shifts.pending, Pending::Nothing) {
            Pending::Nothing => self.take_plain(code, shifts),
            Pending::HighHalf => shifts.pending = Pending::LowHalf { high: code },
            Pending::LowHalf { high } => self.out.push((u16::from(high) << 5) | u16::from(code)),
            Pending::Abbreviation { .. } if depth >= DEEPEST_ABBREVIATION => {}
            Pending::Abbreviation { set } => {
                let number = ABBREVIATIONS_IN_SET * usize::from(set) + usize::from(code);
                let entry = self.memory.address(header::ABBREVIATIONS) + 2 * number;
                self.unpack_nested(2 * self.memory.address(entry), usize::MAX, depth + 1)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn take_plain(&mut self, code: u8, shifts: &mut Shifts) {
        let version = self.memory.version;
        let alphabet = std::mem::replace(&mut shifts.alphabet, shifts.locked);
        match code {
            ESCAPE if alphabet == SIGNS => shifts.pending = Pending::HighHalf,
            FIRST_LETTER.. => {
                let place = usize::from(code - FIRST_LETTER) % ALPHABET_SIZE;
                self.out.push(self.characters.alphabets[alphabet][place].into());
            }
            0 => self.out.push(b' '.into()),
            1 if version == 1 => self.out.push(NEWLINE.into()),
            1 => shifts.pending = Pending::Abbreviation { set: 0 },
            2 | 3 if version >= 3 => shifts.pending = Pending::Abbreviation { set: code - 1 },
            _ => {
                let steps = 1 + usize::from(code % 2);
                shifts.alphabet = (shifts.locked + steps) % 3;
                if version <= 2 && code >= 4 {
                    shifts.locked = shifts.alphabet;
                }
            }
        }
    }
}

/// The words that a dictionary's entries start with.
pub fn dictionary_words(version: u8) -> usize {
    if version <= 3 { 2 } else { 3 }
}

/// The Z-characters for one ZSCII code.
fn spell(code: u8, version: u8, characters: &Characters, out: &mut impl FnMut(u8)) {
    let shift_to = |alphabet: usize| alphabet as u8 + if version <= 2 { 1 } else { 3 };
    let letters = characters.alphabets.as_flattened();
    match letters.iter().position(|&letter| letter == code) {
        _ if code == b' ' => out(0),
        Some(place) => {
            if place >= ALPHABET_SIZE {
                out(shift_to(place / ALPHABET_SIZE));
            }
            out(FIRST_LETTER + (place % ALPHABET_SIZE) as u8);
        }
        None => [shift_to(SIGNS), ESCAPE, code >> 5, code & 0x1F].into_iter().for_each(out),
    }
}

/// As much of some ZSCII as a dictionary holds of a word.
pub fn pack(word: &[u8], version: u8, characters: &Characters) -> PackedWord {
    let mut codes = [[PADDING; 3]; 3];
    let mut places = codes.as_flattened_mut().iter_mut();
    for &code in word.iter().take(places.len()) {
        spell(code, version, characters, &mut |spelt| {
            places.next().into_iter().for_each(|place| *place = spelt)
        });
    }
    let mut packed = codes.map(|triple| triple.iter().fold(0, |word, &code| (word << 5) | u16::from(code)));
    let length = dictionary_words(version);
    packed[length - 1] |= LAST_WORD;
    packed[length..].fill(0);
    packed
}
