//! Places in the picture, and the moves between them.

use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::Object;
use crate::engine::direction;

/// A place for the left end of a baseline. It is ordered by `x` and then `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoutePoint {
    pub x: i32,
    pub y: i32,
}

impl RoutePoint {
    pub fn of(object: &Object) -> Self {
        let (x, y) = object.position();
        Self { x, y }
    }

    pub fn from_cell(cell: usize) -> Self {
        Self { x: (cell % WIDTH) as i32, y: (cell / WIDTH) as i32 }
    }

    /// Its number in a plane, if it is in the picture.
    #[inline]
    pub fn cell(self) -> Option<usize> {
        let is_in_picture = (0..WIDTH as i32).contains(&self.x) && (0..HEIGHT as i32).contains(&self.y);
        is_in_picture.then(|| self.y as usize * WIDTH + self.x as usize)
    }

    #[inline]
    pub fn moved(self, way: u8, distance: i32) -> Self {
        let (across, down) = direction::step(way);
        Self { x: self.x + across * distance, y: self.y + down * distance }
    }

    /// How far it is to another point, across or down, whichever is more.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

/// One stride of ego's.
#[derive(Clone, Copy, PartialEq)]
pub struct RouteMove {
    pub from: RoutePoint,
    pub direction: u8,
}
