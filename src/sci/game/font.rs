//! Fonts: a bitmap for each character, of its own width.

use super::bytes::{self, byte, size, word};

#[derive(Clone, Copy)]
pub struct Font<'a>(pub &'a [u8]);

#[derive(Clone, Copy)]
pub struct Glyph<'a> {
    pub width: i32,
    pub height: i32,
    bits: &'a [u8],
}

impl<'a> Font<'a> {
    pub fn line_height(self) -> i32 {
        byte(self.0, 4).into()
    }

    /// One that the font lacks is empty.
    pub fn glyph(self, character: u8) -> Glyph<'a> {
        let is_there = u16::from(character) < word(self.0, 2);
        let record =
            if is_there { bytes::tail(self.0, size(self.0, 6 + 2 * usize::from(character))) } else { &[] };
        Glyph { width: byte(record, 0).into(), height: byte(record, 1).into(), bits: bytes::tail(record, 2) }
    }

    pub fn width_of(self, text: &[u8]) -> i32 {
        text.iter().map(|&character| self.glyph(character).width).sum()
    }
}

impl Glyph<'_> {
    pub fn is_set(self, x: i32, y: i32) -> bool {
        let row_size = (self.width + 7) / 8;
        byte(self.bits, (y * row_size + x / 8) as usize) << (x % 8) & 0x80 != 0
    }
}
