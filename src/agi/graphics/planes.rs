//! Changing the visual and priority planes by whole areas.

use std::ops::Range;

use super::display::WHOLE_PICTURE;
use crate::agi::game::WIDTH;
use crate::agi::state::Planes;
use crate::screen::cells::TEXT;
use crate::screen::colour::{COLOUR_BITS, WHITE};
use crate::screen::rect::Rect;

/// The priority of a picture with nothing drawn in it.
pub const OPEN_GROUND: u8 = 4;

/// On the screen the last of AGI256's colours marks text, so the black before it stands in.
#[inline]
pub fn picture_colour(colour: u8) -> u8 {
    colour.min(TEXT - 1)
}

impl Planes {
    pub fn clear(&mut self) {
        self.visual.fill(WHITE);
        self.priority.fill(OPEN_GROUND);
    }

    pub fn copy_from(&mut self, other: &Self, rect: Rect) {
        let (rows, columns) = rect.within(WHOLE_PICTURE);
        if columns.len() == WIDTH {
            // Whole rows lie end to end, so one copy serves.
            self.copy_cells(other, rows.start * WIDTH..rows.end * WIDTH);
            return;
        }
        for row in rows {
            let row_start = row * WIDTH;
            self.copy_cells(other, row_start + columns.start..row_start + columns.end);
        }
    }

    #[inline]
    fn copy_cells(&mut self, other: &Self, cells: Range<usize>) {
        self.visual[cells.clone()].copy_from_slice(&other.visual[cells.clone()]);
        self.priority[cells.clone()].copy_from_slice(&other.priority[cells]);
    }

    /// Draws one of AGI256's pictures, which have no priority.
    pub fn draw_raw(&mut self, colours: &[u8]) {
        for (cell, &colour) in self.visual.iter_mut().zip(colours) {
            *cell = picture_colour(colour);
        }
    }

    /// Leaves plain colours, as a picture's own are, except where `is_spared` says so of a cell's x and y.
    #[inline(never)]
    pub fn drop_marks(&mut self, is_spared: &dyn Fn(i32, i32) -> bool) {
        for (at, cell) in self.visual.iter_mut().enumerate() {
            if *cell > WHITE && !is_spared((at % WIDTH) as i32, (at / WIDTH) as i32) {
                *cell &= COLOUR_BITS;
            }
        }
    }

    /// Outlines a rectangle in the priority plane.
    pub fn outline(&mut self, rect: Rect, priority: u8) {
        let top = Rect { height: 1, ..rect };
        let bottom = Rect { y: rect.bottom() - 1, ..top };
        let left = Rect { width: 1, ..rect };
        let right = Rect { x: rect.right() - 1, ..left };
        for side in [top, bottom, left, right] {
            let (rows, columns) = side.within(WHOLE_PICTURE);
            for row in rows {
                self.priority[row * WIDTH..][columns.clone()].fill(priority);
            }
        }
    }
}
