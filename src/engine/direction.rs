//! Directions, clockwise from up. In menus and lists the diagonals are the keys beside the arrows.
//!
//! They are numbers and not an enum, because a game's logic can store any byte as one.

pub const NONE: u8 = 0;
pub const UP: u8 = 1;
pub const PAGE_UP: u8 = 2;
pub const RIGHT: u8 = 3;
pub const PAGE_DOWN: u8 = 4;
pub const DOWN: u8 = 5;
pub const END: u8 = 6;
pub const LEFT: u8 = 7;
pub const HOME: u8 = 8;
pub const LAST: u8 = HOME;

#[inline]
pub fn is_diagonal(direction: u8) -> bool {
    matches!(direction, PAGE_UP | PAGE_DOWN | END | HOME)
}

/// The step across and down.
#[inline]
pub fn step(direction: u8) -> (i32, i32) {
    const STEPS: [(i32, i32); 9] =
        [(0, 0), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    STEPS.get(usize::from(direction)).copied().unwrap_or_default()
}

/// The direction whose step has these signs.
pub fn of(across: i32, down: i32) -> u8 {
    const GRID: [[u8; 3]; 3] = [[HOME, UP, PAGE_UP], [LEFT, NONE, RIGHT], [END, DOWN, PAGE_DOWN]];
    let row = (down.signum() + 1) as usize;
    let column = (across.signum() + 1) as usize;
    GRID[row][column]
}
