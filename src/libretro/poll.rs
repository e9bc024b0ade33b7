//! Reading the frontend's devices into one frame's input.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use libretro_rs::sys::*;

use super::descriptors::{PLAYERS, PORTS};
use super::ffi::Frontend;
use super::keys::{self, Heard};
use crate::agi::input::Input;
use crate::agi::state::{Controls, key};
use crate::engine::input::{Buttons, KeyEvent, Pad, Pointer};
use crate::engine::key_code::{self, KeySet};

/// Each port's device. Netplay peers hear of it on different frames, so it is not in the state.
static DEVICES: [AtomicU32; PORTS as usize] = [const { AtomicU32::new(RETRO_DEVICE_JOYPAD) }; PORTS as usize];

/// The keys of a US keyboard that the interpreter knows.
const POLLED: [std::ops::RangeInclusive<u16>; 13] = [
    key::BACKSPACE..=key::TAB,
    key::ENTER..=key::ENTER,
    key_code::PAUSE..=key_code::PAUSE,
    key::ESCAPE..=key::ESCAPE,
    b' ' as u16..=b' ' as u16,
    b'\'' as u16..=b'\'' as u16,
    b',' as u16..=b'9' as u16,
    b';' as u16..=b'=' as u16,
    b'[' as u16..=b']' as u16,
    b'`' as u16..=b'z' as u16,
    key_code::DELETE..=key_code::DELETE,
    key_code::KEYPAD_0..=key_code::F10,
    key_code::RIGHT_SHIFT..=key_code::LEFT_ALT,
];

/// RetroArch's default keys for player 1. Without Game Focus they arrive as keys and as buttons.
const BOUND_KEYS: [(u16, Buttons); 12] = [
    (key_code::UP, Buttons::UP),
    (key_code::DOWN, Buttons::DOWN),
    (key_code::LEFT, Buttons::LEFT),
    (key_code::RIGHT, Buttons::RIGHT),
    (key::ENTER, Buttons::START),
    (key_code::RIGHT_SHIFT, Buttons::SELECT),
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

fn key_is_down(frontend: &Frontend, port: u32, code: u16) -> bool {
    frontend.input(port, RETRO_DEVICE_KEYBOARD, 0, code.into()) != 0
}

/// Every key that is down, on any port that has a keyboard.
fn poll_keyboards(frontend: &Frontend) -> KeySet {
    let mut held = KeySet::default();
    for port in (0..PORTS).filter(|&port| port == 0 || is_keyboard(port)) {
        let down = POLLED.into_iter().flatten().filter(|&code| key_is_down(frontend, port, code));
        down.for_each(|code| held.set(code));
    }
    held
}

pub struct Poller {
    pub input: Input,
    /// The callback, when it was not trusted, has had a key that polling did not show.
    lost_a_key: bool,
    button_masks: bool,
    /// The keys that are down and that polling, not the callback, has reported.
    held: KeySet,
    /// What was held through a state's load. It counts again once it has been released.
    stale_keys: KeySet,
    stale_buttons: [Buttons; 2],
    /// The frame that the player last loaded, and how many have been played since.
    last_load: Option<(u32, u32)>,
    /// The callback's latest mid-frame events, each with the frame that took it, and those that came
    /// back because run-ahead undid that frame. Other input is the frontend's to replay or to drop.
    taken: Vec<(u32, KeyEvent)>,
    returned: Vec<KeyEvent>,
    /// This frame's events are of that kind.
    may_return: bool,
}

impl Poller {
    pub fn new(frontend: &Frontend) -> Self {
        keys::start();
        Self {
            input: Input { keys: Vec::with_capacity(keys::MAX_EVENTS), ..Input::default() },
            lost_a_key: false,
            button_masks: frontend.gives_button_masks(),
            held: KeySet::default(),
            stale_keys: KeySet::default(),
            stale_buttons: Default::default(),
            last_load: None,
            taken: Vec::with_capacity(2 * keys::MAX_EVENTS),
            returned: Vec::with_capacity(keys::MAX_EVENTS),
            may_return: false,
        }
    }

    /// With `polling_only`, the keyboard callback is not trusted, because it reaches only one of
    /// the machines that must stay in step.
    pub fn poll(&mut self, frontend: &Frontend, polling_only: bool) {
        frontend.poll_input();
        if let Some((_, frames)) = &mut self.last_load {
            *frames = frames.saturating_add(1);
        }
        for (port, stale) in (0..PLAYERS).zip(&mut self.stale_buttons) {
            let mut pad =
                if is_keyboard(port) { Pad::default() } else { read_pad(frontend, port, self.button_masks) };
            *stale &= pad.buttons;
            pad.buttons -= *stale;
            self.input.pads[port as usize] = pad;
        }
        self.input.pointer = read_pointer(frontend);

        self.input.keys.clear();
        let heard = keys::drain(&mut self.input.keys, |code| key_is_down(frontend, 0, code));
        self.may_return = heard == Heard::MidFrame || !self.returned.is_empty();
        if heard != Heard::Never && !polling_only {
            self.share_keys_with_callback(frontend);
            self.input.keys.splice(..0, self.returned.drain(..));
        } else {
            self.held = poll_keyboards(frontend);
            self.lost_a_key |= self.input.keys.iter().any(|key| key.down) && self.held.is_empty();
            self.input.keys.clear();
            self.returned.clear();
        }
        for (_, button) in BOUND_KEYS.into_iter().filter(|&(code, _)| self.held.get(code)) {
            self.input.pads.iter_mut().for_each(|pad| pad.buttons -= button);
        }
        self.stale_keys.without(&self.held).for_each(|code| self.stale_keys.reset(code));
        self.input.polled_keys.clear();
        self.held.without(&self.stale_keys).for_each(|code| self.input.polled_keys.set(code));
    }

    /// Each press belongs to whichever saw it first: the callback, or polling, which is left with
    /// the key that it already held and with the bound keys that skip the callback.
    fn share_keys_with_callback(&mut self, frontend: &Frontend) {
        self.input.keys.retain(|key| {
            let polled = self.held.get(key.code);
            self.held.put(key.code, polled && key.down);
            !polled
        });
        for code in self.held.without(&KeySet::default()) {
            self.held.put(code, key_is_down(frontend, 0, code as u16));
        }
        let pad = &mut self.input.pads[0];
        for (code, button) in BOUND_KEYS {
            if !pad.buttons.contains(button) || self.held.get(code) {
                continue;
            }
            let polled = key_is_down(frontend, 0, code);
            if self.input.keys.iter().any(|key| key.code == code && key.down) || polled && keys::is_down(code)
            {
                self.stale_buttons[0] |= button;
                pad.buttons -= button;
            } else {
                self.held.put(code, polled);
            }
        }
    }

    /// Whether the player is typing on a keyboard that netplay does not carry.
    pub fn needs_keyboard_port(&self) -> bool {
        self.lost_a_key && !(0..PORTS).any(is_keyboard)
    }

    /// Notes that the frame with this number has been played with the last input.
    pub fn remember_keys(&mut self, frame: u32) {
        self.taken.retain(|&(then, _)| then <= frame);
        if self.may_return {
            self.taken.extend(self.input.keys.iter().map(|&key| (frame, key)));
        }
        self.taken.drain(..self.taken.len().saturating_sub(keys::MAX_EVENTS));
    }

    /// The frames after this one never happened, so their keys are yet to be typed.
    pub fn roll_back(&mut self, frame: u32) {
        let undone = self.taken.drain(self.taken.partition_point(|&(then, _)| then <= frame)..);
        self.returned.splice(..0, undone.map(|(_, key)| key));
    }

    /// Netplay peers must agree on their input, and only this one knows what it was ignoring.
    pub fn ignore_nothing(&mut self) {
        (self.stale_keys, self.stale_buttons) = Default::default();
    }

    /// After the player loads a state, the keys that they are still holding must not look like new presses.
    /// While they rewind, nor must the buttons, one of which may be rewinding; a direction walks on.
    pub fn ignore_held(&mut self, loaded: &Controls, frame: u32) {
        self.input.polled_keys.without(&loaded.keyboard.held).for_each(|code| self.stale_keys.set(code));
        let last_load = self.last_load.replace((frame, 0));
        if !last_load.is_some_and(|(later, frames_since)| frame < later && frames_since == 1) {
            return;
        }
        for ((stale, pad), before) in
            self.stale_buttons.iter_mut().zip(&self.input.pads).zip(loaded.gamepads.buttons)
        {
            *stale |= pad.buttons - Buttons::D_PAD - Buttons::from_bits_retain(before.get());
        }
    }
}

fn read_pad(frontend: &Frontend, port: u32, button_masks: bool) -> Pad {
    let button = |id| frontend.input(port, RETRO_DEVICE_JOYPAD, 0, id);
    let bits = match button_masks {
        true => button(RETRO_DEVICE_ID_JOYPAD_MASK) as u16,
        false => (0..16).map(|id| u16::from(button(id) != 0) << id).sum(),
    };
    let axis = |id| frontend.input(port, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, id);
    Pad {
        buttons: Buttons::from_bits_retain(bits),
        stick: [RETRO_DEVICE_ID_ANALOG_X, RETRO_DEVICE_ID_ANALOG_Y].map(axis),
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
