//! Drawing on the visible screen. Everything is clipped to it.

use super::rect::Rect;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{COLUMNS, Cell, Display, Globals, ROWS, SCREEN_HEIGHT, Screen, TEXT};
use crate::charset::Charset;

impl Cell {
    pub fn new(glyph: u8, foreground: u8, background: u8) -> Self {
        Self { glyph, colours: background << 4 | foreground & 15, chequered: 0 }
    }
}

impl Screen {
    pub fn fill(&mut self, rect: Rect, colour: u8) {
        let (rows, columns) = rect.within(Rect::SCREEN);
        self.pixels[rows].iter_mut().for_each(|row| row[columns.clone()].fill(colour));
    }

    /// A filled box with a frame one pixel inside its edge.
    pub fn framed_box(&mut self, rect: Rect, fill: u8, frame: u8) {
        self.fill(rect, fill);
        self.fill(rect.grown(-1, -1), frame);
        self.fill(rect.grown(-2, -2), fill);
    }

    /// Shows part of a plane, whose first row lies at screen row `top`.
    pub fn show(&mut self, plane: &[u8; WIDTH * HEIGHT], rect: Rect, top: i32) {
        let (rows, columns) = rect.within(Rect::PICTURE);
        for row in rows.take_while(|row| row + (top as usize) < SCREEN_HEIGHT) {
            self.pixels[row + top as usize][columns.clone()]
                .copy_from_slice(&plane[row * WIDTH..][columns.clone()]);
        }
    }

    /// True if that changed what the screen shows.
    pub fn put(&mut self, row: usize, column: usize, cell: Cell) -> bool {
        if row >= ROWS || column >= COLUMNS {
            return false;
        }
        let mut changed = std::mem::replace(&mut self.cells[row][column], cell) != cell;
        for pixels in &mut self.pixels[row * 8..row * 8 + 8] {
            let pixels = &mut pixels.as_chunks_mut::<4>().0[column];
            changed |= std::mem::replace(pixels, [TEXT; 4]) != [TEXT; 4];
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
        (self.pixels[row * 8 + 4][column * 4 + 2] == TEXT).then_some(self.cells[row][column].glyph)
    }

    /// The text that shows, as 25 lines without trailing spaces.
    pub fn text(&self, charset: Charset) -> String {
        let line = |row| {
            let line: String =
                (0..COLUMNS).map(|column| charset.decode(self.glyph(row, column).unwrap_or(0))).collect();
            line.trim_end().to_owned() + "\n"
        };
        (0..ROWS).map(line).collect()
    }
}

impl Display {
    /// Shows part of the picture, unless the screen is in text mode.
    pub fn show_picture(&mut self, plane: &[u8; WIDTH * HEIGHT], rect: Rect, globals: &Globals) {
        if !self.text_mode {
            self.screen.show(plane, rect, globals.picture_top());
        }
    }
}
