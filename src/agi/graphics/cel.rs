//! Drawing a cel into the picture, behind what has a higher priority.

use super::planes::picture_colour;
use super::recolouring::Recolouring;
use crate::agi::game::view::Cel;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::Planes;
use crate::screen::colour::COLOUR_BITS;
use crate::screen::hercules;
use crate::screen::rect::Rect;

/// Priorities up to this one are control lines, which take the depth of the ground below them.
const LAST_CONTROL: u8 = 2;

impl Cel<'_> {
    /// The width and the height.
    pub fn size(&self) -> (i32, i32) {
        (self.width.into(), self.height.into())
    }
}

/// How a cel's colours become cells.
pub enum CelInk {
    Plain,
    Cga(Recolouring),
    /// A colour's tile starts afresh in each run, and is counted from the cel's bottom.
    Hercules,
}

impl Planes {
    /// Draws a cel with the left end of its baseline at a position. True if any of it shows.
    pub fn draw_cel(&mut self, cel: &Cel, ink: &CelInk, position: (i32, i32), priority: u8) -> bool {
        if let CelInk::Plain = ink {
            return self.draw_runs(cel, position, priority, |colour, _| Some([picture_colour(colour); 2]));
        }
        self.draw_runs(cel, position, priority, |colour, row| {
            let colour = colour & COLOUR_BITS;
            match ink {
                CelInk::Cga(recolouring) => recolouring.cells[usize::from(colour)].map(|cell| [cell; 2]),
                _ => Some([0, 1].map(|x| hercules::tiled(colour, x, usize::from(cel.height) - row))),
            }
        })
    }

    /// For a colour and a row of the cel, `ink` gives the two cells that take turns in a run, if it shows.
    fn draw_runs(
        &mut self,
        cel: &Cel,
        position: (i32, i32),
        priority: u8,
        ink: impl Fn(u8, usize) -> Option<[u8; 2]>,
    ) -> bool {
        let place = Rect::standing(position, cel.size());
        let mut shows = false;
        cel.for_each_run(|row, column, length, colour| {
            let y = place.y + row as i32;
            if !(0..HEIGHT as i32).contains(&y) {
                return;
            }
            let Some([first, second]) = ink(colour, row) else { return };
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
                let is_first = (cell ^ x as usize).is_multiple_of(2);
                self.visual[cell] = if is_first { first } else { second };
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
