//! What a script plays with: a keyboard and a mouse, or a pad alone.

use super::run::Run;
use crate::engine::input::{Buttons, KeyEvent};
use crate::engine::key_code::{self, DIRECTION_KEYS};
use crate::panels::PanelKind;
use crate::sci::controls::planning;
use crate::sci::machine::Machine;
use crate::sci::play::situation::Focus;
use crate::script_text::key_events::{character_key, key_down};

/// The devices that do a script's `type`, `text`, `key`, `click` and `walk`.
#[derive(Clone, Copy, PartialEq)]
pub enum Hands {
    /// With the mouse.
    Keyboard,
    /// Lines go through the word picker or the on-screen keyboard, and the right stick points.
    Gamepad,
}

impl Run<'_> {
    pub(super) fn press_key(&mut self, hands: Hands, key: KeyEvent) -> Result<(), String> {
        if hands == Hands::Keyboard {
            self.strike(key);
            return Ok(());
        }
        let Machine { world, panels, .. } = self.machine;
        let presses = planning::key(world, panels, &key).ok_or("a gamepad cannot press that key here")?;
        self.tap(&presses);
        Ok(())
    }

    pub(super) fn type_text(&mut self, hands: Hands, text: &str) -> Result<(), String> {
        text.chars().try_for_each(|character| self.press_key(hands, character_key(character)))
    }

    /// In place of whatever has been typed.
    pub(super) fn enter_line(&mut self, hands: Hands, line: &str) -> Result<(), String> {
        let Machine { world, panels, .. } = self.machine;
        let is_asked = world.focus() == Focus::Edit;
        let may_pick = hands == Hands::Gamepad && !is_asked && panels.open_kind() == PanelKind::None;
        if let Some(presses) = may_pick.then(|| planning::command(world, line.as_bytes())).flatten() {
            self.tap(&presses);
            return Ok(());
        }
        for _ in 0..if is_asked { world.focused_text().len() } else { 0 } {
            self.press_key(hands, key_down(key_code::BACKSPACE))?;
        }
        self.type_text(hands, line)?;
        self.press_key(hands, key_down(key_code::ENTER))
    }

    /// From the next frame on.
    pub(super) fn steer(&mut self, hands: Hands, direction: u8) {
        match hands {
            Hands::Keyboard => self.input.keys.push(key_down(DIRECTION_KEYS[usize::from(direction)])),
            Hands::Gamepad => self.input.pads[0].buttons = Buttons::towards(direction),
        }
    }

    pub(super) fn click(&mut self, hands: Hands, is_right: bool, place: [i32; 2]) {
        const FRAMES_DOWN: u32 = 3;
        if hands == Hands::Gamepad {
            self.point_with_stick(place);
            return self.hold(if is_right { Buttons::B } else { Buttons::A }, FRAMES_DOWN);
        }
        self.input.pointer.position = Machine::pointer_position(place);
        self.frame();
        for is_down in [true, false] {
            self.input.pointer.buttons[usize::from(is_right)] = is_down;
            self.wait(FRAMES_DOWN);
        }
    }

    /// Less hard as it comes near.
    fn point_with_stick(&mut self, place: [i32; 2]) {
        const MOST_FRAMES: u32 = 600;
        const GENTLEST: i32 = 14_000;
        const PER_PIXEL: i32 = 1000;
        for _ in 0..MOST_FRAMES {
            let pointer = self.machine.pointer();
            self.input.pads[0].right_stick = std::array::from_fn(|axis| {
                let distance = place[axis] - pointer[axis];
                (distance.signum() * (GENTLEST + PER_PIXEL * distance.abs()).min(i16::MAX.into())) as i16
            });
            if pointer == place {
                break;
            }
            self.frame();
        }
        self.input.pads[0].right_stick = [0; 2];
    }
}
