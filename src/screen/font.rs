//! The 256 glyphs that text is drawn in.

use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, GREEK_FONTS, LATIN_FONTS, MISC_FONTS, UnicodeFonts};

use super::glyphs::{self, GlyphRows};
use super::rect::CELL_HEIGHT;
use crate::charset::Charset;

/// The bytes in a font of 256 glyphs.
pub const FONT_SIZE: usize = 256 * CELL_HEIGHT;
/// The lines of a glyph on the Hercules card, which has sixteen dots in each.
const FINE_LINES: usize = 12;
const FINE_GLYPH_SIZE: usize = FINE_LINES * size_of::<u16>();
/// The bytes in a font of such glyphs: Sierra's 128, or all 256.
pub const FINE_FONT_SIZES: [usize; 2] = [128 * FINE_GLYPH_SIZE, 256 * FINE_GLYPH_SIZE];

pub struct Font {
    /// Eight rows a glyph, top row first, with bit 7 leftmost.
    pub rows: Box<[u8; FONT_SIZE]>,
    /// Any number of glyphs for the Hercules card, as in Sierra's `HGC_FONT`: two bytes a line, left first, in
    /// the order of lines 1, 0, 3, 2 and so on.
    pub fine: Vec<u8>,
}

/// Each bit twice.
pub(super) fn doubled(bits: u8) -> u16 {
    (0..u8::BITS).filter(|bit| (bits >> bit) & 1 != 0).map(|bit| 0b11 << (2 * bit)).sum()
}

impl Font {
    pub fn new(rows: Box<[u8; FONT_SIZE]>) -> Self {
        Self { rows, fine: Vec::new() }
    }

    pub fn built_in(charset: Charset) -> Self {
        let mut bytes = Box::new([0; FONT_SIZE]);
        let (places, _) = bytes.as_chunks_mut::<CELL_HEIGHT>();
        for (code, rows) in (0..=u8::MAX).zip(places) {
            *rows = glyph_of(charset.decode(code)).unwrap_or_default();
        }
        Self::new(bytes)
    }

    /// One row of a glyph.
    pub fn line(&self, glyph: u8, row: usize) -> u8 {
        self.rows[usize::from(glyph) * CELL_HEIGHT + row]
    }

    /// One line of a glyph on the Hercules card. A glyph that [`fine`](Self::fine) lacks is stretched.
    pub(super) fn fine_line(&self, glyph: u8, line: usize) -> u16 {
        let (lines, _) = self.fine.as_chunks();
        match lines.get(usize::from(glyph) * FINE_LINES + (line ^ 1)) {
            Some(&bytes) => u16::from_be_bytes(bytes),
            None => doubled(self.line(glyph, line * CELL_HEIGHT / FINE_LINES)),
        }
    }
}

pub fn glyph_of(character: char) -> Option<GlyphRows> {
    glyphs::drawn(character).or_else(|| borrowed_glyph(character))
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
