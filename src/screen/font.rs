//! The 256 glyphs that text is drawn in.

use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, GREEK_FONTS, LATIN_FONTS, MISC_FONTS, UnicodeFonts};

use super::glyphs;
use crate::charset::Charset;

/// 256 glyphs of eight rows, top row first, with bit 7 leftmost.
pub const FONT_SIZE: usize = 2048;

/// Eight rows a glyph, top row first, with bit 7 leftmost.
pub struct Font(pub Box<[u8; FONT_SIZE]>);

impl Font {
    pub fn built_in(charset: Charset) -> Self {
        let mut font = Box::new([0; FONT_SIZE]);
        for (byte, rows) in (0..=255).zip(font.as_chunks_mut::<8>().0) {
            *rows = glyph(charset.decode(byte)).unwrap_or_default();
        }
        Self(font)
    }

    pub fn line(&self, glyph: u8, row: usize) -> u8 {
        self.0[usize::from(glyph) * 8 + row]
    }
}

fn glyph(character: char) -> Option<[u8; 8]> {
    let borrowed = || {
        let character = glyphs::lookalike(character);
        let sets: [&dyn UnicodeFonts; 6] =
            [&BASIC_FONTS, &LATIN_FONTS, &BOX_FONTS, &BLOCK_FONTS, &GREEK_FONTS, &MISC_FONTS];
        sets.iter().find_map(|set| set.get(character)).map(|rows| rows.map(u8::reverse_bits))
    };
    glyphs::drawn(character).or_else(borrowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_but_the_three_spaces_has_ink() {
        for charset in [Charset::Western, Charset::Cyrillic] {
            let font = Font::built_in(charset);
            let blank = |&byte: &u8| (0..8).all(|row| font.line(byte, row) == 0);
            assert_eq!((0..=255).filter(blank).collect::<Vec<_>>(), [0, 32, 255]);
        }
    }
}
