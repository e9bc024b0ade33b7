//! Following the player from room to room.
//!
//! The engine says when the game's room changes, and when the player has settled in one. Rooms that are
//! only passed through, such as cut scenes, join the rooms on either side.

use super::atlas::{Atlas, Draft, Exit};
use crate::engine::way::{Sight, Way, Ways};
use crate::flat::{U16, flat, offsets};

/// Some games draw their picture anew all the time.
const LOOKS_IN_A_VISIT: u8 = 4;

flat! {
    /// What the game's first room is.
    pub enum Opening {
        Unseen = 0,
        /// Coming back to it starts the game again.
        Title = 1,
        Played = 2,
    }

    /// How far the player has come from the room in which they last settled.
    pub enum Progress {
        /// There is none, or they did not get here from there.
        Lost = 0,
        Settled = 1,
        NextRoom = 2,
        Further = 3,
    }

    pub struct Trail {
        /// The room that the game was last seen in.
        room: U16,
        /// For the engine to count how long the player has had control there.
        pub steady: u8,
        progress: Progress,
        /// Where they last settled, and how often the map has looked at it since.
        last_room: U16,
        last_scene: u8,
        looks: u8,
        /// How they left that room, or would if they left now, and on which side of it.
        way: Way,
        side: Way,
        opening: Opening,
        first_room: U16,
    }
}

offsets! {
    Trail[13] {
        room: 0, steady: 2, progress: 3, last_room: 4, last_scene: 6, looks: 7, way: 8, side: 9, opening: 10,
        first_room: 11,
    }
}

impl Trail {
    pub fn room(&self) -> u16 {
        self.room.get()
    }

    pub fn is_settled(&self) -> bool {
        self.progress == Progress::Settled
    }

    /// The scene that the map has of this room, while it may still take another.
    pub fn scene_to_watch(&self) -> Option<u8> {
        (self.looks < LOOKS_IN_A_VISIT).then_some(self.last_scene)
    }

    pub fn way(&self) -> Way {
        self.way
    }

    /// Says how the player would be leaving, if the room changed now.
    pub fn head(&mut self, way: Way, side: Way) {
        self.way = way;
        self.side = side;
    }

    /// The game has gone to another room, or to the same one anew.
    pub fn enter(&mut self, room: u16) {
        if self.opening == Opening::Unseen && room != 0 {
            self.opening = Opening::Title;
            self.first_room.set(room);
        }
        let leaves_title = self.opening == Opening::Title && self.room == self.first_room;
        self.progress = match self.progress {
            Progress::Settled => Progress::NextRoom,
            Progress::NextRoom | Progress::Further if !leaves_title => Progress::Further,
            _ => Progress::Lost,
        };
        self.room.set(room);
        self.steady = 0;
    }

    /// The place of the room in which the player last settled.
    #[inline(never)]
    pub fn last_place(&self, atlas: Atlas) -> Option<u8> {
        let number = self.last_room.get();
        let place = atlas.find(number, Some(self.last_scene)).or_else(|| atlas.find(number, None));
        place.filter(|_| self.progress != Progress::Lost)
    }

    pub fn is_between_rooms(&self) -> bool {
        matches!(self.progress, Progress::NextRoom | Progress::Further)
    }

    /// Notes that the way by which the player left has led to no room, as one to a death does.
    pub fn give_up(&self, draft: &mut Draft) {
        if let Some(from) = self.last_place(draft.atlas()) {
            draft.note_tried(from, self.way);
        }
    }

    /// The next room is not reached from the last.
    pub fn lose(&mut self) {
        self.progress = Progress::Lost;
        self.steady = 0;
    }

    /// Puts the player's room on the map, with the exit that led there.
    pub fn settle(&mut self, draft: &mut Draft, sight: &Sight) {
        let from = self.last_place(draft.atlas());
        let place = self.place_for(draft, from, sight);
        if let Some(place) = place {
            draft.note_sight(place, sight);
        }
        if let (Some(from), Some(to)) = (from, place)
            && self.is_between_rooms()
        {
            self.join(draft, from, to);
        }

        if !self.is_settled() {
            self.looks = 0;
            self.head(Way::Door, Way::North);
        }
        if self.first_room == sight.room {
            self.opening = Opening::Played;
        }
        self.progress = Progress::Settled;
        self.room.set(sight.room);
        self.last_room.set(sight.room);
        self.last_scene = sight.scene;
        self.looks = self.looks.saturating_add(1);
        self.steady = 0;
    }

    fn goes_straight_on(&self) -> bool {
        self.progress == Progress::NextRoom && self.way != Way::Door
    }

    /// A room that shows another scene is the same place, unless the player has walked from one to the other.
    fn place_for(&self, draft: &mut Draft, from: Option<u8>, sight: &Sight) -> Option<u8> {
        let atlas = draft.atlas();
        let same_room = from.filter(|_| self.last_room == sight.room);
        let known = match atlas.find(sight.room, Some(sight.scene)) {
            None if same_room.is_some() && self.goes_straight_on() => None,
            None => same_room.or_else(|| atlas.find(sight.room, None)),
            exact => exact,
        };
        known.or_else(|| draft.add_room(sight.room))
    }

    fn join(&self, draft: &mut Draft, from: u8, to: u8) {
        if from == to && !self.goes_straight_on() {
            // Back from a close-up, or turned away.
            draft.note_tried(from, self.way);
            return;
        }
        let open = draft.atlas().rooms().nth(from.into()).map_or(0, |room| room.header.open.get());
        let side = match self.side.step() {
            _ if self.way.is_compass_point() => self.way,
            _ if !Ways(open).has(self.side) => self.side,
            // That side is for the room beyond the edge.
            (0, down) => Way::towards(1, down),
            (across, _) => Way::towards(across, -1),
        };
        draft.add_exit(Exit { from, to, way: self.way, side });
    }
}
