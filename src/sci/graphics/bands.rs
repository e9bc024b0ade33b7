//! The priority that a view has at each row of the picture.

use crate::flat::{offsets, plain};
use crate::sci::game::Version;

const ROWS: usize = 190;
/// After band 0.
const COUNT: i32 = 14;

plain! {
    pub struct Bands {
        priorities: [u8; ROWS],
    }
}

offsets! {
    Bands[190] { priorities: 0 }
}

impl Bands {
    /// As a game starts. SCI1.1 has none until it draws a picture.
    pub fn first(version: Version) -> Self {
        const SCI0_HORIZON: i32 = 42;
        Self::even(if version == Version::Sci0 { SCI0_HORIZON } else { ROWS as i32 }, ROWS as i32)
    }

    pub fn even(top: i32, bottom: i32) -> Self {
        let priority =
            |y: i32| if y < top { 0 } else { (1 + (y - top) * COUNT / (bottom - top).max(1)).min(COUNT) };
        Self { priorities: std::array::from_fn(|y| priority(y as i32) as u8) }
    }

    /// From the first row of each band after band 0.
    pub fn starting_at(rows: impl Iterator<Item = u16> + Clone) -> Self {
        let rows = rows.take(COUNT as usize);
        Self {
            priorities: std::array::from_fn(|y| {
                rows.clone().take_while(|&row| usize::from(row) <= y).count() as u8
            }),
        }
    }

    pub fn priority(&self, y: i32) -> u8 {
        self.priorities[y.clamp(0, ROWS as i32 - 1) as usize]
    }

    pub fn first_row(&self, priority: i32) -> i32 {
        self.priorities.iter().position(|&own| i32::from(own) >= priority).unwrap_or(ROWS) as i32
    }
}
