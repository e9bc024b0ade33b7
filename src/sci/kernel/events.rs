//! Events, and the mouse pointer.

use super::interpreter::{Interpreter, signed};
use crate::flat::I16;
use crate::sci::game::selectors::Selector;
use crate::sci::graphics::area::Area;
use crate::sci::graphics::cursor::Cursor;
use crate::sci::state::events::{DIRECTION, KEY, key};
use crate::sci::vm::heap::Address;

/// In SCI1.1's mask, it leaves the event in the queue.
const PEEK: u16 = 0x8000;

impl Interpreter<'_> {
    pub(super) fn get_event(&mut self, mask: u16, object: Address) -> bool {
        let events = &mut self.live.events;
        let found =
            if mask & PEEK != 0 && !self.game.is_sci0() { events.peek(mask) } else { events.take(mask) };
        let event = found.unwrap_or(events.here(0, 0));
        let [x, y] = event.place.map(|axis| axis.get() as u16);
        self.set(object, Selector::Type, event.kind.get());
        self.set(object, Selector::Message, event.message.get());
        self.set(object, Selector::Modifiers, event.modifiers.into());
        self.set(object, Selector::X, x);
        self.set(object, Selector::Y, y);
        found.is_some()
    }

    /// By the port's origin, times a sign.
    pub(super) fn move_event(&mut self, event: Address, sign: i32) {
        let (left, top) = self.data.ports.port().origin();
        self.set_number(event, Selector::X, self.number(event, Selector::X) + sign * left);
        self.set_number(event, Selector::Y, self.number(event, Selector::Y) + sign * top);
    }

    pub(super) fn map_key_to_direction(&mut self, event: Address) -> Address {
        let message = self.get(event, Selector::Message);
        let direction = key::DIRECTIONS.iter().position(|&key| key == message);
        if let Some(direction) = direction.filter(|_| self.get(event, Selector::Type) == KEY) {
            self.set(event, Selector::Type, if self.game.is_sci0() { DIRECTION } else { DIRECTION | KEY });
            self.set(event, Selector::Message, direction as u16);
        }
        event
    }

    pub(super) fn set_cursor(&mut self) {
        let [first, second, third, fourth, fifth] = self.arguments();
        let count = self.count();
        let cursor = &mut self.data.cursor;
        if self.game.is_sci0() {
            cursor.number.set(first);
            if count >= 2 {
                cursor.is_shown = second != 0;
            }
            if count >= 4 {
                self.move_pointer(third, fourth);
            }
            return;
        }
        const FREE_POINTER: u16 = -2_i16 as u16;
        const END_ZOOM: u16 = -1_i16 as u16;
        match count {
            1 if first == FREE_POINTER => self.live.events.zone = Area::default().into(),
            1 if first == END_ZOOM => {}
            1 => cursor.is_shown = first != 0,
            2 => self.move_pointer(first, second),
            4 => {
                self.live.events.zone =
                    Area::of_words([second, first, fourth.wrapping_add(1), third.wrapping_add(1)]).into()
            }
            3 | 5 => {
                *cursor = Cursor {
                    is_shown: true,
                    is_cel: true,
                    number: first.into(),
                    loop_number: second.into(),
                    cel: third.into(),
                    has_hot_spot: count == 5,
                    hot_spot: [fourth, fifth].map(|axis| I16::new(if count == 5 { axis as i16 } else { 0 })),
                };
                self.take_colours_of_view(first);
            }
            _ => {}
        }
    }

    /// To a place in the current port.
    fn move_pointer(&mut self, x: u16, y: u16) {
        let (left, top) = self.data.ports.port().origin();
        self.live.events.move_pointer([left + signed(x), top + signed(y)]);
    }
}
