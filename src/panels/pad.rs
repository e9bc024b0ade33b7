//! Reading the gamepads: new presses, the stick, and the repeating of a held direction.

use crate::engine::direction;
use crate::engine::input::{Buttons, PADS, Pad};
use crate::flat::{I16, U16, U32, flat, offsets};

/// How far a stick must lean, until it has been calibrated.
const USUAL_DEAD_ZONE: i32 = 10_000;
/// Frames until a held direction first repeats, and between its repeats.
const REPEAT_DELAY: u8 = 18;
const REPEAT_PERIOD: u8 = 4;
/// Two minutes of the game.
const IN_PLAY_FRAMES: u32 = 2 * 60 * 60;
/// A stick that is absent, as under netplay, reads exactly this.
const NO_STICK: [i16; 2] = [0, 0];

flat! {
    /// One pad, besides its buttons.
    pub struct Gamepad {
        /// The D-pad's buttons that were down in the last frame, with the stick counted as one of them.
        arrows: U16,
        /// Frames until they repeat.
        repeat: u8,
        /// The game's frame until which it counts as in play.
        in_play_until: U32,
        /// From calibration. A dead zone of 0 stands for the usual one.
        pub centre: [I16; 2],
        pub dead_zone: U16,
    }

    pub struct Gamepads {
        /// The buttons that were down in the last frame, on each pad.
        buttons: [U16; PADS],
        pub pads: [Gamepad; PADS],
        /// The pad, counted from 1, that was used since the keyboard last was; else 0.
        last_used: u8,
    }
}

offsets! {
    Gamepad[13] { arrows: 0, repeat: 2, in_play_until: 3, centre: 7, dead_zone: 11 }
    Gamepads[31] { buttons: 0, pads: 4, last_used: 30 }
}

/// What one pad did in a frame.
#[derive(Clone, Copy)]
pub struct Press {
    /// Directions that are new, or that repeat.
    pub arrows: Buttons,
    others: Buttons,
}

impl Press {
    /// The directions first, so that a step and a choice in one frame come in that order.
    pub fn buttons(self) -> impl Iterator<Item = Buttons> {
        self.arrows.iter().chain(self.others.iter())
    }
}

/// Whether a lean along one axis counts beside that along the other: within 67.5 degrees of it.
fn leans_along(this: i32, other: i32) -> bool {
    // The tangent of 22.5 degrees is close to 5/12.
    12 * this.abs() > 5 * other.abs()
}

impl Gamepad {
    fn dead_zone(&self) -> i32 {
        if self.dead_zone == 0 { USUAL_DEAD_ZONE } else { self.dead_zone.get().into() }
    }

    /// How far the stick is from its centre; zero within the dead zone.
    pub fn lean(&self, stick: [i16; 2]) -> [i32; 2] {
        if stick == NO_STICK {
            return [0, 0];
        }
        let [x, y] = [0, 1].map(|axis| i32::from(stick[axis]) - i32::from(self.centre[axis]));
        let square = |length: i32| i64::from(length).pow(2);
        if square(x) + square(y) > square(self.dead_zone()) { [x, y] } else { [0, 0] }
    }

    /// The D-pad's direction, or else the stick's, in eight equal sectors.
    pub fn direction(&self, pad: &Pad) -> u8 {
        if pad.buttons.direction() != direction::NONE {
            return pad.buttons.direction();
        }
        let [x, y] = self.lean(pad.stick);
        let across = if leans_along(x, y) { x } else { 0 };
        let down = if leans_along(y, x) { y } else { 0 };
        direction::of(across, down)
    }

    /// In lists the stick has four directions.
    fn arrows(&self, pad: &Pad) -> Buttons {
        if pad.buttons.is_empty() && pad.stick == NO_STICK {
            return Buttons::empty();
        }
        let [x, y] = self.lean(pad.stick);
        let way = match pad.buttons.direction() {
            direction::NONE if x.abs() > y.abs() => direction::of(x, 0),
            direction::NONE => direction::of(0, y),
            way => way,
        };
        Buttons::towards(way)
    }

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

    pub fn note_keyboard(&mut self) {
        self.last_used = 0;
    }

    pub fn read(&mut self, pads: &[Pad; PADS], frame: u32) -> [Press; PADS] {
        let before = self.held();
        std::array::from_fn(|number| {
            let pad = &pads[number];
            let memory = &mut self.pads[number];
            self.buttons[number].set(pad.buttons.bits());
            let others = pad.buttons - before[number] - Buttons::D_PAD;
            let arrows = memory.repeat(memory.arrows(pad));
            if !(arrows | others).is_empty() {
                memory.in_play_until.set(frame.saturating_add(IN_PLAY_FRAMES));
                self.last_used = number as u8 + 1;
            }
            Press { arrows, others }
        })
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.last_used) <= PADS
    }
}
