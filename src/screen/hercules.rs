//! The Hercules card's 720 by 348 dots, and where the [`Screen`] lies in them.
//!
//! A double pixel is four dots wide. A row of the picture is two scan lines high, and a row of text seven such
//! rows. The screen still has eight lines for each row of text, so two of them share the middle row, with a
//! scan line each. Text, and all that the core draws over a game, then lies as it does on any other card.
//!
//! A pixel keeps its EGA colour in its low half, and its high half marks a part of that colour's tile. A
//! pixel without a mark shows in a solid shade.

use super::cells::{SCREEN_HEIGHT, Screen, TEXT};
use super::colour::{COLOUR_BITS, WHITE};
use super::rect::CELL_HEIGHT;

pub const WIDTH: usize = 720;
pub const HEIGHT: usize = 348;
/// The dots at each side that are never lit.
pub const MARGIN: usize = 40;
/// In rows of the picture.
pub const TEXT_HEIGHT: i32 = 7;
/// In scan lines.
pub(super) const CELL_LINES: usize = 14;
/// Those of a cell above its glyph. The top row of text lacks them.
pub(super) const LINES_ABOVE_GLYPH: usize = 2;

/// By scan line of a text cell, its line on the screen.
const LINES_OF_CELL: [u8; CELL_LINES] = [0, 0, 1, 1, 2, 2, 3, 4, 5, 5, 6, 6, 7, 7];
/// The row of a text cell that has two of the screen's lines.
const SHARED_ROW: i32 = 3;

/// By colour: eight lines of eight dots, top first.
const TILES: [u64; 16] = [
    0x00_00_00_00_00_00_00_00,
    0x88_00_00_00_22_00_00_00,
    0x80_10_02_20_01_08_40_04,
    0xAA_00_AA_00_AA_00_AA_00,
    0x22_88_22_88_22_88_22_88,
    0x88_00_88_00_88_00_88_00,
    0x11_22_44_88_11_22_44_88,
    0x55_AA_55_AA_55_AA_55_AA,
    0x22_00_88_00_22_00_88_00,
    0xD7_FF_7D_FF_D7_FF_7D_FF,
    0xDD_55_77_AA_DD_55_77_AA,
    0x7F_EF_FD_DF_FE_F7_BF_FB,
    0xAA_FF_AA_FF_AA_FF_AA_FF,
    0x77_BB_DD_EE_77_BB_DD_EE,
    0x77_FF_FF_FF_DD_FF_FF_FF,
    0xFF_FF_FF_FF_FF_FF_FF_FF,
];

const TILE_MARK: u8 = 0x80;
/// Which of a tile's four pairs of lines.
const PAIR_BITS: u8 = 0x60;
const PAIR_SHIFT: u32 = 5;
const RIGHT_HALF_BIT: u8 = 0x10;

/// A colour at a place in a pattern of its tile. White needs no mark.
pub fn tiled(colour: u8, x: usize, y: usize) -> u8 {
    let pair = ((y as u8) << PAIR_SHIFT) & PAIR_BITS;
    let half = if x.is_multiple_of(2) { 0 } else { RIGHT_HALF_BIT };
    if colour == WHITE { WHITE } else { TILE_MARK | pair | half | colour }
}

/// Turns every tile into a solid shade, against which a fine pattern can be seen.
pub fn smooth(screen: &mut Screen) {
    for pixel in screen.pixels.as_flattened_mut() {
        *pixel &= if *pixel == TEXT { TEXT } else { COLOUR_BITS };
    }
}

/// A pixel's four dots on the first or the second scan line of its row. `None` if it has no mark.
pub(super) fn dots(pixel: u8, line_in_row: usize) -> Option<u8> {
    let pair = usize::from((pixel & PAIR_BITS) >> PAIR_SHIFT);
    let line = TILES[usize::from(pixel & COLOUR_BITS)].to_be_bytes()[2 * pair + line_in_row];
    let half = if pixel & RIGHT_HALF_BIT == 0 { line >> 4 } else { line & 0x0F };
    (pixel & TILE_MARK != 0).then_some(half)
}

/// The screen's first line in a row of two scan lines, counted from the top of the card.
#[inline(never)]
pub fn line_of_row(row: i32) -> i32 {
    let text_row = (row + 1).div_euclid(TEXT_HEIGHT);
    let in_cell = (row + 1).rem_euclid(TEXT_HEIGHT);
    text_row * CELL_HEIGHT as i32 + in_cell + i32::from(in_cell > SHARED_ROW)
}

/// The reverse of [`line_of_row`].
pub fn row_of_line(line: i32) -> i32 {
    let text_row = line.div_euclid(CELL_HEIGHT as i32);
    let in_cell = line.rem_euclid(CELL_HEIGHT as i32);
    text_row * TEXT_HEIGHT + in_cell - i32::from(in_cell > SHARED_ROW) - 1
}

/// The screen's line that a scan line shows.
pub fn line_of_scan_line(scan_line: usize) -> usize {
    let depth = scan_line + LINES_ABOVE_GLYPH;
    let line = depth / CELL_LINES * CELL_HEIGHT + usize::from(LINES_OF_CELL[depth % CELL_LINES]);
    line.min(SCREEN_HEIGHT - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_scan_lines_of_a_row_show_lines_of_that_row() {
        for scan_line in 0..HEIGHT {
            let row = scan_line as i32 / 2;
            let line = line_of_scan_line(scan_line) as i32;
            assert_eq!(row_of_line(line), row);
            assert!((line_of_row(row)..line_of_row(row + 1)).contains(&line));
        }
    }
}
