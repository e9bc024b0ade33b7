//! ZSCII, the Z-machine's characters, and the alphabets in which its text is packed.

use crate::zmachine::file::{StoryFile, header};

pub const DELETE: u8 = 8;
pub const NEWLINE: u8 = 13;
pub const ESCAPE: u8 = 27;
pub const UP: u8 = 129;
pub const DOWN: u8 = 130;
pub const LEFT: u8 = 131;
pub const RIGHT: u8 = 132;
pub const F1: u8 = 133;
const FIRST_EXTRA: u8 = 155;
const LAST_EXTRA: u8 = 251;
/// Gaps of version 6, which some other stories print.
const TAB: u16 = 9;
const SENTENCE_SPACE: u16 = 11;

const DEFAULT_EXTRAS: &str = "äöüÄÖÜß»«ëïÿËÏáéíóúýÁÉÍÓÚÝàèìòùÀÈÌÒÙâêîôûÂÊÎÔÛåÅøØãñõÃÑÕæÆçÇþðÞÐ£œŒ¡¿";

pub const ALPHABET_SIZE: usize = 26;
type Alphabet = [u8; ALPHABET_SIZE];
const SMALL: &Alphabet = b"abcdefghijklmnopqrstuvwxyz";
const CAPITALS: &Alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The first place is that of the escape to ten bits.
const SIGNS: &Alphabet = b" \r0123456789.,!?_#'\"/\\-:()";
const VERSION_1_SIGNS: &Alphabet = b" 0123456789.,!?_#'\"/\\<-:()";

/// A story's own characters.
pub struct Characters {
    pub alphabets: [Alphabet; 3],
    /// From [`FIRST_EXTRA`] up.
    extras: Vec<char>,
}

/// Text from a story never holds a command for a terminal.
pub fn printable(code: u16) -> char {
    let reorders = |character: char| matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    char::from_u32(code.into()).filter(|&it| !it.is_control() && !reorders(it)).unwrap_or('?')
}

fn own_extras(file: &StoryFile) -> Option<Vec<char>> {
    let extension = Some(file.address(header::EXTENSION)).filter(|&at| at != 0 && file.version >= 5)?;
    let has_word = file.address(extension) >= header::UNICODE_TABLE_WORD;
    let table =
        Some(file.address(extension + 2 * header::UNICODE_TABLE_WORD)).filter(|&at| has_word && at != 0)?;
    let count = file.byte(table).min(LAST_EXTRA - FIRST_EXTRA + 1);
    Some((0..count.into()).map(|place: usize| printable(file.word(table + 1 + 2 * place))).collect())
}

impl Characters {
    pub fn of(file: &StoryFile) -> Self {
        let mut alphabets = [*SMALL, *CAPITALS, if file.version == 1 { *VERSION_1_SIGNS } else { *SIGNS }];
        let table = file.address(header::ALPHABETS);
        if file.version >= 5 && table != 0 {
            for (at, letter) in (table..).zip(alphabets.as_flattened_mut()) {
                *letter = file.byte(at);
            }
            let [.., signs] = &mut alphabets;
            signs[..2].copy_from_slice(&SIGNS[..2]);
        }
        Self { alphabets, extras: own_extras(file).unwrap_or_else(|| DEFAULT_EXTRAS.chars().collect()) }
    }

    /// `None` for a code that prints nothing.
    #[inline]
    pub fn decode(&self, code: u16) -> Option<char> {
        match code {
            32..=126 => Some(char::from(code as u8)),
            0 => None,
            TAB | SENTENCE_SPACE => Some(' '),
            _ if code == NEWLINE.into() => Some('\n'),
            _ => {
                let place = usize::from(code.wrapping_sub(FIRST_EXTRA.into()));
                Some(self.extras.get(place).copied().unwrap_or('?'))
            }
        }
    }

    pub fn encode(&self, character: char) -> Option<u8> {
        match character {
            ' '..='~' => Some(character as u8),
            '\n' => Some(NEWLINE),
            _ => self
                .extras
                .iter()
                .position(|&extra| extra == character)
                .map(|place| FIRST_EXTRA + place as u8),
        }
    }

    /// As a typed line is given to the story: in small letters, and with the plain forms of a phone's quotes.
    pub fn encode_typed(&self, character: char) -> u8 {
        let plain = match character {
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            _ if character.is_whitespace() => ' ',
            _ => character,
        };
        let small = character.to_lowercase().next().and_then(|small| self.encode(small));
        small.filter(|&code| code != NEWLINE).or_else(|| self.encode(plain)).unwrap_or(b'?')
    }

    pub fn extras(&self) -> &[char] {
        &self.extras
    }
}
