//! Countdowns that wait in a room.
//!
//! A story starts some as the player first walks in: a man will come to the cliff, or a ship will sail on. They
//! happen once, so a guest who is only passing through would use them up for everybody. Such a countdown stays in
//! its room until the host plays a turn there, or a guest does anything there but walk.

use super::timers::{MOST_TIMERS, Timer, Timers};
use crate::flat::{Bits, I16, U16, flat, offsets};
use crate::zmachine::vm::objects::{NOTHING, Object};

flat! {
    /// Each field is by a timer's place in the story's table.
    pub struct Appointments {
        /// Those that ran as the present turn began.
        were_running: Bits<4>,
        /// Zero for a timer that is not waiting.
        rooms: [U16; MOST_TIMERS],
        turns: [I16; MOST_TIMERS],
    }
}

offsets! {
    Appointments[124] { were_running: 0, rooms: 4, turns: 64 }
}

impl Appointments {
    /// Sets going those that wait in a room.
    pub fn keep(&mut self, room: Object, timers: &mut Timers) {
        for (place, timer) in timers.iter_mut().enumerate() {
            if room != NOTHING && self.rooms[place] == room {
                self.rooms[place].set(NOTHING);
                *timer = if timer.runs() { *timer } else { Timer { on: 1.into(), turns: self.turns[place] } };
            }
        }
    }

    pub fn begin_turn(&mut self, timers: &Timers) {
        timers.iter().enumerate().for_each(|(place, timer)| self.were_running.put(place, timer.runs()));
    }

    /// Makes a timer wait in a room, if it is a countdown that this turn has started. True if so.
    pub fn make(&mut self, room: Object, place: usize, timer: Timer) -> bool {
        let is_new = timer.counts_down() && !self.were_running.get(place);
        if is_new {
            self.rooms[place].set(room);
            self.turns[place] = timer.turns;
        }
        is_new
    }
}
