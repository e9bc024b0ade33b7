//! The 256 glyphs that text is drawn in.

use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, GREEK_FONTS, LATIN_FONTS, MISC_FONTS, UnicodeFonts};

use super::glyphs::{self, GlyphRows};
use super::rect::CELL_HEIGHT;
use crate::charset::Charset;

/// The bytes in a font of 256 glyphs.
pub const FONT_SIZE: usize = 256 * CELL_HEIGHT;

/// Eight rows a glyph, top row first, with bit 7 leftmost.
pub struct Font(pub Box<[u8; FONT_SIZE]>);

impl Font {
    pub fn built_in(charset: Charset) -> Self {
        let mut bytes = Box::new([0; FONT_SIZE]);
        let (places, _) = bytes.as_chunks_mut::<CELL_HEIGHT>();
        for (code, rows) in (0..=u8::MAX).zip(places) {
            let character = charset.decode(code);
            *rows = glyphs::drawn(character).or_else(|| borrowed_glyph(character)).unwrap_or_default();
        }
        Self(bytes)
    }

    /// One row of a glyph.
    pub fn line(&self, glyph: u8, row: usize) -> u8 {
        let Self(bytes) = self;
        bytes[usize::from(glyph) * CELL_HEIGHT + row]
    }
}

/// From `font8x8`, which has bit 0 leftmost and no Cyrillic.
fn borrowed_glyph(character: char) -> Option<GlyphRows> {
    let character = glyphs::lookalike(character);
    let sets: [&dyn UnicodeFonts; 6] =
        [&BASIC_FONTS, &LATIN_FONTS, &BOX_FONTS, &BLOCK_FONTS, &GREEK_FONTS, &MISC_FONTS];
    let rows = sets.iter().find_map(|set| set.get(character))?;
    Some(rows.map(u8::reverse_bits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_glyph_but_the_three_spaces_has_ink() {
        for charset in [Charset::Western, Charset::Cyrillic] {
            let font = Font::built_in(charset);
            let blank = |&byte: &u8| (0..CELL_HEIGHT).all(|row| font.line(byte, row) == 0);
            assert_eq!((0..=255).filter(blank).collect::<Vec<_>>(), [0, 32, 255]);
        }
    }
}
