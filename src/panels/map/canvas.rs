//! Drawing within the chart's part of the screen.

use super::view::AREA;
use crate::screen::cells::{Cell, Screen};
use crate::screen::colour::BLACK;
use crate::screen::rect::{CELL_HEIGHT, CELL_WIDTH, Rect};

pub struct Canvas<'a>(pub &'a mut Screen);

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: u8,
    /// Of a point, in pixels. Two make it square.
    pub height: i32,
    pub is_dotted: bool,
}

#[inline(never)]
pub fn shows(rect: Rect) -> bool {
    let (rows, columns) = rect.within(AREA);
    !rows.is_empty() && !columns.is_empty()
}

impl Canvas<'_> {
    #[inline(never)]
    pub fn fill(&mut self, rect: Rect, colour: u8) {
        let (rows, columns) = rect.within(AREA);
        for line in &mut self.0.pixels[rows] {
            line[columns.clone()].fill(colour);
        }
    }

    /// Across, down, or a short way aslant.
    #[inline(never)]
    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), pen: Pen) {
        let dot = |(x, y)| Rect::new(x, y - pen.height / 2, 1, pen.height);
        if !shows(dot(from).union(dot(to))) {
            return;
        }
        let near = AREA.grown(AREA.width, AREA.height);
        let [(x, y), (last_x, last_y)] =
            [from, to].map(|(x, y)| (x.clamp(near.x, near.right()), y.clamp(near.y, near.bottom())));
        let is_upright = (last_y - y).abs() >= (last_x - x).abs();
        let steps = (last_x - x).abs().max((last_y - y).abs()).max(1);
        for step in 0..=steps {
            let x = x + ((last_x - x) * step).div_euclid(steps);
            let y = y + ((last_y - y) * step).div_euclid(steps);
            // By the screen, so that lines along one gap have their dots in the same places.
            let phase = if is_upright { y / pen.height } else { x };
            if !pen.is_dotted || phase % 2 == 0 {
                let height = if is_upright && pen.is_dotted { 1 } else { pen.height };
                self.fill(Rect { height, ..dot((x, y)) }, pen.colour);
            }
        }
    }

    /// A shape of `#`s about its middle, with a black edge.
    #[inline(never)]
    pub fn stamp(&mut self, (x, y): (i32, i32), shape: &[&str], colour: u8) {
        let left = x - shape.first().map_or(0, |row| row.len()) as i32 / 2;
        let top = y - shape.len() as i32 / 2;
        for (margin, colour) in [(1, BLACK), (0, colour)] {
            for (y, row) in (top..).zip(shape) {
                for (x, _) in (left..).zip(row.bytes()).filter(|&(_, pixel)| pixel == b'#') {
                    self.fill(Rect::new(x, y, 1, 1).grown(margin, margin), colour);
                }
            }
        }
    }

    /// From a corner of a text cell. Cells that would stick out are left out.
    #[inline(never)]
    pub fn write(&mut self, x: i32, y: i32, text: &[u8], style: Cell) {
        for (x, &glyph) in (x..).step_by(CELL_WIDTH).zip(text) {
            let cell = Rect::new(x, y, CELL_WIDTH as i32, CELL_HEIGHT as i32);
            if AREA.union(cell) == AREA {
                self.0.put(y as usize / CELL_HEIGHT, x as usize / CELL_WIDTH, Cell { glyph, ..style });
            }
        }
    }
}
