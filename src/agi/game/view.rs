//! A view resource: loops of cels, read in place.
//!
//! | Part | Holds |
//! | --- | --- |
//! | View | Two spare bytes, the number of loops, the description's offset, and each loop's offset |
//! | Loop | A header byte with the number of cels, and each cel's offset from the start of the loop |
//! | Cel | Its width, its height, a control byte, and its rows |
//! | Row | A byte for each run, with the colour in its high half and the length in its low; then a 0 |
//!
//! Two loops may share their cels. Those say which loop they were drawn for, and the other mirrors them.

use std::collections::BTreeSet;

use super::bytes::{WORD_SIZE, until_nul, word_at};
use super::picture::{HEIGHT, WIDTH};

/// The first two bytes of an AGI256-2 view.
pub const MANY_COLOURS_MARK: [u8; 2] = [0x0F, 0xF0];
const LOOP_COUNT_AT: usize = 2;
const DESCRIPTION_AT: usize = 3;
const LOOP_TABLE_AT: usize = 5;

/// In a loop.
const CEL_TABLE_AT: usize = 1;
// The fields of a loop's header byte in interpreter 2.230.
const PACKED_MIRRORABLE: u8 = 0b1100_0000;
const PACKED_DRAWN_FOR: u8 = 0b0011_0000;
const PACKED_CEL_COUNT: u8 = 0b0000_1111;

// The fields of a cel's control byte.
const MIRRORABLE: u8 = 0b1000_0000;
const DRAWN_FOR: u8 = 0b0111_0000;
const TRANSPARENT_COLOUR: u8 = 0b0000_1111;
/// Of both `DRAWN_FOR` fields.
const DRAWN_FOR_SHIFT: u32 = 4;

const END_OF_ROW: u8 = 0;

/// How a view's bytes are to be read.
#[derive(Clone, Copy, Default)]
pub struct ViewFormat {
    /// Interpreter 2.230 keeps a loop's mirroring beside its cel count.
    pub packed_loops: bool,
    /// Whether AGI256-2's mark makes a view one of 256 colours.
    pub many_colours: bool,
}

#[derive(Clone, Copy)]
pub struct ViewResource<'a> {
    bytes: &'a [u8],
    format: ViewFormat,
}

/// A loop's place in its view, and its first byte.
#[derive(Clone, Copy)]
struct LoopHeader {
    at: usize,
    byte: u8,
}

impl LoopHeader {
    /// Whether it has 2.230's mirroring bits, which no real cel count reaches.
    fn is_mirrorable(self) -> bool {
        self.byte & PACKED_MIRRORABLE == PACKED_MIRRORABLE
    }
}

#[derive(Clone, Copy)]
pub struct Cel<'a> {
    pub width: u8,
    pub height: u8,
    pub transparent: u8,
    mirrored: bool,
    /// In a view of 256 colours, a row has a byte for each pixel in place of runs.
    byte_a_pixel: bool,
    /// From the first row to the end of the view.
    rows: &'a [u8],
}

impl<'a> ViewResource<'a> {
    pub fn new(bytes: &'a [u8], format: ViewFormat) -> Self {
        let many_colours = format.many_colours && bytes.starts_with(&MANY_COLOURS_MARK);
        Self { bytes, format: ViewFormat { many_colours, ..format } }
    }

    pub fn loop_count(&self) -> u8 {
        self.bytes.get(LOOP_COUNT_AT).copied().unwrap_or(0)
    }

    /// Whether the resource is long enough to hold every loop's offset.
    pub fn has_whole_loop_table(&self) -> bool {
        self.bytes.len() >= LOOP_TABLE_AT + WORD_SIZE * usize::from(self.loop_count())
    }

    /// The text that `show.obj` prints.
    pub fn description(&self) -> &'a [u8] {
        match word_at(self.bytes, DESCRIPTION_AT) {
            Some(0) => &[],
            _ => self.description_or_header(),
        }
    }

    /// What the original prints. For a view with no description, whose offset is 0, that is the view's
    /// own first bytes.
    pub fn description_or_header(&self) -> &'a [u8] {
        let Some(at) = word_at(self.bytes, DESCRIPTION_AT) else { return &[] };
        until_nul(self.bytes.get(at..).unwrap_or_default())
    }

    fn loop_header(&self, number: u8) -> Option<LoopHeader> {
        if number >= self.loop_count() {
            return None;
        }
        let at = word_at(self.bytes, LOOP_TABLE_AT + WORD_SIZE * usize::from(number))?;
        Some(LoopHeader { at, byte: *self.bytes.get(at)? })
    }

    /// Where a loop lies in the view. Loops that share their cels have the same place.
    #[inline(never)]
    pub fn loop_place(&self, number: u8) -> Option<usize> {
        self.loop_header(number).map(|header| header.at)
    }

    pub fn cel_count(&self, loop_number: u8) -> u8 {
        self.loop_header(loop_number).map_or(0, |header| self.cels_in(header))
    }

    fn cels_in(&self, header: LoopHeader) -> u8 {
        if self.format.packed_loops { header.byte & PACKED_CEL_COUNT } else { header.byte }
    }

    fn loop_headers(&self) -> impl Iterator<Item = LoopHeader> {
        (0..self.loop_count()).filter_map(|number| self.loop_header(number))
    }

    /// Whether any loop has the mirroring bits of interpreter 2.230.
    pub fn has_packed_loops(&self) -> bool {
        self.loop_headers().any(LoopHeader::is_mirrorable)
    }

    /// Whether two loops share such a header, which is what the bits are for.
    pub fn shares_packed_loop(&self) -> bool {
        let places: Vec<_> =
            self.loop_headers().filter(|header| header.is_mirrorable()).map(|header| header.at).collect();
        places.iter().collect::<BTreeSet<_>>().len() < places.len()
    }

    /// Whether any loop is drawn as the mirror of another.
    pub fn has_mirrored_loop(&self) -> bool {
        (0..self.loop_count()).filter_map(|number| self.cel(number, 0)).any(|cel| cel.mirrored)
    }

    /// Whether every loop has cels, and they fit the picture and end within the resource.
    pub fn is_whole(&self) -> bool {
        /// Cels may share their rows, so a few bytes can stand for more than is worth reading.
        const MOST_CELS: usize = 64;
        let loops = 0..self.loop_count();
        let cels_of = |number| (0..self.cel_count(number)).map(move |cel| self.cel(number, cel));
        let is_good =
            |cel: Cel| usize::from(cel.width) <= WIDTH && usize::from(cel.height) <= HEIGHT && cel.is_whole();
        loops.clone().all(|number| self.cel_count(number) > 0)
            && loops.flat_map(cels_of).take(MOST_CELS).all(|cel| cel.is_some_and(is_good))
    }

    /// A loop past the last stands for the last.
    pub fn nearest_cel(&self, loop_number: u8, number: u8) -> Option<Cel<'a>> {
        let last_loop = self.loop_count().saturating_sub(1);
        self.cel(loop_number.min(last_loop), number)
    }

    pub fn cel(&self, loop_number: u8, number: u8) -> Option<Cel<'a>> {
        let header = self.loop_header(loop_number)?;
        if number >= self.cels_in(header) {
            return None;
        }
        let offset = word_at(self.bytes, header.at + CEL_TABLE_AT + WORD_SIZE * usize::from(number))?;
        let cel = self.bytes.get(header.at + offset..)?;
        let (&[width, height, control], rows) = cel.split_first_chunk()?;
        let byte_a_pixel = self.format.many_colours;
        let transparent = if byte_a_pixel { control } else { control & TRANSPARENT_COLOUR };
        let mirrored = self.is_mirrored(loop_number, header, control);
        Some(Cel { width, height, transparent, mirrored, byte_a_pixel, rows })
    }

    /// Whether a cel with a certain control byte was drawn for another loop than this.
    fn is_mirrored(&self, loop_number: u8, header: LoopHeader, control: u8) -> bool {
        if self.format.many_colours {
            // The transparent colour takes the whole control byte.
            false
        } else if self.format.packed_loops {
            let drawn_for = (header.byte & PACKED_DRAWN_FOR) >> DRAWN_FOR_SHIFT;
            header.is_mirrorable() && drawn_for != loop_number
        } else {
            // Only as much of the loop's number counts as the field has room for.
            let this_loop = (loop_number << DRAWN_FOR_SHIFT) & DRAWN_FOR;
            control & MIRRORABLE != 0 && control & DRAWN_FOR != this_loop
        }
    }
}

impl Cel<'_> {
    /// Whether every row ends within the resource.
    pub fn is_whole(&self) -> bool {
        let height = usize::from(self.height);
        let row_ends = self.rows.iter().filter(|&&byte| byte == END_OF_ROW);
        row_ends.take(height).count() == height
    }

    /// Calls `run(row, column, length, colour)` for each run that is not transparent, top row first.
    /// Runs never pass the cel's edges.
    pub fn for_each_run(&self, mut run: impl FnMut(usize, usize, usize, u8)) {
        let width = usize::from(self.width);
        let mut row = 0;
        let mut column = 0;
        for &byte in self.rows {
            if row == usize::from(self.height) {
                break;
            }
            if byte == END_OF_ROW {
                row += 1;
                column = 0;
                continue;
            }
            let colour = if self.byte_a_pixel { byte } else { byte >> 4 };
            let length = if self.byte_a_pixel { 1 } else { byte & 0x0F };
            let length = usize::from(length).min(width - column);
            if colour != self.transparent && length > 0 {
                let left = if self.mirrored { width - column - length } else { column };
                run(row, left, length, colour);
            }
            column += length;
        }
    }
}
