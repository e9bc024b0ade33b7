//! A view resource: loops of cels, read in place.

use super::{until_nul, word_at};

/// How a view's bytes are to be read.
#[derive(Clone, Copy, Default)]
pub struct ViewFormat {
    /// Interpreter 2.230 keeps a loop's mirroring beside its cel count.
    pub packed_loops: bool,
    /// Whether AGI256-2's mark makes a view one of 256 colours.
    pub many_colours: bool,
}

/// The first two bytes of an AGI256-2 view.
pub const MANY_COLOURS_MARK: [u8; 2] = [0x0F, 0xF0];

#[derive(Clone, Copy)]
pub struct View<'a> {
    bytes: &'a [u8],
    format: ViewFormat,
}

#[derive(Clone, Copy)]
pub struct Cel<'a> {
    pub width: u8,
    pub height: u8,
    transparent: u8,
    mirrored: bool,
    byte_a_pixel: bool,
    rows: &'a [u8],
}

impl<'a> View<'a> {
    pub fn new(bytes: &'a [u8], format: ViewFormat) -> Self {
        let many_colours = format.many_colours && bytes.starts_with(&MANY_COLOURS_MARK);
        Self { bytes, format: ViewFormat { many_colours, ..format } }
    }

    pub fn loop_count(&self) -> u8 {
        self.bytes.get(2).copied().unwrap_or(0)
    }

    /// The text that `show.obj` prints.
    pub fn description(&self) -> &'a [u8] {
        let at = word_at(self.bytes, 3).filter(|&at| at != 0);
        at.and_then(|at| self.bytes.get(at..)).map_or(&[], until_nul)
    }

    /// What the original prints for a view with no description: the view's own first bytes.
    pub fn description_or_header(&self) -> &'a [u8] {
        if word_at(self.bytes, 3) == Some(0) { until_nul(self.bytes) } else { self.description() }
    }

    /// A loop's offset and first byte.
    fn loop_header(&self, number: u8) -> Option<(usize, u8)> {
        let at = word_at(self.bytes, 5 + 2 * usize::from(number)).filter(|_| number < self.loop_count())?;
        Some((at, *self.bytes.get(at)?))
    }

    pub fn cel_count(&self, loop_number: u8) -> u8 {
        let mask = if self.format.packed_loops { 0x0F } else { 0xFF };
        self.loop_header(loop_number).map_or(0, |(_, header)| header & mask)
    }

    /// Whether a loop's first byte has 2.230's mirroring bits, which no real cel count reaches.
    pub fn has_packed_loops(&self) -> bool {
        (0..self.loop_count()).filter_map(|number| self.loop_header(number)).any(|(_, header)| header >= 0xC0)
    }

    pub fn cel(&self, loop_number: u8, number: u8) -> Option<Cel<'a>> {
        let (start, header) =
            self.loop_header(loop_number).filter(|_| number < self.cel_count(loop_number))?;
        let at = start + word_at(self.bytes, start + 1 + 2 * usize::from(number))?;
        let &[width, height, control, ref rows @ ..] = self.bytes.get(at..)? else { return None };
        let (transparent, mirrored) = if self.format.many_colours {
            (control, false)
        } else if self.format.packed_loops {
            (control & 15, header >= 0xC0 && header >> 4 & 3 != loop_number)
        } else {
            (control & 15, control & 0x80 != 0 && control >> 4 & 7 != loop_number & 7)
        };
        Some(Cel { width, height, transparent, mirrored, byte_a_pixel: self.format.many_colours, rows })
    }
}

impl Cel<'_> {
    /// Whether every row ends within the resource.
    pub fn is_whole(&self) -> bool {
        self.rows.iter().filter(|&&byte| byte == 0).take(self.height.into()).count() == self.height.into()
    }

    /// Calls `run(row, column, length, colour)` for each run that is not transparent, top row first.
    /// Runs never pass the cel's edges.
    pub fn for_each_run(&self, mut run: impl FnMut(usize, usize, usize, u8)) {
        let width = usize::from(self.width);
        let (mut row, mut column) = (0, 0);
        for &byte in self.rows {
            if row == usize::from(self.height) {
                break;
            }
            if byte == 0 {
                (row, column) = (row + 1, 0);
                continue;
            }
            let (colour, length) = if self.byte_a_pixel { (byte, 1) } else { (byte >> 4, byte & 15) };
            let length = usize::from(length).min(width - column);
            if colour != self.transparent && length > 0 {
                run(row, if self.mirrored { width - column - length } else { column }, length, colour);
            }
            column += length;
        }
    }
}
