//! The ways out of a room, and what a map notes of one.

use super::direction;
use crate::flat::{List, flat};

const LONGEST_LOOK: usize = 255;

flat! {
    /// The compass points have the numbers of their [`direction`]s.
    pub enum Way {
        /// Any way that has no name of its own.
        Door = 0,
        North = 1,
        NorthEast = 2,
        East = 3,
        SouthEast = 4,
        South = 5,
        SouthWest = 6,
        West = 7,
        NorthWest = 8,
        Up = 9,
        Down = 10,
        In = 11,
        Out = 12,
    }
}

/// A bit for each [`Way`], by its number.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Ways(pub u16);

/// Whatever an engine needs to name a room and to picture it again.
pub type Look = List<u8, LONGEST_LOOK>;

/// The room that the player is in, as they find it.
pub struct Sight {
    pub room: u16,
    /// Tells apart the places of a maze that is all one room.
    pub scene: u8,
    /// Those that the player can get to, and that seem to lead somewhere.
    pub ways: Ways,
    pub look: Look,
}

impl Way {
    const ALL: [Self; 13] = [
        Self::Door,
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::Up,
        Self::Down,
        Self::In,
        Self::Out,
    ];

    /// The compass point whose step has these signs.
    #[inline(never)]
    pub fn towards(across: i32, down: i32) -> Self {
        Self::ALL[usize::from(direction::of(across, down))]
    }

    /// Across and down. Only a compass point has one.
    pub fn step(self) -> (i32, i32) {
        direction::step(self as u8)
    }

    pub fn is_compass_point(self) -> bool {
        self.step() != (0, 0)
    }

    #[inline(never)]
    pub fn opposite(self) -> Self {
        let (across, down) = self.step();
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::In => Self::Out,
            Self::Out => Self::In,
            _ => Self::towards(-across, -down),
        }
    }
}

impl Ways {
    pub fn has(self, way: Way) -> bool {
        self.0 & (1 << way as u8) != 0
    }

    pub fn add(&mut self, way: Way) {
        self.0 |= 1 << way as u8;
    }

    pub fn remove(&mut self, way: Way) {
        self.0 &= !(1 << way as u8);
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Way> {
        Way::ALL.into_iter().filter(move |&way| self.has(way))
    }
}
