//! What the player does in one frame.

use super::direction;
use super::key_code::{self, KeySet};
use crate::flat::flat;

/// How many gamepads can work one set of panels.
pub const PADS: usize = 2;
/// How many the frontend is asked about.
pub const PAD_PORTS: usize = if cfg!(feature = "zmachine") { 4 } else { PADS };

/// The values of the first ports, for them all.
pub fn for_every_port<T: Copy + Default>(first: [T; PADS]) -> [T; PAD_PORTS] {
    std::array::from_fn(|port| first.get(port).copied().unwrap_or_default())
}

/// What every device does in one frame.
#[derive(Clone, Copy)]
pub struct Devices<'a> {
    /// Keys that went down or up since the last frame, in order.
    pub keys: &'a [KeyEvent],
    /// The keys that are down, where a frontend can only be polled.
    pub polled_keys: KeySet,
    pub pads: [Pad; PAD_PORTS],
    pub pointer: Pointer,
}

/// What a player can hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Keyboard,
    Pad,
    Mouse,
    Finger,
}

/// Keys and buttons that are down.
#[derive(Clone, Copy, Default)]
pub struct HeldInput {
    pub keys: KeySet,
    pub buttons: [Buttons; PAD_PORTS],
}

bitflags::bitflags! {
    /// The keys held with another, numbered as libretro does.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Modifiers: u16 {
        /// Either Shift key.
        const SHIFT = 1;
        /// Either Ctrl key.
        const CTRL = 2;
        /// Either Alt key.
        const ALT = 4;
        /// Caps Lock is on.
        const CAPS_LOCK = 0x20;
    }

    /// The RetroPad's buttons, numbered as libretro does.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Buttons: u16 {
        /// The bottom face button.
        const B = 1;
        /// The left face button.
        const Y = 1 << 1;
        /// Select.
        const SELECT = 1 << 2;
        /// Start.
        const START = 1 << 3;
        /// D-pad up.
        const UP = 1 << 4;
        /// D-pad down.
        const DOWN = 1 << 5;
        /// D-pad left.
        const LEFT = 1 << 6;
        /// D-pad right.
        const RIGHT = 1 << 7;
        /// The right face button.
        const A = 1 << 8;
        /// The top face button.
        const X = 1 << 9;
        /// The left shoulder.
        const L = 1 << 10;
        /// The right shoulder.
        const R = 1 << 11;
        /// The left trigger.
        const L2 = 1 << 12;
        /// The right trigger.
        const R2 = 1 << 13;
        /// The left stick, pressed.
        const L3 = 1 << 14;
        /// The right stick, pressed.
        const R3 = 1 << 15;
    }
}

impl Modifiers {
    /// Those among some keys that are down.
    pub(crate) fn held(is_down: impl Fn(u16) -> bool) -> Self {
        let mut modifiers = Self::empty();
        modifiers.set(Self::SHIFT, is_down(key_code::LEFT_SHIFT) || is_down(key_code::RIGHT_SHIFT));
        modifiers.set(Self::CTRL, is_down(key_code::LEFT_CTRL) || is_down(key_code::RIGHT_CTRL));
        modifiers.set(Self::ALT, is_down(key_code::LEFT_ALT) || is_down(key_code::RIGHT_ALT));
        modifiers
    }

    /// What a key types with them on a US keyboard, by its [cap](key_code::key_cap).
    pub(crate) fn on_us_keyboard(self, cap: u8) -> u8 {
        const UNSHIFTED: &[u8] = b"`1234567890-=[]\\;',./";
        const SHIFTED: &[u8] = b"~!@#$%^&*()_+{}|:\"<>?";
        let shift = self.contains(Self::SHIFT);
        match UNSHIFTED.iter().position(|&key| key == cap) {
            Some(place) if shift => SHIFTED[place],
            None if shift != self.contains(Self::CAPS_LOCK) => cap.to_ascii_uppercase(),
            _ => cap,
        }
    }
}

impl Buttons {
    pub(crate) const D_PAD: Self = Self::UP.union(Self::DOWN).union(Self::LEFT).union(Self::RIGHT);

    /// The D-pad's buttons that make a direction.
    pub(crate) fn towards(way: u8) -> Self {
        let (across, down) = direction::step(way);
        let mut buttons = Self::empty();
        buttons.set(Self::LEFT, across < 0);
        buttons.set(Self::RIGHT, across > 0);
        buttons.set(Self::UP, down < 0);
        buttons.set(Self::DOWN, down > 0);
        buttons
    }

    /// The way that the D-pad points.
    pub(crate) fn direction(self) -> u8 {
        let axis = |less, more| i32::from(self.contains(more)) - i32::from(self.contains(less));
        direction::of(axis(Self::LEFT, Self::RIGHT), axis(Self::UP, Self::DOWN))
    }
}

/// A key going down or up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyEvent {
    /// libretro's code for the key: its ASCII for the keys that have one, 273 for Up.
    pub code: u16,
    /// False as it is released.
    pub down: bool,
    /// What it types in the player's layout. Without this, a US layout is assumed.
    pub character: Option<char>,
    /// The keys held with it.
    pub modifiers: Modifiers,
}

impl KeyEvent {
    /// A key with no modifiers.
    pub fn new(code: u16, down: bool) -> Self {
        Self { code, down, ..Self::default() }
    }

    /// A character, typed by whatever keys the player's layout needs.
    pub fn typed(character: char) -> Self {
        Self { character: Some(character), ..Self::new(key_code::UNKNOWN, true) }
    }

    pub(crate) fn printable(&self) -> Option<char> {
        self.character.filter(|character| !character.is_control())
    }

    /// The keypad walks unless Num Lock makes it type.
    pub(crate) fn direction(&self) -> Option<u8> {
        use direction::*;
        const KEYPAD_1_TO_9: [u8; 9] = [END, DOWN, PAGE_DOWN, LEFT, NONE, RIGHT, HOME, UP, PAGE_UP];
        match self.code {
            key_code::UP => Some(UP),
            key_code::DOWN => Some(DOWN),
            key_code::LEFT => Some(LEFT),
            key_code::RIGHT => Some(RIGHT),
            key_code::HOME => Some(HOME),
            key_code::END => Some(END),
            key_code::PAGE_UP => Some(PAGE_UP),
            key_code::PAGE_DOWN => Some(PAGE_DOWN),
            _ if self.printable().is_some() => None,
            other => {
                let place = other.checked_sub(key_code::KEYPAD_0 + 1)?;
                KEYPAD_1_TO_9.get(usize::from(place)).copied()
            }
        }
    }
}

flat! {
    /// Numbered as AGI Mouse reports them.
    pub enum PointerButton {
        None = 0,
        Left = 1,
        Right = 2,
        Middle = 3,
    }
}

impl PointerButton {
    /// The first that is down, of [`Pointer::buttons`].
    pub fn first_of(buttons: [bool; 3]) -> Self {
        match buttons {
            [true, _, _] => Self::Left,
            [_, true, _] => Self::Right,
            [_, _, true] => Self::Middle,
            [false, false, false] => Self::None,
        }
    }
}

impl<'a> Devices<'a> {
    pub fn first_pads(&self) -> &[Pad; PADS] {
        const NONE: &[Pad; PADS] =
            &[Pad { buttons: Buttons::empty(), stick: [0; 2], right_stick: [0; 2] }; PADS];
        self.pads.first_chunk().unwrap_or(NONE)
    }

    /// Whether any key, button or finger is down.
    pub fn has_press(&self) -> bool {
        self.keys.iter().any(|key| key.down)
            || !self.polled_keys.is_empty()
            || self.pads.iter().any(|pad| !pad.buttons.is_empty())
            || self.pointer.buttons.contains(&true)
    }

    /// The frame's key events, and after them those that polling shows against the last frame's keys.
    pub fn key_events(&self, before: KeySet) -> impl Iterator<Item = KeyEvent> + use<'a> {
        let now = self.polled_keys;
        let event = move |code: usize, down| KeyEvent {
            modifiers: Modifiers::held(|key| now.get(key)),
            ..KeyEvent::new(code as u16, down)
        };
        let released = before.difference(&now).numbers().map(move |code| event(code, false));
        let pressed = now.difference(&before).numbers().map(move |code| event(code, true));
        self.keys.iter().copied().chain(released).chain(pressed)
    }
}

/// One gamepad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pad {
    /// Those that are down.
    pub buttons: Buttons,
    /// The left stick, with right and down positive.
    pub stick: [i16; 2],
    /// The right stick, which moves the pointer of a game that has one.
    pub right_stick: [i16; 2],
}

/// A mouse or a finger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pointer {
    /// Across and down, from -32767 to 32767 over the screen, as libretro gives it.
    pub position: [i16; 2],
    /// Pixels moved, which count only while `position` stays the same.
    pub motion: [i16; 2],
    /// Left (or a touch), right and middle.
    pub buttons: [bool; 3],
    /// The press is a finger's, which needs larger targets than a mouse.
    pub is_finger: bool,
}

impl Pointer {
    /// Where one is that is beside the picture.
    pub(crate) const OFF_SCREEN: i16 = i16::MIN;

    /// One axis of a position, as one of so many pixels across the screen or down it.
    pub(crate) fn pixel(reported: i16, pixels: i32) -> i32 {
        const REPORTED_RANGE: i32 = 0x1_0000;
        (i32::from(reported) + REPORTED_RANGE / 2) * pixels / REPORTED_RANGE
    }
}
