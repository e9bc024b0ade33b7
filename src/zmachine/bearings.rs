//! Finding the player in a story's memory, by watching a move.

use crate::flat::{U16, offsets, plain};
use crate::zmachine::vm::memory::{GLOBAL_COUNT, Memory};
use crate::zmachine::vm::objects::{NOTHING, Object};

plain! {
    /// All zero until a move has been seen.
    #[derive(Default, PartialEq)]
    pub struct Bearings {
        player: U16,
        /// The object that holds all rooms in ZIL. In Inform nothing does.
        rooms: U16,
    }
}

offsets! {
    Bearings[4] { player: 0, rooms: 2 }
}

/// The globals that held one value before a move, and hold another after it.
pub fn globals_that_went(before: &Memory, from: u16, after: &Memory, to: u16) -> impl Iterator<Item = u8> {
    (0..GLOBAL_COUNT).filter(move |&global| before.global(global) == from && after.global(global) == to)
}

impl Bearings {
    /// The player is the object that went from one room to another as a global did. Scenery and followers do
    /// that too, but fewer globals name them.
    pub fn find(before: &Memory, after: &Memory) -> Option<Self> {
        const MOST_MOVERS: usize = 256;
        let is_between_rooms = |&object: &Object| {
            let [from, to] = [before.parent(object), after.parent(object)];
            from != to && from != NOTHING && to != NOTHING && before.parent(from) == after.parent(to)
        };
        let is_followed = |&object: &Object| {
            globals_that_went(before, before.parent(object), after, after.parent(object)).next().is_some()
        };
        let movers =
            (1..=after.object_count()).filter(is_between_rooms).take(MOST_MOVERS).filter(is_followed);
        let namings = |object: Object| globals_that_went(before, object, after, object).count();
        let player = movers.max_by_key(|&object| (namings(object), std::cmp::Reverse(object)))?;
        Some(Self { player: player.into(), rooms: after.parent(after.parent(player)).into() })
    }

    pub fn player(self) -> Option<Object> {
        Some(self.player.get()).filter(|&player| player != NOTHING)
    }

    /// `None` unless an object holds them all.
    pub fn holder_of_rooms(self) -> Option<Object> {
        Some(self.rooms.get()).filter(|&rooms| rooms != NOTHING)
    }

    /// The room that is a place, or that a vehicle lies in.
    pub fn room_around(self, memory: &Memory, place: Object) -> Option<Object> {
        let mut outwards = [place].into_iter().chain(memory.ancestors(place));
        outwards.find(|&object| object != NOTHING && self.rooms == memory.parent(object))
    }

    /// The player's. Up to version 3 the first global names it, for the status line.
    pub fn room(self, memory: &Memory) -> Option<Object> {
        match self.player() {
            Some(player) => self.room_around(memory, memory.parent(player)),
            None => Some(memory.global(0)).filter(|&room| room != NOTHING && memory.version <= 3),
        }
    }
}
