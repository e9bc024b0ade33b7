//! The keys and clicks that moves come to.

use crate::agi::controls::keyboard::bios_key;
use crate::charset::Charset;
use crate::engine::input::{KeyEvent, Modifiers, PointerButton};
use crate::engine::key_code;

#[derive(Clone, Copy)]
pub enum Press {
    /// Down and up again.
    Key(KeyEvent),
    /// Down, for a game that stops ego when the key is let go.
    Hold(KeyEvent),
    /// On a pixel of the screen.
    Mouse { x: u16, y: u8, button: PointerButton },
}

#[derive(Clone, Copy)]
pub struct TimedPress {
    /// How many frames the game has played before it.
    pub frame: u32,
    pub press: Press,
}

/// The key that gives a BIOS code, unless it needs Alt: those are for debugging.
pub fn key_for(code: u16, charset: Charset) -> Option<KeyEvent> {
    use key_code::*;
    if let Ok(byte @ b' '..) = u8::try_from(code) {
        return charset.chars(&[byte]).next().map(KeyEvent::typed);
    }
    let named = [ENTER, ESCAPE, TAB, BACKSPACE, INSERT, DELETE].into_iter().chain(F1..=F10);
    let keys = named.chain(b'a'.into()..=b'z'.into());
    let chords = [Modifiers::empty(), Modifiers::CTRL, Modifiers::SHIFT].into_iter().flat_map(|modifiers| {
        keys.clone().map(move |code| KeyEvent { modifiers, ..KeyEvent::new(code, true) })
    });
    chords.into_iter().find(|key| bios_key(key, charset) == Some(code))
}
