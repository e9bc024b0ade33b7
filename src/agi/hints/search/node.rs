//! A moment that a search has come to, and the move that led there.

use super::archive::Archived;
use crate::agi::hints::digest::{Digest, digest};
use crate::agi::hints::play::moves::{Deed, Move};
use crate::agi::hints::play::{Stance, TimedPress};
use crate::agi::hints::study::Study;
use crate::agi::hints::study::mask::Datum;
use crate::agi::objects::routes::RoutePoint;
use crate::agi::state::{CARRIED, Memory, var};

pub type NodeId = usize;

/// Points, known by the command that earned them, or else by the room.
#[derive(Clone, Copy)]
pub struct Award {
    pub points: u8,
    pub name: Digest,
    /// The same wherever and however they are earned, if a flag that stays was set with them.
    identity: Digest,
    /// With them came an item or a flag that stays, as it does where a game gives points only once.
    pub leaves_trace: bool,
}

pub struct Node {
    pub parent: Option<NodeId>,
    pub last_move: Move,
    pub tape: Vec<TimedPress>,
    pub depth: u32,
    pub frame: u32,
    pub memory: Memory,
    pub stance: Stance,
    pub position: RoutePoint,
    pub ego_width: i32,
    pub can_save: bool,
    pub whereabouts: Digest,
    pub award: Option<Award>,
    /// The points since the root, less penalties and without those that were earned before.
    pub profit: i32,
    /// How often it has earned any twice on the way.
    pub repeats: i32,
    pub(super) state: Archived,
}

impl Award {
    pub(super) fn new(points: u8, new_flag: Option<u8>, node: &Node, before: &Node) -> Self {
        let deed = &node.last_move.deed;
        let room = (!matches!(deed, Deed::Say(_))).then(|| node.room());
        let name = digest((room, points, deed.typed()));
        Self {
            points,
            name,
            identity: new_flag.map_or(name, |flag| digest((points, flag))),
            leaves_trace: new_flag.is_some() || node.memory.item_rooms != before.memory.item_rooms,
        }
    }
}

impl PartialEq for Award {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity || self.name == other.name
    }
}

impl Node {
    pub fn room(&self) -> u8 {
        self.memory[var::ROOM]
    }

    pub fn has(&self, item: u8) -> bool {
        self.memory.item_rooms[usize::from(item)] == CARRIED
    }

    /// The first flag that it has set and another had not, of those that count and that nothing resets.
    pub fn permanent_flag_since(&self, earlier: &Self, study: &Study) -> Option<u8> {
        let newly_set = self.memory.flags.difference(&earlier.memory.flags);
        newly_set.numbers().map(|flag| flag as u8).find(|&flag| study.permanent.has(Datum::Flag(flag)))
    }

    /// The items that it has, and another had not.
    pub fn items_since(&self, earlier: &Self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(|&item| self.has(item) && !earlier.has(item))
    }
}
