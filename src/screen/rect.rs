//! Rectangles, measured as the screen is: in double pixels across, and in pixels down.

use std::ops::Range;

/// The width of a text cell, in double pixels.
pub const CELL_WIDTH: usize = 4;
/// The height of a text cell, in pixels.
pub const CELL_HEIGHT: usize = 8;

/// `x` and `width` count double pixels; `y` is the top row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// From the left end of a baseline, as objects are placed.
    pub fn standing((x, y): (i32, i32), (width, height): (i32, i32)) -> Self {
        Self::new(x, y - height + 1, width, height)
    }

    /// From text cells.
    pub fn text(row: i32, column: i32, rows: i32, columns: i32) -> Self {
        Self {
            x: column * CELL_WIDTH as i32,
            y: row * CELL_HEIGHT as i32,
            width: columns * CELL_WIDTH as i32,
            height: rows * CELL_HEIGHT as i32,
        }
    }

    pub fn down(self, rows: i32) -> Self {
        Self { y: self.y + rows, ..self }
    }

    /// With a margin added on every side. A negative margin shrinks it.
    pub fn grown(self, across: i32, down: i32) -> Self {
        Self::new(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)
    }

    /// The first column past it.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below it.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let left = self.x.min(other.x);
        let top = self.y.min(other.y);
        let right = self.right().max(other.right());
        let bottom = self.bottom().max(other.bottom());
        Self::new(left, top, right - left, bottom - top)
    }

    /// The rows and columns that lie within `bounds`, which must not reach below zero.
    pub fn within(self, bounds: Self) -> (Range<usize>, Range<usize>) {
        let rows = clip(self.y..self.bottom(), bounds.y..bounds.bottom());
        let columns = clip(self.x..self.right(), bounds.x..bounds.right());
        (rows, columns)
    }
}

/// The part of `range` within `bounds`. Even when it is empty it lies within them, so it can index a slice.
fn clip(range: Range<i32>, bounds: Range<i32>) -> Range<usize> {
    let start = range.start.clamp(bounds.start, bounds.end);
    let end = range.end.clamp(start, bounds.end);
    start as usize..end as usize
}
