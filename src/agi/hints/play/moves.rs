//! What a player can do from one moment of rest to the next.

use crate::agi::objects::routes::RoutePoint;
use crate::engine::direction;
use crate::engine::input::PointerButton;

#[derive(Clone, PartialEq)]
pub enum Deed {
    Nothing,
    /// Goes on in the move's direction until something comes of it.
    Push,
    Say(Vec<u8>),
    /// At a prompt.
    Answer(Vec<u8>),
    /// As the BIOS has it.
    Key(u16),
    /// By its place among all the items of the game's menu.
    Menu(usize),
    /// An item, in the inventory.
    Choose(u8),
    /// On a pixel of the screen.
    Click {
        x: u16,
        y: u8,
        button: PointerButton,
    },
    Wait {
        frames: u32,
    },
}

/// An object that does not stay where it is, and how near ego must be.
#[derive(Clone, Copy, PartialEq)]
pub struct Quarry {
    pub object: u8,
    pub within: u8,
}

#[derive(Clone)]
pub struct Move {
    /// Where ego goes first.
    pub spot: Option<RoutePoint>,
    pub quarry: Option<Quarry>,
    /// The way in which it then turns.
    pub direction: u8,
    pub deed: Deed,
    /// The move ends as soon as a command can be typed, and does not wait for what it has set going.
    pub is_hasty: bool,
    /// The room to which the deed leads at once.
    pub opens: Option<u8>,
}

impl Deed {
    pub fn typed(&self) -> Option<&[u8]> {
        match self {
            Self::Say(line) | Self::Answer(line) => Some(line),
            _ => None,
        }
    }
}

impl Move {
    pub fn of(deed: Deed) -> Self {
        Self { spot: None, quarry: None, direction: direction::NONE, deed, is_hasty: false, opens: None }
    }

    pub fn is_pause(&self) -> bool {
        self.spot.is_none() && matches!(self.deed, Deed::Nothing | Deed::Wait { .. })
    }

    /// It is nothing but walking.
    pub fn is_walk(&self) -> bool {
        self.deed == Deed::Push
            || (self.spot.is_some() && matches!(self.deed, Deed::Nothing | Deed::Wait { .. }))
    }
}
