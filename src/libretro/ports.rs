//! Asking the frontend what each port's device is doing now.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use libretro_rs::sys::*;

use super::descriptors::PORTS;
use super::ffi::Frontend;
use crate::engine::input::{Buttons, Pad};
use crate::engine::key_code::{self, KeySet};

/// Each port's device. Netplay peers hear of it on different frames, so it is not in the state.
static DEVICES: [AtomicU32; PORTS as usize] = [const { AtomicU32::new(RETRO_DEVICE_JOYPAD) }; PORTS as usize];

/// The keys of a US keyboard that games know.
const POLLED: [RangeInclusive<u16>; 13] = [
    key_code::BACKSPACE..=key_code::TAB,
    key_code::ENTER..=key_code::ENTER,
    key_code::PAUSE..=key_code::PAUSE,
    key_code::ESCAPE..=key_code::ESCAPE,
    b' ' as u16..=b' ' as u16,
    b'\'' as u16..=b'\'' as u16,
    b',' as u16..=b'9' as u16,
    b';' as u16..=b'=' as u16,
    b'[' as u16..=b']' as u16,
    b'`' as u16..=b'z' as u16,
    key_code::DELETE..=key_code::DELETE,
    key_code::KEYPAD_0..=key_code::F12,
    key_code::RIGHT_SHIFT..=key_code::LEFT_ALT,
];

pub fn set_device(port: u32, device: u32) {
    if let Some(known) = DEVICES.get(port as usize) {
        known.store(device & RETRO_DEVICE_MASK, Relaxed);
    }
}

pub fn forget_devices() {
    for port in 0..PORTS {
        set_device(port, RETRO_DEVICE_JOYPAD);
    }
}

fn is_keyboard(port: u32) -> bool {
    DEVICES[port as usize].load(Relaxed) == RETRO_DEVICE_KEYBOARD
}

pub fn any_has_keyboard() -> bool {
    (0..PORTS).any(is_keyboard)
}

fn key_is_down_on(frontend: &Frontend, port: u32, code: u16) -> bool {
    frontend.input(port, RETRO_DEVICE_KEYBOARD, 0, code.into()) != 0
}

/// On the first port, which has this machine's own keyboard whatever its device is.
pub fn key_is_down(frontend: &Frontend, code: u16) -> bool {
    key_is_down_on(frontend, 0, code)
}

/// Every key that is down, on any port that has a keyboard.
pub fn read_keyboards(frontend: &Frontend) -> KeySet {
    let mut held = KeySet::default();
    for port in (0..PORTS).filter(|&port| port == 0 || is_keyboard(port)) {
        for code in POLLED.into_iter().flatten() {
            if key_is_down_on(frontend, port, code) {
                held.set(code);
            }
        }
    }
    held
}

/// With `button_masks`, the frontend gives all buttons in one call.
pub fn read_pad(frontend: &Frontend, port: u32, button_masks: bool) -> Pad {
    if is_keyboard(port) {
        return Pad::default();
    }
    let button = |id| frontend.input(port, RETRO_DEVICE_JOYPAD, 0, id);
    let axes = [RETRO_DEVICE_ID_ANALOG_X, RETRO_DEVICE_ID_ANALOG_Y];
    let stick = |side| axes.map(|axis| frontend.input(port, RETRO_DEVICE_ANALOG, side, axis));
    let bits = if button_masks {
        button(RETRO_DEVICE_ID_JOYPAD_MASK) as u16
    } else {
        (0..u16::BITS).map(|id| u16::from(button(id) != 0) << id).sum()
    };
    Pad {
        buttons: Buttons::from_bits_retain(bits),
        stick: stick(RETRO_DEVICE_INDEX_ANALOG_LEFT),
        right_stick: stick(RETRO_DEVICE_INDEX_ANALOG_RIGHT),
    }
}
