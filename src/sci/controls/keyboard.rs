//! From libretro's keys to a PC's.

use crate::charset::Charset;
use crate::engine::input::{KeyEvent, Modifiers};
use crate::engine::key_code::{self, key_cap};
use crate::sci::play::world::World;
use crate::sci::state::events::{ALT, CTRL, LEFT_SHIFT, key};

pub fn modifier_bits(modifiers: Modifiers) -> u8 {
    let bits = [(Modifiers::SHIFT, LEFT_SHIFT), (Modifiers::CTRL, CTRL), (Modifiers::ALT, ALT)];
    bits.into_iter().filter(|&(modifier, _)| modifiers.contains(modifier)).map(|(_, bit)| bit).sum()
}

/// `None` for a key that a PC does not report, such as Shift.
pub fn message(event: &KeyEvent) -> Option<u16> {
    let held = event.modifiers & (Modifiers::CTRL | Modifiers::ALT);
    let cap = key_cap(event.code);
    if let Some(direction) = event.direction() {
        return Some(key::DIRECTIONS[usize::from(direction)]);
    }
    match event.code {
        key_code::TAB if event.modifiers.contains(Modifiers::SHIFT) => Some(key::BACK_TAB),
        key_code::BACKSPACE | key_code::TAB | key_code::ENTER | key_code::ESCAPE => Some(event.code),
        key_code::KEYPAD_ENTER => Some(key::ENTER),
        key_code::INSERT => Some(key::INSERT),
        key_code::DELETE => Some(key::DELETE),
        key_code::F1..=key_code::F10 => Some(key::function(event.code - key_code::F1 + 1)),
        _ if held == Modifiers::CTRL => {
            cap.filter(u8::is_ascii_alphabetic).map(|letter| u16::from(letter & 0x1F))
        }
        _ if held == Modifiers::ALT => {
            key::with_alt().find(|&(own, _)| Some(own) == cap).map(|(_, message)| message)
        }
        _ => match event.printable() {
            Some(character) => Charset::Western.encode_key(character).map(u16::from),
            None => cap.map(|cap| event.modifiers.on_us_keyboard(cap).into()),
        },
    }
}

pub fn press(world: &mut World, event: &KeyEvent) {
    if let Some(message) = message(event) {
        world.note_input();
        world.live.events.press(message, modifier_bits(event.modifiers));
    }
}

pub fn release(world: &mut World, event: &KeyEvent) {
    if let Some(message) = message(event).filter(|_| !world.game.is_sci0()) {
        world.live.events.release(message, modifier_bits(event.modifiers));
    }
}

/// For a key that a panel or a pad stands in for.
pub fn send(world: &mut World, message: u16) {
    let is_control =
        matches!(message, 1..0x20) && ![key::BACKSPACE, key::TAB, key::ENTER, key::ESCAPE].contains(&message);
    world.note_input();
    world.live.events.press(message, if is_control { CTRL } else { 0 });
}
