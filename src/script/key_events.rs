//! Key events, such as a frontend sends.

use crate::engine::input::KeyEvent;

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
