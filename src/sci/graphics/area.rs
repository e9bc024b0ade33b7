//! Boxes, in Sierra's order. They exclude their bottom and right edges.

use std::ops::Range;

use crate::flat::{I16, offsets, plain};

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 200;
pub const PIXELS: usize = WIDTH * HEIGHT;
/// The menu bar's rows, above the picture.
pub const BAR_HEIGHT: i32 = 10;
pub const SCREEN: Area = Area::new(0, 0, HEIGHT as i32, WIDTH as i32);
pub const PICTURE: Area = Area { top: BAR_HEIGHT, ..SCREEN };

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub top: i32,
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
}

plain! {
    pub struct StoredArea {
        edges: [I16; 4],
    }
}

offsets! {
    StoredArea[8] { edges: 0 }
}

impl From<Area> for StoredArea {
    fn from(area: Area) -> Self {
        Self { edges: area.words().map(|edge| I16::new(edge as i16)) }
    }
}

impl StoredArea {
    pub fn get(self) -> Area {
        Area::of_words(self.edges.map(|edge| edge.get() as u16))
    }
}

impl Area {
    pub const fn new(top: i32, left: i32, bottom: i32, right: i32) -> Self {
        Self { top, left, bottom, right }
    }

    pub const fn at(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::new(y, x, y + height, x + width)
    }

    pub fn of_words(words: [u16; 4]) -> Self {
        let [top, left, bottom, right] = words.map(|word| i32::from(word as i16));
        Self { top, left, bottom, right }
    }

    pub fn words(self) -> [u16; 4] {
        [self.top, self.left, self.bottom, self.right].map(|edge| edge as u16)
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub fn is_empty(self) -> bool {
        self.width() <= 0 || self.height() <= 0
    }

    /// Of its pixels on the screen.
    pub fn size(self) -> usize {
        let shown = self.within(SCREEN);
        if shown.is_empty() { 0 } else { (shown.width() * shown.height()) as usize }
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    pub fn moved(self, across: i32, down: i32) -> Self {
        Self::new(self.top + down, self.left + across, self.bottom + down, self.right + across)
    }

    pub fn grown(self, margin: i32) -> Self {
        Self::new(self.top - margin, self.left - margin, self.bottom + margin, self.right + margin)
    }

    /// Grown sideways to multiples of a power of two.
    pub fn aligned(self, multiple: i32) -> Self {
        Self { left: self.left & -multiple, right: (self.right + multiple - 1) & -multiple, ..self }
    }

    pub fn within(self, bounds: Self) -> Self {
        Self {
            top: self.top.max(bounds.top),
            left: self.left.max(bounds.left),
            bottom: self.bottom.min(bounds.bottom),
            right: self.right.min(bounds.right),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.within(other).is_empty()
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    /// Its top, bottom, left and right lines.
    pub fn edges(self) -> [Self; 4] {
        [
            Self { bottom: self.top + 1, ..self },
            Self { top: self.bottom - 1, ..self },
            Self { right: self.left + 1, ..self },
            Self { left: self.right - 1, ..self },
        ]
    }

    /// Where each of its rows on the screen lies in a plane.
    pub fn rows(self) -> impl Iterator<Item = Range<usize>> {
        let shown = self.within(SCREEN);
        let rows = if shown.is_empty() { 0..0 } else { shown.top as usize..shown.bottom as usize };
        rows.map(move |y| y * WIDTH + shown.left as usize..y * WIDTH + shown.right as usize)
    }
}
