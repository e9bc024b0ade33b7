//! Drawing a cel into the picture, behind what has a higher priority.

use super::planes::picture_colour;
use crate::agi::game::view::Cel;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::Planes;
use crate::screen::rect::Rect;

/// Priorities up to this one are control lines, which take the depth of the ground below them.
const LAST_CONTROL: u8 = 2;

impl Cel<'_> {
    /// The width and the height.
    pub fn size(&self) -> (i32, i32) {
        (self.width.into(), self.height.into())
    }
}

impl Planes {
    /// Draws a cel with the left end of its baseline at a position. True if any of it shows.
    pub fn draw_cel(&mut self, cel: &Cel, position: (i32, i32), priority: u8) -> bool {
        let place = Rect::standing(position, cel.size());
        let mut shows = false;
        cel.for_each_run(|row, column, length, colour| {
            let y = place.y + row as i32;
            if !(0..HEIGHT as i32).contains(&y) {
                return;
            }
            let x = place.x + column as i32;
            let left = x.clamp(0, WIDTH as i32) as usize;
            let right = (x + length as i32).clamp(0, WIDTH as i32) as usize;
            let row_start = y as usize * WIDTH;
            for cell in row_start + left..row_start + right {
                let depth = self.priority[cell];
                if depth > LAST_CONTROL {
                    if depth > priority {
                        continue;
                    }
                    self.priority[cell] = priority;
                } else if self.depth_below(cell) > priority {
                    continue;
                }
                self.visual[cell] = picture_colour(colour);
                shows = true;
            }
        });
        shows
    }

    /// The priority of the first cell, from this one down, that is no control line.
    fn depth_below(&self, cell: usize) -> u8 {
        let downwards = self.priority[cell..].iter().step_by(WIDTH);
        downwards.copied().find(|&below| below > LAST_CONTROL).unwrap_or(0)
    }
}
