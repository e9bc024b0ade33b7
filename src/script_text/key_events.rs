//! Key events, such as a frontend sends, and the names of keys.

use crate::engine::input::KeyEvent;
use crate::engine::key_code;

/// The keys that have names, apart from the function keys.
pub const KEYS: [(&str, u16); 19] = [
    ("enter", key_code::ENTER),
    ("return", key_code::ENTER),
    ("escape", key_code::ESCAPE),
    ("esc", key_code::ESCAPE),
    ("tab", key_code::TAB),
    ("backspace", key_code::BACKSPACE),
    ("space", b' ' as u16),
    ("up", key_code::UP),
    ("down", key_code::DOWN),
    ("left", key_code::LEFT),
    ("right", key_code::RIGHT),
    ("home", key_code::HOME),
    ("end", key_code::END),
    ("pageup", key_code::PAGE_UP),
    ("pagedown", key_code::PAGE_DOWN),
    ("stop", key_code::KEYPAD_5),
    ("insert", key_code::INSERT),
    ("delete", key_code::DELETE),
    ("pause", key_code::PAUSE),
];

pub fn key_down(code: u16) -> KeyEvent {
    KeyEvent { code, down: true, ..KeyEvent::default() }
}

pub fn key_up(code: u16) -> KeyEvent {
    KeyEvent { code, down: false, ..KeyEvent::default() }
}

/// The press that types a character. Only ASCII has keys with codes.
pub fn character_key(character: char) -> KeyEvent {
    const NO_CODE: u16 = 0;
    let code = if character.is_ascii() { character.to_ascii_lowercase() as u16 } else { NO_CODE };
    KeyEvent { code, ..KeyEvent::typed(character) }
}

/// The event that ends a press.
pub fn released(key: KeyEvent) -> KeyEvent {
    KeyEvent { down: false, character: None, ..key }
}

/// The code of one of [`KEYS`], or of a function key.
pub fn named_key(name: &str) -> Option<u16> {
    if let Some(&(_, code)) = KEYS.iter().find(|(known, _)| *known == name) {
        return Some(code);
    }
    (key_code::F1..=key_code::F10).find(|&code| name == key_name(code))
}

/// For a key that has a name, or a letter.
pub fn key_name(code: u16) -> String {
    match KEYS.iter().find(|&&(_, known)| known == code) {
        Some((name, _)) => (*name).into(),
        None if code >= key_code::F1 => format!("f{}", code - key_code::F1 + 1),
        None => char::from(code as u8).into(),
    }
}
