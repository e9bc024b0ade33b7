//! What the player does in one frame.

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
        Self { character: Some(character), ..Self::new(0, true) }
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
}
