//! The pens of a picture: their shapes, and the noise that splatters them.

use std::ops::Range;

use crate::agi::game::profile::Pens;
use crate::agi::game::{HEIGHT, WIDTH};

// The parts of the byte that chooses a pen.
const SIZE_BITS: u8 = 0x07;
const SQUARE_BIT: u8 = 0x10;
const SPLATTER_BIT: u8 = 0x20;

/// The round pens by size: a word for each row, of which every other bit from the top is a cell.
const ROUND_PENS: [&[u16]; 8] = [
    &[0x8000],
    &[0xE000, 0xE000, 0xE000],
    &[0x7000, 0xF800, 0xF800, 0xF800, 0x7000],
    &[0x3800, 0x7C00, 0xFE00, 0xFE00, 0xFE00, 0x7C00, 0x3800],
    &[0x1C00, 0x7F00, 0xFF80, 0xFF80, 0xFF80, 0xFF80, 0xFF80, 0x7F00, 0x1C00],
    &[0x0E00, 0x3F80, 0x7FC0, 0x7FC0, 0xFFE0, 0xFFE0, 0xFFE0, 0x7FC0, 0x7FC0, 0x3F80, 0x1F00],
    &[0x0F80, 0x3FE0, 0x7FF0, 0x7FF0, 0xFFF8, 0xFFF8, 0xFFF8, 0xFFF8, 0xFFF8, 0x7FF0, 0x7FF0, 0x3FE0, 0x0F80],
    &[
        0x07C0, 0x1FF0, 0x3FF8, 0x7FFC, 0x7FFC, 0xFFFE, 0xFFFE, 0xFFFE, 0xFFFE, 0xFFFE, 0x7FFC, 0x7FFC,
        0x3FF8, 0x1FF0, 0x07C0,
    ],
];
const SMALL_V3_PEN: &[u16] = &[0x4000, 0xE000, 0x4000];

/// The cells in a row of a round pen, which has no gaps.
#[inline]
fn columns_of(shape: u16) -> Range<usize> {
    const CELL_BITS: u16 = 0xAAAA;
    let cells = shape & CELL_BITS;
    let first = cells.leading_zeros() / 2;
    let end = (u16::BITS - cells.trailing_zeros()).div_ceil(2);
    first as usize..end as usize
}

/// The default is a single solid cell.
#[derive(Clone, Copy, Default)]
pub struct PicturePen {
    /// The pen is `size + 1` cells wide, and `2 * size + 1` high.
    size: usize,
    square: bool,
    /// Only some of its cells are plotted, as [`SplatterNoise`] says.
    pub splatters: bool,
}

impl PicturePen {
    pub fn from_byte(byte: u8) -> Self {
        Self {
            size: usize::from(byte & SIZE_BITS),
            square: byte & SQUARE_BIT != 0,
            splatters: byte & SPLATTER_BIT != 0,
        }
    }

    /// Visits the cells under the pen, row by row, with its middle as near to a point as the edges allow.
    #[inline]
    pub fn for_each_row(self, x: u8, y: u8, pens: Pens, mut visit: impl FnMut(Range<usize>)) {
        let left = self.left(x, pens);
        let top = usize::from(y).saturating_sub(self.size).min(HEIGHT - 1 - 2 * self.size);
        let rows = if pens == Pens::V3 && self.size == 1 { SMALL_V3_PEN } else { ROUND_PENS[self.size] };
        for (row, &shape) in rows.iter().enumerate() {
            let columns = if self.square { 0..self.size + 1 } else { columns_of(shape) };
            let start = (top + row) * WIDTH + left;
            visit(start + columns.start..start + columns.end);
        }
    }

    /// The first column, worked out in half cells. Before version 3 the last column can lie past the
    /// right edge, and so wraps to the next row.
    fn left(self, x: u8, pens: Pens) -> usize {
        let last_column = if pens == Pens::V3 { WIDTH - 1 } else { WIDTH };
        let centred = (2 * usize::from(x)).saturating_sub(self.size);
        let rightmost = 2 * (last_column - self.size);
        centred.min(rightmost) / 2
    }
}

/// The shift register that picks a splatter's cells.
pub struct SplatterNoise {
    bits: u8,
}

impl SplatterNoise {
    pub fn new(seed: u8) -> Self {
        Self { bits: seed | 1 }
    }

    /// Steps on, and says whether the pen's next cell is plotted. About one in four is.
    pub fn plots_next(&mut self) -> bool {
        const TAPS: u8 = 0xB8;
        let carry = self.bits & 1;
        self.bits = (self.bits >> 1) ^ (carry * TAPS);
        self.bits & 0b11 == 0b10
    }
}
