//! The code pages that games are written in.

/// The glyphs of the bytes below a space.
const SYMBOLS: &str = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
/// The upper half of code page 437.
const WESTERN: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»\
    ░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{A0}";
/// The upper half of code page 866.
const CYRILLIC: &str = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп\
    ░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■\u{A0}";
/// How Russian translations spell А to Я in their dictionaries.
const TRANSLITERATION: &[u8; 32] = b"abvgdewziiklmnoprstufxcyhhjijeuq";

const DELETE: u8 = 0x7F;
/// The first byte in which the code pages differ.
const UPPER_HALF: u8 = 0x80;

// Code page 866 has the capitals А to Я in one run, and the small letters in two: а to п, and р to я.
const CAPITAL_A: u8 = 0x80;
const CAPITAL_ER: u8 = 0x90;
const CAPITAL_YA: u8 = 0x9F;
const SMALL_A: u8 = 0xA0;
const SMALL_PE: u8 = 0xAF;
const SMALL_ER: u8 = 0xE0;
const SMALL_YA: u8 = 0xEF;
const LETTERS_BEFORE_ER: u8 = CAPITAL_ER - CAPITAL_A;
/// From Ё to ў, each capital is followed by its small letter.
const CAPITAL_IO: u8 = 0xF0;
const SMALL_SHORT_U: u8 = 0xF7;

/// The accented capitals of code page 437, each with its small letter: Ç, Ä, Å, É, Æ, Ö, Ü and Ñ. Its Greek
/// letters are left alone, since their bytes are those of Hebrew.
const WESTERN_CAPITALS: [(u8, u8); 8] = [
    (0x80, 0x87),
    (0x8E, 0x84),
    (0x8F, 0x86),
    (0x90, 0x82),
    (0x92, 0x91),
    (0x99, 0x94),
    (0x9A, 0x81),
    (0xA5, 0xA4),
];

// Hebrew translations ship their own font, in code page 1255.
const ALEF: char = 'א';
const TAV: char = 'ת';
const ALEF_BYTE: u8 = 0xE0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    /// Code page 437.
    #[default]
    Western,
    /// Code page 866.
    Cyrillic,
}

/// A Cyrillic letter's place in the alphabet, in either case.
fn cyrillic_letter(byte: u8) -> Option<u8> {
    match byte {
        CAPITAL_A..=CAPITAL_YA => Some(byte - CAPITAL_A),
        SMALL_A..=SMALL_PE => Some(byte - SMALL_A),
        SMALL_ER..=SMALL_YA => Some(byte - SMALL_ER + LETTERS_BEFORE_ER),
        _ => None,
    }
}

impl Charset {
    /// Cyrillic if its small letters from а to п, which are rare in code page 437, are common.
    pub fn of<'a>(messages: impl Iterator<Item = &'a [u8]>) -> Self {
        /// They must be more than one byte in so many.
        const ONE_IN: usize = 6;
        let mut cyrillic = 0;
        let mut all = 0;
        for message in messages {
            cyrillic += message.iter().filter(|byte| (SMALL_A..=SMALL_PE).contains(*byte)).count();
            all += message.len();
        }
        if cyrillic * ONE_IN > all { Self::Cyrillic } else { Self::Western }
    }

    /// The number by which DOS knows it.
    pub(crate) fn code_page(self) -> u16 {
        match self {
            Self::Western => 437,
            Self::Cyrillic => 866,
        }
    }

    fn upper_half(self) -> std::str::Chars<'static> {
        match self {
            Self::Western => WESTERN.chars(),
            Self::Cyrillic => CYRILLIC.chars(),
        }
    }

    /// The character that a byte's glyph shows: never a control character.
    pub fn decode(self, byte: u8) -> char {
        match byte {
            ..b' ' => SYMBOLS.chars().nth(byte.into()).unwrap_or(' '),
            b' '..=b'~' => byte.into(),
            DELETE => '⌂',
            UPPER_HALF.. => self.upper_half().nth(usize::from(byte - UPPER_HALF)).unwrap_or(' '),
        }
    }

    /// A game's text, with no control characters but its line breaks.
    pub fn chars(self, text: &[u8]) -> impl Iterator<Item = char> {
        text.iter().map(move |&byte| if byte == b'\n' { '\n' } else { self.decode(byte) })
    }

    /// The byte for a typed character.
    pub fn encode(self, character: char) -> Option<u8> {
        match character {
            ' '..='~' => Some(character as u8),
            ALEF..=TAV => {
                let letter = character as u32 - ALEF as u32;
                Some(ALEF_BYTE + letter as u8)
            }
            _ => {
                let index = self.upper_half().position(|known| known == character)?;
                Some(UPPER_HALF + index as u8)
            }
        }
    }

    /// The same for a key. Code page 437 lacks most accented capitals, so those type their small letters.
    pub fn encode_key(self, character: char) -> Option<u8> {
        const TO_SMALL: u8 = b'a' - b'A';
        match character {
            'À'..='Ö' | 'Ø'..='Þ' => {
                self.encode(character).or(self.encode((character as u8 + TO_SMALL).into()))
            }
            _ => self.encode(character),
        }
    }

    /// The bytes that show a text, with a question mark for each character that the code page lacks.
    pub fn bytes(self, text: &str) -> impl Iterator<Item = u8> {
        text.chars().map(move |character| self.encode(character).unwrap_or(b'?'))
    }

    pub fn lower_case(self, byte: u8) -> u8 {
        match (self, byte) {
            (Self::Cyrillic, CAPITAL_A..CAPITAL_ER) => byte - CAPITAL_A + SMALL_A,
            (Self::Cyrillic, CAPITAL_ER..=CAPITAL_YA) => byte - CAPITAL_ER + SMALL_ER,
            (Self::Cyrillic, CAPITAL_IO..=SMALL_SHORT_U) => byte | 1,
            (Self::Western, UPPER_HALF..) => {
                let pair = WESTERN_CAPITALS.iter().find(|(capital, _)| *capital == byte);
                pair.map_or(byte, |&(_, small)| small)
            }
            _ => byte.to_ascii_lowercase(),
        }
    }

    /// A letter as a dictionary of Latin letters holds it.
    pub fn latin(self, byte: u8) -> u8 {
        match (self, cyrillic_letter(byte)) {
            (Self::Cyrillic, Some(letter)) => TRANSLITERATION[usize::from(letter)],
            (Self::Cyrillic, None) | (Self::Western, _) => byte,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sums are of the characters that Unicode's CP437.TXT and CP866.TXT give, in UTF-8. In Python:
    /// `zlib.crc32(bytes(range(128, 256)).decode("cp866").encode())`.
    #[test]
    fn both_upper_halves_are_unicodes() {
        let sum = |charset: Charset| crc32fast::hash(charset.upper_half().as_str().as_bytes());
        assert_eq!([sum(Charset::Western), sum(Charset::Cyrillic)], [0x3F4F_C2B3, 0x0CE0_6F2D]);
    }

    #[test]
    fn lower_case_is_unicodes_but_for_greek() {
        for charset in [Charset::Western, Charset::Cyrillic] {
            for byte in 0..=u8::MAX {
                let character = charset.decode(byte);
                let is_greek = matches!(character, 'Α'..='ω');
                let small = if is_greek { character } else { character.to_lowercase().next().unwrap() };
                assert_eq!(charset.decode(charset.lower_case(byte)), small);
            }
        }
    }

    #[test]
    fn every_printable_byte_is_typed_by_the_character_that_it_shows() {
        for charset in [Charset::Western, Charset::Cyrillic] {
            for byte in (0x20..0x7F).chain(0x80..=0xFF) {
                assert_eq!(charset.encode(charset.decode(byte)), Some(byte));
            }
            assert!((0..=255).all(|byte| !charset.decode(byte).is_control()));
        }
    }
}
