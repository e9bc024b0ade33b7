//! Reading the frontend's devices into one frame's input.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use libretro_rs::sys::*;

use super::descriptors::{PLAYERS, PORTS};
use super::ffi::Frontend;
use super::keys;
use crate::controls::keyboard::code;
use crate::controls::{Buttons, Input, Pad, Pointer};
use crate::state::{Controls, KeySet, key};

/// Each port's device. Netplay peers hear of it on different frames, so it is not in the state.
static DEVICES: [AtomicU32; PORTS as usize] = [const { AtomicU32::new(RETRO_DEVICE_JOYPAD) }; PORTS as usize];

/// The keys of a US keyboard that the interpreter knows.
const POLLED: [std::ops::RangeInclusive<u16>; 13] = [
    key::BACKSPACE..=key::TAB,
    key::ENTER..=key::ENTER,
    code::PAUSE..=code::PAUSE,
    key::ESCAPE..=key::ESCAPE,
    b' ' as u16..=b' ' as u16,
    b'\'' as u16..=b'\'' as u16,
    b',' as u16..=b'9' as u16,
    b';' as u16..=b'=' as u16,
    b'[' as u16..=b']' as u16,
    b'`' as u16..=b'z' as u16,
    code::DELETE..=code::DELETE,
    code::KEYPAD_0..=code::F10,
    code::RIGHT_SHIFT..=code::LEFT_ALT,
];

/// RetroArch's default keys for player 1. Without Game Focus they arrive as keys and as buttons.
const BOUND_KEYS: [(u16, Buttons); 12] = [
    (code::UP, Buttons::UP),
    (code::DOWN, Buttons::DOWN),
    (code::LEFT, Buttons::LEFT),
    (code::RIGHT, Buttons::RIGHT),
    (key::ENTER, Buttons::START),
    (code::RIGHT_SHIFT, Buttons::SELECT),
    (b'x' as u16, Buttons::A),
    (b'z' as u16, Buttons::B),
    (b's' as u16, Buttons::X),
    (b'a' as u16, Buttons::Y),
    (b'q' as u16, Buttons::L),
    (b'w' as u16, Buttons::R),
];

pub fn set_device(port: u32, device: u32) {
    if let Some(known) = DEVICES.get(port as usize) {
        known.store(device & RETRO_DEVICE_MASK, Relaxed);
    }
}

pub fn forget_devices() {
    (0..PORTS).for_each(|port| set_device(port, RETRO_DEVICE_JOYPAD));
}

fn is_keyboard(port: u32) -> bool {
    DEVICES[port as usize].load(Relaxed) == RETRO_DEVICE_KEYBOARD
}

pub struct Poller {
    pub input: Input,
    button_masks: bool,
    /// What was held through a state's load. It counts again once it has been released.
    stale_keys: KeySet,
    stale_buttons: [Buttons; 2],
}

impl Poller {
    pub fn new(frontend: &Frontend) -> Self {
        keys::start();
        let input = Input { keys: Vec::with_capacity(keys::MAX_EVENTS), ..Input::default() };
        Self {
            input,
            button_masks: frontend.gives_button_masks(),
            stale_keys: KeySet::default(),
            stale_buttons: Default::default(),
        }
    }

    /// With `polling_only`, the keyboard callback is not trusted, because it reaches only one of
    /// the machines that must stay in step.
    pub fn poll(&mut self, frontend: &Frontend, polling_only: bool) {
        frontend.poll_input();
        let key_is_down = |port, code: u16| frontend.input(port, RETRO_DEVICE_KEYBOARD, 0, code.into()) != 0;
        self.input.keys.clear();
        let by_callback = keys::drain(&mut self.input.keys, |code| key_is_down(0, code)) && !polling_only;
        let mut held = KeySet::default();
        if !by_callback {
            self.input.keys.clear();
            for port in (0..PORTS).filter(|&port| port == 0 || is_keyboard(port)) {
                POLLED
                    .into_iter()
                    .flatten()
                    .filter(|&code| key_is_down(port, code))
                    .for_each(|code| held.set(code));
            }
        }
        self.stale_keys.without(&held).for_each(|code| self.stale_keys.reset(code));
        self.input.polled_keys.clear();
        held.without(&self.stale_keys).for_each(|code| self.input.polled_keys.set(code));

        for port in 0..PLAYERS {
            let mut pad = if is_keyboard(port) { Pad::default() } else { self.read_pad(frontend, port) };
            let stale = &mut self.stale_buttons[port as usize];
            *stale &= pad.buttons;
            pad.buttons -= *stale;
            if port == 0 && !pad.buttons.is_empty() {
                let among = |down: &dyn Fn(u16) -> bool| {
                    BOUND_KEYS
                        .iter()
                        .filter(|(code, _)| down(*code))
                        .map(|(_, button)| *button)
                        .collect::<Buttons>()
                };
                // The callback reports a key once, so its button is ignored until it is released.
                *stale |= pad.buttons
                    & among(&|code| self.input.keys.iter().any(|key| key.code == code && key.down));
                pad.buttons -= *stale | among(&|code| held.get(code));
            }
            self.input.pads[port as usize] = pad;
        }
        self.input.pointer = read_pointer(frontend);
    }

    fn read_pad(&self, frontend: &Frontend, port: u32) -> Pad {
        let button = |id| frontend.input(port, RETRO_DEVICE_JOYPAD, 0, id);
        let bits = match self.button_masks {
            true => button(RETRO_DEVICE_ID_JOYPAD_MASK) as u16,
            false => (0..16).map(|id| u16::from(button(id) != 0) << id).sum(),
        };
        let axis = |id| frontend.input(port, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, id);
        Pad {
            buttons: Buttons::from_bits_retain(bits),
            stick: [RETRO_DEVICE_ID_ANALOG_X, RETRO_DEVICE_ID_ANALOG_Y].map(axis),
        }
    }

    /// After the player loads a state, what they are still holding must not look like a new press.
    pub fn ignore_held(&mut self, loaded: &Controls) {
        self.input.polled_keys.without(&loaded.keys).for_each(|code| self.stale_keys.set(code));
        for ((stale, pad), before) in self.stale_buttons.iter_mut().zip(&self.input.pads).zip(loaded.buttons)
        {
            *stale |= pad.buttons - Buttons::from_bits_retain(before.get());
        }
    }
}

fn read_pointer(frontend: &Frontend) -> Pointer {
    let touch = |id| frontend.input(0, RETRO_DEVICE_POINTER, 0, id);
    let mouse = |id| frontend.input(0, RETRO_DEVICE_MOUSE, 0, id);
    let [left, right, middle] =
        [RETRO_DEVICE_ID_MOUSE_LEFT, RETRO_DEVICE_ID_MOUSE_RIGHT, RETRO_DEVICE_ID_MOUSE_MIDDLE]
            .map(|id| mouse(id) != 0);
    let touched = touch(RETRO_DEVICE_ID_POINTER_PRESSED) != 0;
    // A second finger is the right button.
    let second_finger =
        touched && frontend.input(0, RETRO_DEVICE_POINTER, 1, RETRO_DEVICE_ID_POINTER_PRESSED) != 0;
    let right = right || second_finger;
    Pointer {
        position: [RETRO_DEVICE_ID_POINTER_X, RETRO_DEVICE_ID_POINTER_Y].map(touch),
        motion: [RETRO_DEVICE_ID_MOUSE_X, RETRO_DEVICE_ID_MOUSE_Y].map(mouse),
        buttons: [left || touched && !right && !middle, right, middle],
    }
}
