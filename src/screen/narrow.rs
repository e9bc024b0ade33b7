//! From the screen to RGB565 at 320 pixels a line: the EGA, and the CGA's four colours.

use std::ops::Range;

use super::cells::{CHEQUERED, COLUMNS, Cell, SCREEN_WIDTH, TEXT};
use super::colour::WHITE;
use super::font::Font;
use super::rect::{CELL_HEIGHT, CELL_WIDTH};

pub(super) const NARROW_WIDTH: usize = 2 * SCREEN_WIDTH;

/// The left and right halves of one of the screen's pixels, in RGB565.
type DoublePixel = [u16; 2];
/// By pixel.
pub(super) type ColourTable = [DoublePixel; 256];

pub(super) struct NarrowPainter<'a> {
    pub font: &'a Font,
    pub colours: &'a ColourTable,
}

impl NarrowPainter<'_> {
    /// Converts some text columns of line `y`, which lies in a row of `cells`.
    #[inline]
    pub fn convert(
        &self,
        line: &[u8; SCREEN_WIDTH],
        cells: &[Cell; COLUMNS],
        y: usize,
        columns: Range<usize>,
        out: &mut [u16; NARROW_WIDTH],
    ) {
        let (sources, _) = line.as_chunks::<CELL_WIDTH>();
        let (doubles, _) = out.as_chunks_mut();
        let (targets, _) = doubles.as_chunks_mut::<CELL_WIDTH>();
        let sources = &sources[columns.clone()];
        let targets = &mut targets[columns.clone()];
        for ((source, target), cell) in sources.iter().zip(targets).zip(&cells[columns]) {
            *target = source.map(|colour| self.colours[usize::from(colour)]);
            // Unlike `contains`, this does not branch on each pixel.
            let shows_text = source.iter().fold(false, |any, &colour| any | (colour == TEXT));
            if shows_text {
                let bits = self.font.line(cell.glyph, y % CELL_HEIGHT);
                let glyph = glyph_line(cell, bits, y, self.colours);
                for ((&colour, target), glyph_pixel) in source.iter().zip(target).zip(glyph) {
                    if colour == TEXT {
                        *target = glyph_pixel;
                    }
                }
            }
        }
    }
}

/// What a cell shows on line `y` of the screen, where its glyph has `bits`.
fn glyph_line(cell: &Cell, bits: u8, y: usize, colours: &ColourTable) -> [DoublePixel; CELL_WIDTH] {
    const LEFTMOST_BIT: usize = 7;
    let ink = |colour: u8| {
        let [half, _] = colours[usize::from(cell.pixel_of(colour))];
        half
    };
    let ink_by_bit = [ink(cell.background()), ink(cell.foreground())];
    let pixel = |x: usize| ink_by_bit[usize::from((bits >> (LEFTMOST_BIT - x)) & 1)];
    std::array::from_fn(|pair| {
        let mut halves = [pixel(2 * pair), pixel(2 * pair + 1)];
        if cell.marks & CHEQUERED != 0 {
            // The right half on even lines, and the left on odd ones.
            halves[1 - y % 2] = ink(WHITE);
        }
        halves
    })
}
