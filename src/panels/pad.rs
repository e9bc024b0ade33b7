//! Reading the gamepads: new presses, the stick, and the repeating of a held direction.

use crate::agi::state::{Gamepad, State};
use crate::engine::direction;
use crate::engine::input::Devices;
use crate::engine::input::{Buttons, Pad};

/// How far a stick must lean, until it has been calibrated.
const USUAL_DEAD_ZONE: i32 = 10_000;
/// Frames until a held direction first repeats, and between its repeats.
const REPEAT_DELAY: u8 = 18;
const REPEAT_PERIOD: u8 = 4;
/// Two minutes of the game.
const IN_PLAY_FRAMES: u32 = 2 * 60 * 60;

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

impl Gamepad {
    pub(crate) fn dead_zone(&self) -> i32 {
        if self.dead_zone == 0 { USUAL_DEAD_ZONE } else { self.dead_zone.get().into() }
    }

    /// How far the stick is from its centre; zero within the dead zone.
    pub(crate) fn lean(&self, stick: [i16; 2]) -> [i32; 2] {
        // Exactly zero is a stick that is absent, as under netplay, whatever its centre was.
        if stick == [0; 2] {
            return [0; 2];
        }
        let lean = [0, 1].map(|axis| i32::from(stick[axis]) - i32::from(self.centre[axis].get()));
        let square = |length: i32| i64::from(length).pow(2);
        if square(lean[0]) + square(lean[1]) > square(self.dead_zone()) { lean } else { [0; 2] }
    }

    /// The D-pad's direction, or else the stick's, in eight equal sectors.
    pub(crate) fn direction(&self, pad: &Pad) -> u8 {
        let [x, y] = self.lean(pad.stick);
        // The tangent of 22.5 degrees is close to 5/12.
        let part = |this: i32, other: i32| if 12 * this.abs() > 5 * other.abs() { this } else { 0 };
        match pad.buttons.direction() {
            direction::NONE => direction::of(part(x, y), part(y, x)),
            way => way,
        }
    }

    /// In lists the stick has four directions.
    fn arrows(&self, pad: &Pad) -> Buttons {
        let [x, y] = self.lean(pad.stick);
        Buttons::towards(match pad.buttons.direction() {
            direction::NONE if x.abs() > y.abs() => direction::of(x, 0),
            direction::NONE => direction::of(0, y),
            way => way,
        })
    }

    fn repeat(&mut self, held: Buttons) -> Buttons {
        let before = Buttons::from_bits_retain(std::mem::replace(&mut self.arrows, held.bits().into()).get());
        if held.is_empty() || held != before {
            self.repeat = if held.is_empty() { 0 } else { REPEAT_DELAY };
            return held - before;
        }
        self.repeat = self.repeat.checked_sub(1).unwrap_or(REPEAT_PERIOD - 1);
        if self.repeat == 0 { held } else { Buttons::empty() }
    }
}

impl State {
    /// Whether someone has used a pad lately.
    pub(crate) fn is_in_play(&self, pad: u8) -> bool {
        self.controls.gamepads.pads[usize::from(pad)].in_play_until > self.cycle.frame
    }
}

pub fn read(state: &mut State, input: &Devices) -> [Press; 2] {
    let (controls, frame) = (&mut state.controls, state.cycle.frame.get());
    std::array::from_fn(|number| {
        let (pad, memory) = (&input.pads[number], &mut controls.gamepads.pads[number]);
        let before = std::mem::replace(&mut controls.gamepads.buttons[number], pad.buttons.bits().into());
        let others = pad.buttons - Buttons::from_bits_retain(before.get()) - Buttons::D_PAD;
        let idle = pad.buttons.is_empty() && pad.stick == [0; 2];
        let arrows = memory.repeat(if idle { Buttons::empty() } else { memory.arrows(pad) });
        if !(arrows | others).is_empty() {
            memory.in_play_until.set(frame.saturating_add(IN_PLAY_FRAMES));
            controls.gamepads.last_used = number as u8 + 1;
        }
        Press { arrows, others }
    })
}
