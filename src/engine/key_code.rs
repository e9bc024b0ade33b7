//! libretro's codes for keys. That of a key with a character is its ASCII.

use crate::flat::Bits;

/// libretro's key codes are below 328.
pub type KeySet = Bits<41>;

/// For a character that comes with no key.
pub const UNKNOWN: u16 = 0;
pub const BACKSPACE: u16 = 8;
pub const TAB: u16 = 9;
pub const ENTER: u16 = 13;
pub const PAUSE: u16 = 19;
pub const ESCAPE: u16 = 27;
pub const DELETE: u16 = 127;
pub const KEYPAD_0: u16 = 256;
pub const KEYPAD_5: u16 = 261;
pub const KEYPAD_PERIOD: u16 = 266;
pub const KEYPAD_ENTER: u16 = 271;
pub const KEYPAD_EQUALS: u16 = 272;
pub const UP: u16 = 273;
pub const DOWN: u16 = 274;
pub const RIGHT: u16 = 275;
pub const LEFT: u16 = 276;
pub const INSERT: u16 = 277;
pub const HOME: u16 = 278;
pub const END: u16 = 279;
pub const PAGE_UP: u16 = 280;
pub const PAGE_DOWN: u16 = 281;
pub const F1: u16 = 282;
pub const F10: u16 = 291;
pub const F12: u16 = 293;
pub const RIGHT_SHIFT: u16 = 303;
pub const LEFT_SHIFT: u16 = 304;
pub const RIGHT_CTRL: u16 = 305;
pub const LEFT_CTRL: u16 = 306;
pub const RIGHT_ALT: u16 = 307;
pub const LEFT_ALT: u16 = 308;

/// By direction. The middle of the keypad stops ego.
pub const DIRECTION_KEYS: [u16; 9] = [KEYPAD_5, UP, PAGE_UP, RIGHT, PAGE_DOWN, DOWN, END, LEFT, HOME];

/// What is written on a key of a US keyboard.
pub fn key_cap(code: u16) -> Option<u8> {
    /// From the keypad's full stop to its equals sign.
    const KEYPAD_SIGNS: &[u8] = b"./*-+\r=";
    match code {
        0x20..DELETE => Some(code as u8),
        KEYPAD_PERIOD..=KEYPAD_EQUALS => Some(KEYPAD_SIGNS[usize::from(code - KEYPAD_PERIOD)]),
        _ => None,
    }
}
