//! Points and lines, with the original's rough lengths and its rounding.

use std::cmp::Ordering;
use std::ops::{Neg, Sub};

/// A line is a diagonal if its shorter side is more than this many tenths of its longer.
const DIAGONAL_SLOPE_TENTHS: i64 = 6;
/// A diagonal's length, in tenths of its longer side.
const DIAGONAL_LENGTH_TENTHS: i64 = 13;
const LAST_COLUMN: i16 = 319;
const LAST_ROW: i16 = 189;

/// A pixel of the picture, or a place beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// From the left.
    pub x: i16,
    /// From the top.
    pub y: i16,
}

/// The way from one point to another.
#[derive(Clone, Copy)]
pub struct Vector {
    x: i64,
    y: i64,
}

impl Sub for Point {
    type Output = Vector;

    fn sub(self, other: Self) -> Vector {
        Vector { x: i64::from(self.x) - i64::from(other.x), y: i64::from(self.y) - i64::from(other.y) }
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

impl Vector {
    /// Positive if the other points to the right of this one, as seen on the screen.
    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }

    fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    fn turned_left(self) -> Self {
        Self { x: self.y, y: -self.x }
    }

    /// The original's measure: the longer side, or 1.3 times that for a diagonal.
    pub fn rough_length(self) -> i64 {
        let longer = self.x.abs().max(self.y.abs());
        let shorter = self.x.abs().min(self.y.abs());
        let is_diagonal = shorter * 10 > longer * DIAGONAL_SLOPE_TENTHS;
        if is_diagonal { longer * DIAGONAL_LENGTH_TENTHS / 10 } else { longer }
    }
}

/// An exact place along a line, from 0 at its start to 1 at its end.
#[derive(Clone, Copy)]
pub struct Fraction {
    part: i64,
    whole: i64,
}

impl Fraction {
    /// A line's start.
    pub const START: Self = Self { part: 0, whole: 1 };

    /// Where a line meets another, given how far its ends lie to either side of that one. One may be 0.
    pub fn between(start_side: i64, end_side: i64) -> Self {
        Self { part: start_side.abs(), whole: start_side.abs() + end_side.abs() }
    }

    /// Whether it is the line's start.
    pub fn is_start(self) -> bool {
        self.part == 0
    }

    /// Whether it is the line's end.
    pub fn is_end(self) -> bool {
        self.part == self.whole
    }

    /// The nearer to the start is the less.
    pub fn compare(self, other: Self) -> Ordering {
        let own = i128::from(self.part) * i128::from(other.whole);
        let others = i128::from(other.part) * i128::from(self.whole);
        own.cmp(&others)
    }

    /// This much of the way between two coordinates, rounded up if `leaning` is positive, or else down.
    fn of(self, from: i16, to: i16, leaning: i64) -> i16 {
        let scaled = (i64::from(to) - i64::from(from)) * self.part;
        let carry = if leaning > 0 { self.whole - 1 } else { 0 };
        let offset = (scaled + carry).div_euclid(self.whole);
        (i64::from(from) + offset) as i16
    }
}

/// The straight line between two points.
#[derive(Clone, Copy)]
pub struct Line {
    /// Its start.
    pub from: Point,
    /// Its end.
    pub to: Point,
}

impl Line {
    /// From its start to its end.
    pub fn direction(self) -> Vector {
        self.to - self.from
    }

    /// Positive to the right, negative to the left, and 0 in line with it.
    pub fn side_of(self, point: Point) -> i64 {
        self.direction().cross(point - self.from)
    }

    /// Whether a point is exactly on it.
    pub fn holds(self, point: Point) -> bool {
        self.side_of(point) == 0 && (point - self.from).dot(point - self.to) <= 0
    }

    /// The foot of the perpendicular from a point, unless that lies beyond an end.
    pub fn foot_of(self, point: Point) -> Option<Fraction> {
        let direction = self.direction();
        let part = direction.dot(point - self.from);
        let whole = direction.dot(direction);
        (whole > 0 && (0..=whole).contains(&part)).then_some(Fraction { part, whole })
    }

    /// The pixel at a place, with each coordinate rounded the way that `leaning` points.
    pub fn point_at(self, place: Fraction, leaning: Vector) -> Point {
        let x = place.of(self.from.x, self.to.x, leaning.x);
        let y = place.of(self.from.y, self.to.y, leaning.y);
        Point { x, y }
    }

    fn nearer_end(self, point: Point) -> Point {
        let is_behind = self.direction().dot(point - self.from) < 0;
        if is_behind { self.from } else { self.to }
    }

    /// In whole pixels, by the original's rough measure.
    pub fn distance_to(self, point: Point) -> i64 {
        match self.foot_of(point) {
            Some(_) => self.side_of(point).abs() / self.direction().rough_length(),
            None => (point - self.nearer_end(point)).rough_length(),
        }
    }

    /// Its nearest pixel to a point, rounded to its left, which is out of an obstacle.
    pub fn nearest_to(self, point: Point) -> Point {
        match self.foot_of(point) {
            Some(foot) => self.point_at(foot, self.direction().turned_left()),
            None => self.nearer_end(point),
        }
    }

    /// Whether it runs along one of the picture's four sides.
    pub fn is_on_border(self) -> bool {
        let is_at_side = self.from.x == self.to.x && matches!(self.from.x, 0 | LAST_COLUMN);
        let is_at_top_or_bottom = self.from.y == self.to.y && matches!(self.from.y, 0 | LAST_ROW);
        self.from != self.to && (is_at_side || is_at_top_or_bottom)
    }
}

/// The lines from each corner to the next, and from the last to the first.
pub fn edges(corners: &[Point]) -> impl Iterator<Item = Line> {
    let next_corners = corners.iter().skip(1).chain(corners.first());
    corners.iter().zip(next_corners).map(|(&from, &to)| Line { from, to })
}

/// Whether a point is inside some corners, or on an edge between them.
pub fn encloses(corners: &[Point], point: Point) -> bool {
    let mut is_inside = false;
    for edge in edges(corners) {
        if edge.holds(point) {
            return true;
        }
        let spans_row = (edge.from.y > point.y) != (edge.to.y > point.y);
        let runs_down = edge.to.y > edge.from.y;
        is_inside ^= spans_row && (edge.side_of(point) > 0) == runs_down;
    }
    is_inside
}
