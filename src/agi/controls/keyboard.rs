//! From libretro's keys to the codes that a PC's BIOS gave Sierra's interpreter.

use crate::agi::state::{Event, EventKind, State, flag, key};
use crate::charset::Charset;
use crate::engine::input::{KeyEvent, Modifiers};
use crate::engine::{direction, key_code};

/// The BIOS's scan codes.
pub mod scan {
    pub const SHIFT_TAB: u8 = 15;
    pub const F1: u8 = 59;
    pub const SHIFT_F1: u8 = 84;
    pub const CTRL_F1: u8 = 94;
    pub const ALT_F1: u8 = 104;
    pub const INSERT: u8 = 82;
    pub const DELETE: u8 = 83;
    /// The rows of the keyboard as Alt numbers them, each with its first key's code.
    pub const ALT_ROWS: [(&[u8], u8); 4] =
        [(b"qwertyuiop", 16), (b"asdfghjkl", 30), (b"zxcvbnm", 44), (b"1234567890-=", 120)];
}

/// Ctrl-A is 1, and so on: a small letter less this.
const BEFORE_A: u8 = b'a' - 1;

/// A key with no character has its scan code in the high byte.
fn extended(scan: u8) -> u16 {
    u16::from(scan) << 8
}

/// A character, or a scan code in the high byte.
pub fn bios_key(event: &KeyEvent, charset: Charset) -> Option<u16> {
    let holds = |modifier| event.modifiers.contains(modifier);
    match event.code {
        key_code::TAB if holds(Modifiers::SHIFT) => Some(extended(scan::SHIFT_TAB)),
        key_code::BACKSPACE | key_code::TAB | key_code::ENTER | key_code::ESCAPE => {
            (!holds(Modifiers::ALT)).then_some(event.code)
        }
        key_code::KEYPAD_ENTER => Some(key::ENTER),
        key_code::INSERT => Some(extended(scan::INSERT)),
        key_code::DELETE => Some(extended(scan::DELETE)),
        key_code::KEYPAD_0 if event.printable().is_none() => Some(extended(scan::INSERT)),
        key_code::F1..=key_code::F10 => Some(function_key(event)),
        _ => character_key(event, charset),
    }
}

fn function_key(event: &KeyEvent) -> u16 {
    let first = if event.modifiers.contains(Modifiers::ALT) {
        scan::ALT_F1
    } else if event.modifiers.contains(Modifiers::CTRL) {
        scan::CTRL_F1
    } else if event.modifiers.contains(Modifiers::SHIFT) {
        scan::SHIFT_F1
    } else {
        scan::F1
    };
    extended(first + (event.code - key_code::F1) as u8)
}

fn character_key(event: &KeyEvent, charset: Charset) -> Option<u16> {
    let ctrl = event.modifiers.contains(Modifiers::CTRL);
    let alt = event.modifiers.contains(Modifiers::ALT);
    let cap = key_code::key_cap(event.code);
    let typed = event.printable().and_then(|character| charset.encode_key(character));
    // AltGr comes as Alt, or as Ctrl and Alt, with the symbol that it makes.
    let is_alt_gr = typed.is_some_and(|symbol| {
        let differs_from_cap = symbol.is_ascii() && Some(symbol) != cap;
        alt && !symbol.is_ascii_alphanumeric() && (ctrl || differs_from_cap)
    });
    if (ctrl || alt) && !is_alt_gr {
        let letter = typed.filter(u8::is_ascii_alphabetic).or(letter_of_control(event)).or(cap)?;
        let letter = letter.to_ascii_lowercase();
        return if alt { with_alt(letter) } else { with_ctrl(letter) };
    }
    match event.character {
        Some(_) if event.printable().is_some() => typed.map(u16::from),
        Some(control @ '\x01'..='\x1B') => Some(control as u16),
        _ => cap.map(|cap| event.modifiers.on_us_keyboard(cap).into()),
    }
}

/// Some frontends give Ctrl-A as its control character.
fn letter_of_control(event: &KeyEvent) -> Option<u8> {
    match event.character? {
        control @ '\x01'..='\x1A' => Some(control as u8 + BEFORE_A),
        _ => None,
    }
}

fn with_ctrl(letter: u8) -> Option<u16> {
    letter.is_ascii_lowercase().then(|| (letter - BEFORE_A).into())
}

fn with_alt(letter: u8) -> Option<u16> {
    scan::ALT_ROWS.into_iter().find_map(|(row, first)| {
        let place = row.iter().position(|&key| key == letter)?;
        Some(extended(first + place as u8))
    })
}

/// The event, if any, that a key gives the interpreter.
pub fn translate(key: &KeyEvent, charset: Charset, state: &mut State) -> Option<Event> {
    if !key.down {
        return release(key.code, state);
    }
    if let Some(direction) = key.direction() {
        state.controls.keyboard.walking_key.set(key.code);
        return Some(Event::new(EventKind::Direction, direction));
    }
    // Sierra used Scroll Lock, which RetroArch needs for Game Focus.
    if key.code == key_code::PAUSE {
        state.trace.on |= state.memory.flags.get(flag::TRACE_ALLOWED);
        return None;
    }
    bios_key(key, charset).map(Event::key)
}

/// Under `hold.key`, letting go of the latest direction key stops ego.
fn release(code: u16, state: &mut State) -> Option<Event> {
    let walking_key = &mut state.controls.keyboard.walking_key;
    if code == key_code::UNKNOWN || *walking_key != code {
        return None;
    }
    walking_key.set(key_code::UNKNOWN);
    (state.globals.hold_key != 0).then(|| Event::new(EventKind::Direction, direction::NONE))
}
