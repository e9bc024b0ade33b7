//! Reading a run of MIDI events in time.

use crate::flat::{U16, flat, offsets};
use crate::sci::game::score::{END, LONG_WAIT, WAIT_ON};

const IS_STATUS: u8 = 0x80;
const PROGRAM_CHANGE: u8 = 0xC0;
const PRESSURE: u8 = 0xD0;
const EXCLUSIVE: u8 = 0xF0;
const END_OF_EXCLUSIVE: u8 = 0xF7;

flat! {
    pub struct Track {
        /// Of the next event, or of its count of ticks.
        offset: U16,
        /// That count has been read, and this is what is left of it.
        is_waiting: bool,
        ticks: U16,
        /// An event without a status has the last one.
        status: u8,
        pub has_ended: bool,
    }
}

offsets! {
    Track[7] { offset: 0, is_waiting: 2, ticks: 3, status: 5, has_ended: 6 }
}

#[derive(Clone, Copy)]
pub struct Event {
    pub status: u8,
    pub values: [u8; 2],
}

impl Track {
    pub fn starting_at(offset: usize) -> Self {
        Self {
            offset: U16::new(offset as u16),
            is_waiting: false,
            ticks: 0.into(),
            status: 0,
            has_ended: false,
        }
    }

    fn next_byte(&mut self, score: &[u8]) -> u8 {
        let byte = score.get(usize::from(self.offset)).filter(|_| self.offset != u16::MAX);
        self.offset.set(self.offset.get().saturating_add(1));
        byte.copied().unwrap_or(END)
    }

    pub fn hurry(&mut self) {
        self.ticks.set(0);
    }

    pub fn pass_tick(&mut self) {
        self.ticks.set(self.ticks.get().saturating_sub(1));
    }

    /// `None` once no more are due in this tick.
    pub fn next_event(&mut self, score: &[u8]) -> Option<Event> {
        if self.has_ended || self.ticks != 0 {
            return None;
        }
        if !self.is_waiting {
            match self.next_byte(score) {
                END => self.has_ended = true,
                WAIT_ON => self.ticks.set(LONG_WAIT),
                ticks => {
                    self.ticks.set(ticks.into());
                    self.is_waiting = true;
                }
            }
            return self.next_event(score);
        }
        self.is_waiting = false;
        let mut first = self.next_byte(score);
        if first == END {
            self.has_ended = true;
            return None;
        }
        if first & IS_STATUS != 0 {
            self.status = first;
            first = self.next_byte(score);
        }
        let mut values = [first, 0];
        match self.status & 0xF0 {
            PROGRAM_CHANGE | PRESSURE => {}
            EXCLUSIVE => {
                while !matches!(first, END_OF_EXCLUSIVE | END) {
                    first = self.next_byte(score);
                }
            }
            _ => values[1] = self.next_byte(score),
        }
        Some(Event { status: self.status, values })
    }
}
