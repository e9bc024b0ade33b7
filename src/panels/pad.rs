//! Reading the gamepads: new presses, the repeating of a held direction, and which device is in use.

use zerocopy::FromZeros;

use super::stick::{Centring, FULL_LEAN, Lean, NO_STICK};
use crate::engine::direction;
use crate::engine::input::{Buttons, Device, PADS, Pad};
use crate::flat::{I16, U16, U32, flat, offsets};

/// Frames until a held direction first repeats, and between its repeats.
const REPEAT_DELAY: u8 = 18;
const REPEAT_PERIOD: u8 = 4;
/// Two minutes of the game.
const IN_PLAY_FRAMES: u32 = 2 * 60 * 60;
/// A stick counts as a press of the D-pad beyond this, which is more than one that merely drifts.
const PRESSING_LEAN: i32 = FULL_LEAN / 2;
/// In a list it must also have come this far from where it lay as the list opened.
const LEAST_TRAVEL: i32 = FULL_LEAN / 4;

flat! {
    /// One pad, besides its buttons.
    pub struct Gamepad {
        /// The D-pad's buttons that were down in the last frame, with the stick counted as one of them.
        arrows: U16,
        /// Frames until they repeat.
        repeat: u8,
        /// The game's frame until which it counts as in play.
        in_play_until: U32,
        pub centring: Centring,
    }

    pub enum PointingWith {
        Nothing = 0,
        Mouse = 1,
        Finger = 2,
    }

    pub struct Gamepads {
        /// The buttons that were down in the last frame, on each pad.
        buttons: [U16; PADS],
        pub pads: [Gamepad; PADS],
        /// The pad, counted from 1, that was used since the keyboard last was; else 0.
        last_used: u8,
        /// What has been pressed since a pad or the keyboard last was.
        pointing_with: PointingWith,
        /// Where each stick lay as the open list opened, unless it has been in its dead zone since.
        rests: [[I16; 2]; PADS],
    }
}

offsets! {
    Gamepad[13] { arrows: 0, repeat: 2, in_play_until: 3, centring: 7 }
    Gamepads[40] { buttons: 0, pads: 4, last_used: 30, pointing_with: 31, rests: 32 }
}

/// What the pads are read by in a frame.
#[derive(Clone, Copy)]
pub struct Circumstances {
    pub frame: u32,
    /// The player's own choice, in percent, or 0.
    pub dead_zone: u8,
    /// A panel or a dialog is open.
    pub in_list: bool,
}

/// What one pad did in a frame.
#[derive(Clone, Copy)]
pub struct Press {
    /// Directions that are new, or that repeat.
    pub arrows: Buttons,
    others: Buttons,
    /// The way that the D-pad is held, or else the stick.
    pub direction: u8,
    /// Of the left stick.
    pub lean: Lean,
}

impl Press {
    /// The directions first, so that a step and a choice in one frame come in that order.
    pub fn buttons(self) -> impl Iterator<Item = Buttons> {
        self.arrows.iter().chain(self.others.iter())
    }
}

impl Gamepad {
    /// Of the directions that are held, those that count as pressed in this frame.
    fn repeat(&mut self, held: Buttons) -> Buttons {
        let before = Buttons::from_bits_retain(self.arrows.get());
        self.arrows.set(held.bits());
        if held.is_empty() || held != before {
            self.repeat = if held.is_empty() { 0 } else { REPEAT_DELAY };
            return held - before;
        }
        self.repeat = self.repeat.checked_sub(1).unwrap_or(REPEAT_PERIOD - 1);
        if self.repeat == 0 { held } else { Buttons::empty() }
    }
}

impl Gamepads {
    /// The buttons that were down in the last frame.
    pub fn held(&self) -> [Buttons; PADS] {
        self.buttons.map(|bits| Buttons::from_bits_retain(bits.get()))
    }

    /// Whether someone has used a pad lately.
    pub fn is_in_play(&self, pad: u8, frame: u32) -> bool {
        self.pads[usize::from(pad)].in_play_until > frame
    }

    /// The pad that was used since the keyboard last was.
    pub fn last_used(&self) -> Option<u8> {
        self.last_used.checked_sub(1)
    }

    /// The one that was used last.
    pub fn device(&self) -> Device {
        match self.pointing_with {
            PointingWith::Mouse => Device::Mouse,
            PointingWith::Finger => Device::Finger,
            PointingWith::Nothing if self.last_used == 0 => Device::Keyboard,
            PointingWith::Nothing => Device::Pad,
        }
    }

    pub fn note_keyboard(&mut self) {
        self.last_used = 0;
        self.pointing_with = PointingWith::Nothing;
    }

    pub fn note_pointer(&mut self, is_finger: bool) {
        self.pointing_with = if is_finger { PointingWith::Finger } else { PointingWith::Mouse };
    }

    pub fn note_pad(&mut self, pad: usize, frame: u32) {
        self.pads[pad].in_play_until.set(frame.saturating_add(IN_PLAY_FRAMES));
        self.last_used = pad as u8 + 1;
        self.pointing_with = PointingWith::Nothing;
    }

    pub fn read(&mut self, pads: &[Pad; PADS], circumstances: Circumstances) -> [Press; PADS] {
        std::array::from_fn(|number| self.read_one(number, &pads[number], circumstances))
    }

    fn read_one(&mut self, number: usize, pad: &Pad, circumstances: Circumstances) -> Press {
        let lean = self.pads[number].centring.lean(pad.stick, circumstances.dead_zone);
        let stick_presses = self.follow_stick(number, pad.stick, lean, circumstances.in_list);
        let d_pad = pad.buttons.direction();
        let (direction, pressed_way) = match d_pad {
            direction::NONE if stick_presses => (lean.direction(), lean.straight_direction()),
            direction::NONE => (lean.direction(), direction::NONE),
            _ => (d_pad, d_pad),
        };

        let others = pad.buttons - self.held()[number] - Buttons::D_PAD;
        self.buttons[number].set(pad.buttons.bits());
        let arrows = self.pads[number].repeat(Buttons::towards(pressed_way));
        if !(arrows | others).is_empty() {
            self.note_pad(number, circumstances.frame);
        }
        Press { arrows, others, direction, lean }
    }

    /// True if it counts as a press of the D-pad. One that drifts, or was being held for walking, moves no list.
    fn follow_stick(&mut self, number: usize, stick: [i16; 2], lean: Lean, in_list: bool) -> bool {
        let rest = &mut self.rests[number];
        if lean == Lean::default() {
            rest.zero();
            return false;
        }
        if !in_list {
            *rest = stick.map(I16::new);
        }
        let has_travelled =
            rest.map(I16::get) == NO_STICK || Lean::between(*rest, stick).exceeds(LEAST_TRAVEL);
        lean.exceeds(PRESSING_LEAN) && (has_travelled || !in_list)
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.last_used) <= PADS
    }
}
