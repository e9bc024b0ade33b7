//! Framed boxes over the picture. One of them is the window, which stays until it is closed.
//!
//! A box's rectangle is counted from the top of the picture, not of the screen.

use zerocopy::FromZeros;

use super::borrowed::Ui;
use super::layout::ROW_HEIGHT;
use crate::agi::state::{Card, TextPosition};
use crate::screen::cells::COLUMNS;
use crate::screen::colour::{BLACK, RED, WHITE};
use crate::screen::rect::Rect;

/// The most lines of text that a window over the picture has room for.
pub(super) const MAX_WINDOW_LINES: usize = 19;
/// The Hercules card takes so many, of which the last does not fit.
const MAX_HERCULES_LINES: usize = 23;
/// How far a box reaches beyond its text on each side.
const MARGIN: i32 = 5;

/// The box around some text.
pub(super) fn box_around(text: Rect) -> Rect {
    text.grown(MARGIN, MARGIN)
}

impl Ui<'_> {
    pub(super) fn max_window_lines(&self) -> usize {
        if self.is_hercules() { MAX_HERCULES_LINES } else { MAX_WINDOW_LINES }
    }

    /// The row of text from which those of boxes are counted. The Hercules card never has its picture below the
    /// second, but the original counted as if it did, and so missed its boxes.
    pub(super) fn text_row_of_picture(&self) -> i32 {
        let row = i32::from(self.globals.picture_row.get());
        if self.is_hercules() && !self.rules.exact() { row.min(1) } else { row }
    }

    /// Draws an empty window for text of a size, with its first row counted within the picture. The
    /// result is the place on the screen at which its text starts.
    pub(super) fn draw_window(&mut self, row: i32, column: i32, rows: usize, columns: usize) -> TextPosition {
        self.close_window();
        let rect = box_around(self.rules.card.text_rect(row, column, rows as i32, columns as i32));
        self.draw_frame(rect, RED);
        self.display.window = rect.into();
        self.display.window_open = true;
        self.line.fixed_width = true;
        let screen_row = row + self.text_row_of_picture();
        TextPosition { row: screen_row as u8, column: column as u8 }
    }

    pub(super) fn draw_centred_window(&mut self, rows: usize, columns: usize) -> TextPosition {
        let row = (self.max_window_lines() as i32 - rows as i32) / 2 + 1;
        let column = (COLUMNS as i32 - columns as i32) / 2;
        self.draw_window(row, column, rows, columns)
    }

    /// The part of the screen that holds the window's text.
    pub(super) fn window_text_rect(&self) -> Rect {
        self.on_screen(Rect::from(self.display.window).grown(-MARGIN, -MARGIN))
    }

    /// Keeps a window that another card drew around its text.
    pub(super) fn refit_window(&mut self, old_card: Card) {
        if self.display.window_open {
            let text = Rect::from(self.display.window).grown(-MARGIN, -MARGIN);
            let scaled = |length: i32| length / old_card.text_height() * self.rules.card.text_height();
            self.display.window =
                box_around(Rect { y: scaled(text.y), height: scaled(text.height), ..text }).into();
        }
    }

    pub fn close_window(&mut self) {
        if self.display.window_open {
            let rect = Rect::from(self.display.window);
            self.display.window_open = false;
            self.display.window.zero();
            self.erase_frame(rect);
        }
        self.line.fixed_width = false;
    }

    /// A white box over part of the picture. Text mode has none.
    pub(super) fn draw_frame(&mut self, rect: Rect, colour: u8) {
        if self.shows_only_text() {
            return;
        }
        let frame_colour = if self.is_hercules() { BLACK } else { colour };
        for (depth, colour) in (0..).zip([WHITE, frame_colour, WHITE]) {
            self.fill(self.on_screen(rect.grown(-depth, -depth)), colour);
        }
    }

    /// Takes away what [`draw_frame`](Self::draw_frame) drew, and any text that was under it.
    pub(super) fn erase_frame(&mut self, rect: Rect) {
        if self.shows_only_text() {
            return;
        }
        if self.is_hercules() && self.rules.exact() {
            self.show_part(rect);
            return;
        }
        self.fill(self.on_screen(rect), BLACK);
        self.show_part(rect);
        if self.covers_row_beyond_picture(rect, self.globals.status_row.get()) {
            self.draw_status_line();
        }
        if self.covers_row_beyond_picture(rect, self.globals.input_row.get()) {
            self.draw_input_line();
        }
    }

    fn covers_row_beyond_picture(&self, rect: Rect, row: u16) -> bool {
        let on_screen = self.on_screen(rect);
        let top = i32::from(row) * ROW_HEIGHT;
        !self.globals.is_picture_row(row) && top < on_screen.bottom() && top + ROW_HEIGHT > on_screen.y
    }
}
