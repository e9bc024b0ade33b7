//! The code pages that games are written in.

const SYMBOLS: &str = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const WESTERN: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»\
    ░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{A0}";
const CYRILLIC: &str = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп\
    ░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀рстуфхцчшщъыьэюяЁё≥≤⌠⌡÷≈°∙·√ⁿ²■\u{A0}";
/// How Russian translations spell А to Я in their dictionaries.
const TRANSLITERATION: &[u8; 32] = b"abvgdewziiklmnoprstufxcyhhjijeuq";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    /// Code page 437.
    #[default]
    Western,
    /// Code page 866.
    Cyrillic,
}

/// A Cyrillic letter's place in the alphabet, in either case.
fn cyrillic_letter(byte: u8) -> Option<usize> {
    match byte {
        0x80..=0xAF => Some(usize::from(byte - 0x80) % 32),
        0xE0..=0xEF => Some(usize::from(byte - 0xE0) + 16),
        _ => None,
    }
}

impl Charset {
    /// Cyrillic if its small letters from а to п, which are rare in code page 437, are common.
    pub fn of<'a>(messages: impl Iterator<Item = &'a [u8]>) -> Self {
        let (mut cyrillic, mut all) = (0, 0);
        for message in messages {
            cyrillic += message.iter().filter(|byte| (0xA0..=0xAF).contains(*byte)).count();
            all += message.len();
        }
        if cyrillic * 6 > all { Self::Cyrillic } else { Self::Western }
    }

    fn upper_half(self) -> std::str::Chars<'static> {
        if self == Self::Cyrillic { CYRILLIC } else { WESTERN }.chars()
    }

    /// The character that a byte's glyph shows: never a control character.
    pub fn decode(self, byte: u8) -> char {
        match byte {
            ..0x20 => SYMBOLS.chars().nth(byte.into()),
            0x7F => Some('⌂'),
            0x80.. => self.upper_half().nth(usize::from(byte - 0x80)),
            _ => Some(byte.into()),
        }
        .unwrap_or(' ')
    }

    /// A game's text, with no control characters but its line breaks.
    pub fn chars(self, text: &[u8]) -> impl Iterator<Item = char> {
        text.iter().map(move |&byte| if byte == b'\n' { '\n' } else { self.decode(byte) })
    }

    /// The byte for a typed character.
    pub fn encode(self, character: char) -> Option<u8> {
        match character {
            ' '..='~' => Some(character as u8),
            // Hebrew translations ship their own font, in code page 1255.
            'א'..='ת' => Some((character as u32 - 'א' as u32) as u8 + 0xE0),
            _ => self.upper_half().position(|known| known == character).map(|at| 0x80 + at as u8),
        }
    }

    pub fn lower_case(self, byte: u8) -> u8 {
        match (self, byte) {
            (Self::Cyrillic, 0x80..=0x8F) => byte + 0x20,
            (Self::Cyrillic, 0x90..=0x9F) => byte + 0x50,
            _ => byte.to_ascii_lowercase(),
        }
    }

    /// A letter as a dictionary of Latin letters holds it.
    pub fn latin(self, byte: u8) -> u8 {
        cyrillic_letter(byte)
            .filter(|_| self == Self::Cyrillic)
            .map_or(byte, |letter| TRANSLITERATION[letter])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
