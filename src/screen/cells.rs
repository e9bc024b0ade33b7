//! The visible screen, and drawing on it. Everything is clipped to it.

use std::ops::Range;

use super::colour::COLOUR_BITS;
use super::rect::{CELL_HEIGHT, CELL_WIDTH, Rect};
use crate::charset::Charset;
use crate::flat::{offsets, plain};

pub const COLUMNS: usize = 40;
pub const ROWS: usize = 25;
/// In double pixels.
pub const SCREEN_WIDTH: usize = COLUMNS * CELL_WIDTH;
/// In pixels.
pub const SCREEN_HEIGHT: usize = ROWS * CELL_HEIGHT;
/// A pixel that shows its part of a text cell. The colour with this number is a spare black.
pub const TEXT: u8 = 255;
/// Marks the cells of a disabled menu item: every other pixel is white.
pub const CHEQUERED: u8 = 1;

pub const WHOLE_SCREEN: Rect = Rect::new(0, 0, SCREEN_WIDTH as i32, SCREEN_HEIGHT as i32);

plain! {
    #[derive(PartialEq)]
    pub struct Cell {
        pub glyph: u8,
        /// The background in the high half, the foreground in the low.
        pub colours: u8,
        /// [`CHEQUERED`], and in the high half the mark of the pixels that its colours stand for.
        pub marks: u8,
    }

    /// Text is kept as cells, so that a state does not depend on the font.
    pub struct Screen {
        /// Colours or [`TEXT`], each two screen pixels wide. The [CGA](super::cga) and the
        /// [Hercules card](super::hercules) mark theirs.
        pub pixels: [[u8; SCREEN_WIDTH]; SCREEN_HEIGHT],
        pub cells: [[Cell; COLUMNS]; ROWS],
    }
}

offsets! {
    Cell[3] { glyph: 0, colours: 1, marks: 2 }
    Screen[35000] { pixels: 0, cells: 32000 }
}

/// The lines of pixels that a row of text covers.
pub(super) fn lines_of_row(row: usize) -> Range<usize> {
    let top = row * CELL_HEIGHT;
    top..top + CELL_HEIGHT
}

impl Cell {
    pub fn new(glyph: u8, foreground: u8, background: u8) -> Self {
        Self { glyph, colours: (background << 4) | (foreground & 0x0F), marks: 0 }
    }

    pub fn foreground(&self) -> u8 {
        self.colours & 0x0F
    }

    pub fn background(&self) -> u8 {
        self.colours >> 4
    }

    /// The pixel that looks as a colour does in this cell.
    pub(super) fn pixel_of(&self, colour: u8) -> u8 {
        (self.marks & !COLOUR_BITS) | colour
    }
}

impl Screen {
    pub fn fill(&mut self, rect: Rect, colour: u8) {
        let (rows, columns) = rect.within(WHOLE_SCREEN);
        for line in &mut self.pixels[rows] {
            line[columns.clone()].fill(colour);
        }
    }

    /// A filled box with a frame one pixel inside its edge.
    pub fn framed_box(&mut self, rect: Rect, fill: u8, frame: u8) {
        self.fill(rect, fill);
        self.fill(rect.grown(-1, -1), frame);
        self.fill(rect.grown(-2, -2), fill);
    }

    /// Shows a cell, over whatever was drawn there. True if that changed what the screen shows.
    pub fn put(&mut self, row: usize, column: usize, cell: Cell) -> bool {
        if row >= ROWS || column >= COLUMNS {
            return false;
        }
        let mut changed = self.cells[row][column] != cell;
        self.cells[row][column] = cell;
        for line in &mut self.pixels[lines_of_row(row)] {
            let (columns, _) = line.as_chunks_mut::<CELL_WIDTH>();
            changed |= columns[column] != [TEXT; CELL_WIDTH];
            columns[column] = [TEXT; CELL_WIDTH];
        }
        changed
    }

    /// One line of text, which does not wrap.
    pub fn write(&mut self, row: usize, column: usize, text: &[u8], style: Cell) {
        for (column, &glyph) in (column..COLUMNS).zip(text) {
            self.put(row, column, Cell { glyph, ..style });
        }
    }

    /// The glyph in a cell, unless something has been drawn over its middle.
    pub fn glyph(&self, row: usize, column: usize) -> Option<u8> {
        let x = column * CELL_WIDTH + CELL_WIDTH / 2;
        let y = row * CELL_HEIGHT + CELL_HEIGHT / 2;
        (self.pixels[y][x] == TEXT).then_some(self.cells[row][column].glyph)
    }

    /// The column at which some text shows in a row.
    pub fn find(&self, row: usize, text: &[u8]) -> Option<usize> {
        let shows_at =
            |start: usize| (start..).zip(text).all(|(column, &glyph)| self.glyph(row, column) == Some(glyph));
        (0..(COLUMNS + 1).saturating_sub(text.len())).find(|&start| shows_at(start))
    }

    /// The text that shows, as 25 lines without trailing spaces.
    pub fn text(&self, charset: Charset) -> String {
        const BLANK: u8 = 0;
        let mut text = String::new();
        for row in 0..ROWS {
            let glyphs = (0..COLUMNS).map(|column| self.glyph(row, column).unwrap_or(BLANK));
            let line: String = glyphs.map(|glyph| charset.decode(glyph)).collect();
            text.push_str(line.trim_end());
            text.push('\n');
        }
        text
    }
}
