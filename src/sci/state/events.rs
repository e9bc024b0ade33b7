//! The queue of input events, and the mouse.

use crate::flat::{I16, List, U16, flat, offsets};
use crate::sci::graphics::area::{Area, SCREEN, StoredArea};

/// The types of event, which are also the bits of a mask.
pub const MOUSE_DOWN: u16 = 1;
pub const MOUSE_UP: u16 = 2;
pub const KEY: u16 = 4;
/// Only SCI1.1 has these.
pub const KEY_UP: u16 = 8;
pub const DIRECTION: u16 = 0x40;
pub const SAID: u16 = 0x80;

/// The bits of an event's modifiers. The right button counts as both Shift keys, and the middle one as Ctrl.
pub const BOTH_SHIFTS: u8 = 3;
pub const LEFT_SHIFT: u8 = 2;
pub const CTRL: u8 = 4;
pub const ALT: u8 = 8;

/// A key's message is its ASCII, or else its scan code times 256.
pub mod key {
    pub const BACKSPACE: u16 = 8;
    pub const TAB: u16 = 9;
    pub const ENTER: u16 = 13;
    pub const ESCAPE: u16 = 27;
    pub const BACK_TAB: u16 = 0x0F00;
    pub const F1: u16 = 0x3B00;
    pub const HOME: u16 = 0x4700;
    pub const UP: u16 = 0x4800;
    pub const PAGE_UP: u16 = 0x4900;
    pub const LEFT: u16 = 0x4B00;
    pub const MIDDLE: u16 = 0x4C00;
    pub const RIGHT: u16 = 0x4D00;
    pub const END: u16 = 0x4F00;
    pub const DOWN: u16 = 0x5000;
    pub const PAGE_DOWN: u16 = 0x5100;
    pub const INSERT: u16 = 0x5200;
    pub const DELETE: u16 = 0x5300;

    /// By direction, clockwise from up.
    pub const DIRECTIONS: [u16; 9] = [MIDDLE, UP, PAGE_UP, RIGHT, PAGE_DOWN, DOWN, END, LEFT, HOME];
    /// The rows of a PC's keyboard, each with the scan code of its first key.
    const ROWS: [(&[u8], u16); 4] =
        [(b"qwertyuiop", 0x10), (b"asdfghjkl", 0x1E), (b"zxcvbnm", 0x2C), (b"1234567890", 0x78)];

    pub fn function(number: u16) -> u16 {
        F1.wrapping_add(number.wrapping_sub(1) << 8)
    }

    /// Each letter and digit, with its message while Alt is down.
    pub fn with_alt() -> impl Iterator<Item = (u8, u16)> {
        ROWS.into_iter()
            .flat_map(|(caps, first)| caps.iter().zip(first..).map(|(&cap, scan)| (cap, scan << 8)))
    }
}

const QUEUE_LENGTH: usize = 16;
/// Sierra's SCI0 takes a key from the PC's buffer in every so many ticks.
const KEY_PERIOD: u32 = 6;

flat! {
    pub struct Event {
        pub kind: U16,
        pub message: U16,
        pub modifiers: u8,
        pub place: [I16; 2],
    }

    pub struct Events {
        queue: List<Event, QUEUE_LENGTH>,
        /// Keys that wait for their turn to join it.
        keys: List<Event, 48>,
        /// The mouse's place on the screen.
        pointer: [I16; 2],
        /// Where it may go, unless that is empty.
        pub zone: StoredArea,
        pub modifiers: u8,
    }
}

offsets! {
    Event[9] { kind: 0, message: 2, modifiers: 4, place: 5 }
    Events[593] { queue: 0, keys: 146, pointer: 580, zone: 584, modifiers: 592 }
}

impl Events {
    pub fn pointer(&self) -> [i32; 2] {
        self.pointer.map(|axis| axis.get().into())
    }

    pub fn move_pointer(&mut self, [x, y]: [i32; 2]) {
        let zone = self.zone.get().within(SCREEN);
        let Area { top, left, bottom, right } = if zone.is_empty() { SCREEN } else { zone };
        self.pointer = [x.clamp(left, right - 1), y.clamp(top, bottom - 1)].map(|axis| I16::new(axis as i16));
    }

    /// One of no type is what a script gets when there is none.
    pub fn here(&self, kind: u16, message: u16) -> Event {
        Event { kind: kind.into(), message: message.into(), modifiers: self.modifiers, place: self.pointer }
    }

    /// The oldest gives way.
    pub fn add(&mut self, event: Event) {
        if self.queue.len() == QUEUE_LENGTH {
            self.queue.pop_front();
        }
        self.queue.push(event);
    }

    pub fn press(&mut self, message: u16, modifiers: u8) {
        self.keys.push(Event { modifiers, ..self.here(KEY, message) });
    }

    pub fn release(&mut self, message: u16, modifiers: u8) {
        self.keys.push(Event { modifiers, ..self.here(KEY_UP, message) });
    }

    /// Once a tick. Without `is_slow`, all keys go that there is room for.
    pub fn read_keyboard(&mut self, ticks: u32, is_slow: bool) {
        let count =
            if is_slow { ticks.is_multiple_of(KEY_PERIOD).into() } else { QUEUE_LENGTH - self.queue.len() };
        for _ in 0..count {
            let Some(key) = self.keys.pop_front() else { break };
            self.add(Event { place: self.pointer, ..key });
        }
    }

    pub fn peek(&self, mask: u16) -> Option<Event> {
        self.queue.iter().find(|event| event.kind.get() & mask != 0).copied()
    }

    pub fn take(&mut self, mask: u16) -> Option<Event> {
        let place = self.queue.iter().position(|event| event.kind.get() & mask != 0)?;
        self.queue[place..].rotate_left(1);
        self.queue.pop()
    }

    /// Whether the last key that waits is Enter.
    pub fn ends_with_enter(&self) -> bool {
        self.queue
            .iter()
            .chain(self.keys.iter())
            .rfind(|event| event.kind == KEY)
            .is_some_and(|it| it.message == key::ENTER)
    }

    pub fn clear(&mut self) {
        self.queue.clear();
        self.keys.clear();
    }
}
