//! Places in a picture, and the chance that depends on a place.

pub const WIDTH: i32 = 160;
pub const HEIGHT: i32 = 168;

/// A pixel's place, which may be outside the picture, or a distance along each axis.
#[derive(Clone, Copy)]
pub struct PicturePoint {
    pub x: i32,
    pub y: i32,
}

impl PicturePoint {
    pub fn is_inside(self) -> bool {
        (0..WIDTH).contains(&self.x) && (0..HEIGHT).contains(&self.y)
    }
}

/// Pixels of one row, with both ends included. Spans sort from the top down, and then from the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowSpan {
    pub y: i32,
    pub left: i32,
    pub right: i32,
}

/// Which way round a stamp is placed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum StampFacing {
    AsDrawn,
    Flipped,
}

/// A repeatable random number, never negative.
pub fn hash(x: i32, y: i32) -> i32 {
    // The numbers only stir the bits, but the built-in game's bytes depend on every one.
    let mut bits = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA77);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    }
    (bits >> 8) as i32
}
