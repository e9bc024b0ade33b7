//! Drawing a cel into the picture, behind what has a higher priority.

use super::display::WHOLE_PICTURE;
use crate::agi::game::view::Cel;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::Planes;
use crate::screen::cells::TEXT;
use crate::screen::rect::Rect;

/// Priorities up to this one are control lines, which take the depth of the ground below them.
const LAST_CONTROL: u8 = 2;

impl Cel<'_> {
    pub fn size(&self) -> (i32, i32) {
        (self.width.into(), self.height.into())
    }
}

impl Planes {
    /// Draws a cel with the left end of its baseline at a position. True if any of it shows.
    pub fn draw_cel(&mut self, cel: &Cel, position: (i32, i32), priority: u8) -> bool {
        let Rect { x, y, .. } = Rect::standing(position, cel.size());
        let mut shows = false;
        cel.for_each_run(|row, column, length, colour| {
            let (row, left) = (y + row as i32, x + column as i32);
            if !(0..HEIGHT as i32).contains(&row) {
                return;
            }
            let start = row as usize * WIDTH;
            for cell in start + left.clamp(0, WIDTH as i32) as usize
                ..start + (left + length as i32).clamp(0, WIDTH as i32) as usize
            {
                let here = self.priority[cell];
                if here > LAST_CONTROL {
                    if here > priority {
                        continue;
                    }
                    self.priority[cell] = priority;
                } else if self.depth_below(cell) > priority {
                    continue;
                }
                self.visual[cell] = colour.min(TEXT - 1);
                shows = true;
            }
        });
        shows
    }

    fn depth_below(&self, cell: usize) -> u8 {
        self.priority[cell..].iter().step_by(WIDTH).copied().find(|&below| below > LAST_CONTROL).unwrap_or(0)
    }

    /// Outlines a rectangle in the priority plane.
    pub fn outline(&mut self, rect: Rect, value: u8) {
        let Rect { x, y, width, height } = rect;
        let sides = [
            (x, y, width, 1),
            (x, rect.bottom() - 1, width, 1),
            (x, y, 1, height),
            (rect.right() - 1, y, 1, height),
        ];
        for (x, y, width, height) in sides {
            let (rows, columns) = Rect::new(x, y, width, height).within(WHOLE_PICTURE);
            rows.for_each(|row| self.priority[row * WIDTH..][columns.clone()].fill(value));
        }
    }
}
