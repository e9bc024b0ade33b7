//! Rectangles of cells.

use std::ops::Range;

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
        Self::new(column * 4, row * 8, columns * 4, rows * 8)
    }

    pub fn down(self, rows: i32) -> Self {
        Self { y: self.y + rows, ..self }
    }

    pub fn grown(self, across: i32, down: i32) -> Self {
        Self::new(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The rows and columns that lie within `bounds`, which must not reach below zero.
    pub fn within(self, bounds: Self) -> (Range<usize>, Range<usize>) {
        let clip = |start: i32, end: i32, least: i32, most: i32| {
            let start = start.clamp(least, most);
            start as usize..end.clamp(start, most) as usize
        };
        (
            clip(self.y, self.bottom(), bounds.y, bounds.bottom()),
            clip(self.x, self.right(), bounds.x, bounds.right()),
        )
    }
}
