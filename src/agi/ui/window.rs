//! Framed boxes over the picture. One of them is the window, which stays until it is closed.
//!
//! A box's rectangle is counted from the top of the picture, not of the screen.

use zerocopy::FromZeros;

use super::borrowed::Ui;
use super::layout::ROW_HEIGHT;
use crate::agi::state::TextPosition;
use crate::screen::cells::COLUMNS;
use crate::screen::colour::{BLACK, RED, WHITE};
use crate::screen::rect::Rect;

/// The most lines of text that a window over the picture has room for.
pub(super) const MAX_WINDOW_LINES: usize = 19;
/// How far a box reaches beyond its text on each side.
const MARGIN: i32 = 5;

/// The box around some text.
pub(super) fn box_around(text: Rect) -> Rect {
    text.grown(MARGIN, MARGIN)
}

impl Ui<'_> {
    /// Draws an empty window for text of a size, with its first row counted within the picture. The
    /// result is the place on the screen at which its text starts.
    pub(super) fn draw_window(&mut self, row: i32, column: i32, rows: usize, columns: usize) -> TextPosition {
        self.close_window();
        let rect = box_around(Rect::text(row, column, rows as i32, columns as i32));
        self.draw_frame(rect, RED);
        self.display.window = rect.into();
        self.display.window_open = true;
        self.line.fixed_width = true;
        let screen_row = row + i32::from(self.globals.picture_row.get());
        TextPosition { row: screen_row as u8, column: column as u8 }
    }

    pub(super) fn draw_centred_window(&mut self, rows: usize, columns: usize) -> TextPosition {
        let row = (MAX_WINDOW_LINES as i32 - rows as i32) / 2 + 1;
        let column = (COLUMNS as i32 - columns as i32) / 2;
        self.draw_window(row, column, rows, columns)
    }

    /// The part of the screen that holds the window's text.
    pub(super) fn window_text_rect(&self) -> Rect {
        Rect::from(self.display.window).grown(-MARGIN, -MARGIN).down(self.globals.picture_top())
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
        if !self.display.text_mode {
            let on_screen = rect.down(self.globals.picture_top());
            self.display.screen.framed_box(on_screen, WHITE, colour);
        }
    }

    /// Takes away what [`draw_frame`](Self::draw_frame) drew, and any text that was under it.
    pub(super) fn erase_frame(&mut self, rect: Rect) {
        if self.display.text_mode {
            return;
        }
        let on_screen = rect.down(self.globals.picture_top());
        self.display.screen.fill(on_screen, BLACK);
        self.display.show_picture(&self.picture.visual, rect, self.globals);
        if self.covers_row_beyond_picture(rect, self.globals.status_row.get()) {
            self.draw_status_line();
        }
        if self.covers_row_beyond_picture(rect, self.globals.input_row.get()) {
            self.draw_input_line();
        }
    }

    fn covers_row_beyond_picture(&self, rect: Rect, row: u16) -> bool {
        let top = self.globals.depth_in_picture(row);
        !self.globals.is_picture_row(row) && top < rect.bottom() && top + ROW_HEIGHT > rect.y
    }
}
