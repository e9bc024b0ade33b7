//! Where things are on the screen, in text cells.

use crate::agi::game::HEIGHT;
use crate::agi::state::Globals;
use crate::screen::cells::COLUMNS;
use crate::screen::rect::{CELL_HEIGHT, Rect};

/// The height of a text row, in pixels.
pub(super) const ROW_HEIGHT: i32 = CELL_HEIGHT as i32;
const PICTURE_TEXT_ROWS: u16 = HEIGHT as u16 / ROW_HEIGHT as u16;
pub(super) const LAST_COLUMN: u8 = COLUMNS as u8 - 1;

/// Text cells between two corners, both of which it includes.
#[derive(Clone, Copy)]
pub struct CellBlock {
    pub top: u8,
    pub left: u8,
    pub bottom: u8,
    pub right: u8,
}

impl CellBlock {
    pub fn rows(top: u8, bottom: u8) -> Self {
        Self { top, left: 0, bottom, right: LAST_COLUMN }
    }

    pub(super) fn one(row: u8, column: u8) -> Self {
        Self { top: row, left: column, bottom: row, right: column }
    }

    /// Reversed rows cover only the first.
    pub(super) fn rect(self) -> Rect {
        let rows = i32::from(self.bottom.saturating_sub(self.top)) + 1;
        let columns = i32::from(self.right) - i32::from(self.left) + 1;
        Rect::text(self.top.into(), self.left.into(), rows, columns)
    }
}

impl Globals {
    /// `configure.screen`.
    pub fn lay_out_screen(&mut self, picture_row: u8, input_row: u8, status_row: u8) {
        self.picture_row.set(picture_row.into());
        self.picture_end_row = self.picture_row + PICTURE_TEXT_ROWS;
        self.input_row.set(input_row.into());
        self.status_row.set(status_row.into());
    }

    /// How many pixels a text row of the screen starts below the top of the picture.
    fn depth_in_picture(&self, row: u16) -> i32 {
        i32::from(row) * ROW_HEIGHT - self.picture_top()
    }

    /// Whether a text row of the screen lies over the picture.
    pub fn is_picture_row(&self, row: u16) -> bool {
        (0..HEIGHT as i32).contains(&self.depth_in_picture(row))
    }
}
