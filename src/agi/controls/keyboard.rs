//! From libretro's keys to the codes that a PC's BIOS gave Sierra's interpreter.

use crate::agi::state::{Event, EventKind, State, flag, key};
use crate::charset::Charset;
use crate::engine::direction;
use crate::engine::input::{KeyEvent, Modifiers};
use crate::engine::key_code;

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

const UNSHIFTED: &[u8] = b"`1234567890-=[]\\;',./";
const SHIFTED: &[u8] = b"~!@#$%^&*()_+{}|:\"<>?";

impl KeyEvent {
    /// A character, or a scan code in the high byte.
    pub(crate) fn bios_key(&self, charset: Charset) -> Option<u16> {
        let [shift, ctrl, alt] =
            [Modifiers::SHIFT, Modifiers::CTRL, Modifiers::ALT].map(|it| self.modifiers.contains(it));
        let extended = |scan: u8| Some(u16::from(scan) << 8);
        match self.code {
            key::TAB if shift => return extended(scan::SHIFT_TAB),
            key::BACKSPACE | key::TAB | key::ENTER | key::ESCAPE => return Some(self.code).filter(|_| !alt),
            key_code::KEYPAD_ENTER => return Some(key::ENTER),
            key_code::INSERT => return extended(scan::INSERT),
            key_code::DELETE => return extended(scan::DELETE),
            key_code::KEYPAD_0 if self.printable().is_none() => return extended(scan::INSERT),
            key_code::F1..=key_code::F10 => {
                let firsts =
                    [(alt, scan::ALT_F1), (ctrl, scan::CTRL_F1), (shift, scan::SHIFT_F1), (true, scan::F1)];
                return extended(
                    firsts.into_iter().find(|(held, _)| *held)?.1 + (self.code - key_code::F1) as u8,
                );
            }
            _ => {}
        }

        let on_key = match self.code {
            0x20..0x7F => Some(self.code as u8),
            key_code::KEYPAD_PERIOD..=key_code::KEYPAD_EQUALS => {
                Some(b"./*-+\r="[usize::from(self.code - key_code::KEYPAD_PERIOD)])
            }
            _ => None,
        };
        let typed = self.printable().and_then(|character| charset.encode(character));
        // AltGr comes as Alt, or as Ctrl and Alt, with the symbol that it makes.
        let symbol = typed.filter(|&byte| {
            alt && !byte.is_ascii_alphanumeric() && (ctrl || byte.is_ascii() && Some(byte) != on_key)
        });
        if symbol.is_none() && (ctrl || alt) {
            let control =
                self.character.and_then(|it| u8::try_from(it).ok()).filter(|it| (1..=26).contains(it));
            let letter = typed
                .filter(u8::is_ascii_alphabetic)
                .or(control.map(|it| it + b'`'))
                .or(on_key)?
                .to_ascii_lowercase();
            if !alt {
                return letter.is_ascii_lowercase().then(|| (letter - b'`').into());
            }
            let in_row =
                |(row, first): (&[u8], u8)| Some(first + row.iter().position(|&key| key == letter)? as u8);
            return extended(scan::ALT_ROWS.into_iter().find_map(in_row)?);
        }
        match self.character {
            Some(_) if self.printable().is_some() => typed.map(u16::from),
            Some(control @ '\x01'..='\x1B') => Some(control as u16),
            _ => on_key.map(|byte| us_layout(byte, self.modifiers).into()),
        }
    }
}

fn us_layout(byte: u8, modifiers: Modifiers) -> u8 {
    let shift = modifiers.contains(Modifiers::SHIFT);
    match UNSHIFTED.iter().position(|&key| key == byte) {
        Some(at) if shift => SHIFTED[at],
        None if shift != modifiers.contains(Modifiers::CAPS_LOCK) => byte.to_ascii_uppercase(),
        _ => byte,
    }
}

/// The event, if any, that a key gives the interpreter.
pub fn translate(key: &KeyEvent, charset: Charset, state: &mut State) -> Option<Event> {
    let walking_key = &mut state.controls.keyboard.walking_key;
    if !key.down {
        let stops = *walking_key == key.code && key.code != 0;
        walking_key.set(if stops { 0 } else { walking_key.get() });
        return (stops && state.globals.hold_key != 0)
            .then(|| Event::new(EventKind::Direction, direction::NONE));
    }
    if let Some(direction) = key.direction() {
        walking_key.set(key.code);
        return Some(Event::new(EventKind::Direction, direction));
    }
    // Sierra used Scroll Lock, which RetroArch needs for Game Focus.
    if key.code == key_code::PAUSE {
        state.trace.on |= state.memory.flags.get(flag::TRACE_ALLOWED);
        return None;
    }
    key.bios_key(charset).map(Event::key)
}
