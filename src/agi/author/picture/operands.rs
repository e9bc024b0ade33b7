//! Reads the operands that several statements take.

use std::ops::RangeInclusive;

use super::geometry::PicturePoint;
use crate::agi::author::source;

/// Shapes may hang over the edges.
const COORDINATES: RangeInclusive<i32> = -999..=999;

/// A colour or a priority.
pub fn nibble(operand: &str) -> Result<u8, String> {
    source::byte(operand, 0..=15)
}

/// One point or more.
pub fn points(operands: &[&str]) -> Result<Vec<PicturePoint>, String> {
    let (pairs, left_over) = operands.as_chunks();
    if pairs.is_empty() || !left_over.is_empty() {
        return Err("expected points, each an x and a y".into());
    }
    let mut points = Vec::new();
    for [x, y] in pairs {
        points.push(PicturePoint { x: source::number(x, COORDINATES)?, y: source::number(y, COORDINATES)? });
    }
    Ok(points)
}
