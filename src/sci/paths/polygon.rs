//! Polygons as a game's scripts give them.

use super::plane::{Point, encloses};

/// A polygon's type. Scripts number these from 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Walked round, unless it holds the start or the goal.
    Total,
    /// Walked round, but entered and left by the nearest edge.
    Nearest,
    /// Never entered.
    Barred,
    /// Never left.
    Contained,
}

/// An area that paths must heed.
#[derive(Clone, Debug)]
pub struct Polygon {
    /// How paths treat it.
    pub access: Access,
    /// In order, either way round.
    pub corners: Vec<Point>,
}

impl Polygon {
    /// Whether a point is inside or on an edge, whatever the access: `AvoidPath` with three arguments.
    pub fn contains(&self, point: Point) -> bool {
        encloses(&self.corners, point)
    }
}
