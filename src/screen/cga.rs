//! The CGA's graphics, in which one of the screen's double pixels is four bits, the top one leftmost.
//!
//! A pixel of the [`Screen`](super::cells::Screen) keeps its EGA colour in its low half. A mark in its high
//! half says which table gives its bits. A pixel without a mark is not the card's, and shows as on the EGA.

use super::colour::{COLOUR_BITS, WHITE};

/// By colour.
type BitTable = [u8; 16];

const EVEN_ROWS: BitTable = [0x0, 0x0, 0x5, 0x0, 0xA, 0xC, 0xE, 0x4, 0x3, 0x0, 0x4, 0x5, 0xE, 0x8, 0x7, 0xF];
const ODD_ROWS: BitTable = [0x0, 0x0, 0x4, 0x1, 0xA, 0x3, 0xB, 0x3, 0x4, 0xD, 0x1, 0x5, 0xE, 0x2, 0xD, 0xF];
const VIEWS: BitTable = [0x0, 0x0, 0xC, 0x1, 0xA, 0x2, 0x9, 0xD, 0x0, 0x3, 0x5, 0x7, 0xE, 0xE, 0xF, 0xF];
const COMPOSITE: BitTable = [0x0, 0x2, 0x1, 0x3, 0x4, 0x6, 0x8, 0x5, 0xA, 0x7, 0x9, 0xB, 0xE, 0xC, 0xD, 0xF];
/// One of the four colours, twice.
const TEXT_INKS: BitTable = [0x0, 0x5, 0x5, 0x5, 0xA, 0xA, 0xA, 0xF, 0xF, 0x5, 0x5, 0x5, 0xA, 0xA, 0xA, 0xF];

/// The EGA's numbers for blue, green, red and brown.
const FOUR_COLOURS: [u8; 4] = [1, 2, 4, 6];

const EVEN_ROW_MARK: u8 = 0x10;
const ODD_ROW_MARK: u8 = 0x20;
/// The low half is the bits themselves.
const BITS_MARK: u8 = 0x30;
/// Also in the `marks` of a text cell.
pub const TEXT_MARK: u8 = 0x40;
/// With the number of times that the cel has been recoloured in the three bits below it.
const VIEW_MARK: u8 = 0x80;
const TIMES_SHIFT: u32 = 4;
/// So many turns of the composite table change nothing, and after so many of the other no more do.
const MOST_TIMES: usize = 6;

/// A colour as a picture or a box has it, in a row.
pub fn in_row(colour: u8, row: usize) -> u8 {
    colour | if row.is_multiple_of(2) { EVEN_ROW_MARK } else { ODD_ROW_MARK }
}

/// Four bits that go through no table.
pub fn of_bits(bits: u8) -> u8 {
    BITS_MARK | (bits & COLOUR_BITS)
}

/// A colour in a cel that has been recoloured some times, once at least. White needs no mark.
#[inline(never)]
pub fn in_view(colour: u8, times: usize, is_composite: bool) -> u8 {
    let times = if is_composite { times % MOST_TIMES } else { times.min(MOST_TIMES) };
    if colour == WHITE { WHITE } else { VIEW_MARK | ((times as u8) << TIMES_SHIFT) | colour }
}

/// What loading a view makes of one of its colours.
pub fn recoloured(colour: u8, is_composite: bool) -> u8 {
    let table = if is_composite { &COMPOSITE } else { &VIEWS };
    table[usize::from(colour & COLOUR_BITS)]
}

/// `None` for a pixel without a mark.
pub fn bits(pixel: u8, is_composite: bool) -> Option<u8> {
    let colour = pixel & COLOUR_BITS;
    let table = match pixel & !COLOUR_BITS {
        EVEN_ROW_MARK | ODD_ROW_MARK if is_composite => &COMPOSITE,
        EVEN_ROW_MARK => &EVEN_ROWS,
        ODD_ROW_MARK => &ODD_ROWS,
        TEXT_MARK => &TEXT_INKS,
        BITS_MARK => return Some(colour),
        mark @ VIEW_MARK.. => {
            let times = (mark - VIEW_MARK) >> TIMES_SHIFT;
            return Some((0..times).fold(colour, |value, _| recoloured(value, is_composite)));
        }
        _ => return None,
    };
    Some(table[usize::from(colour)])
}

/// The EGA colours of the two pixels that four bits are on an RGB monitor.
pub(super) fn colours(bits: u8) -> [u8; 2] {
    [bits >> 2, bits & 0b11].map(|number| FOUR_COLOURS[usize::from(number)])
}

/// The EGA colour that a composite monitor blends four dots into, or nearly.
pub(super) fn hue(bits: u8) -> u8 {
    COMPOSITE.iter().position(|&dots| dots == bits).unwrap_or_default() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_stands_for_any_number_of_recolourings() {
        for is_composite in [false, true] {
            for colour in 0..WHITE {
                let mut value = colour;
                for times in 1..20 {
                    value = recoloured(value, is_composite);
                    assert_eq!(bits(in_view(colour, times, is_composite), is_composite), Some(value));
                }
            }
        }
    }
}
