//! The tests of logic: the conditions of an `if`.

use super::interpreter::Interpreter;
use super::operands::Operands;
use crate::agi::game::opcodes::Test;
use crate::agi::objects::EGO;
use crate::agi::parser;
use crate::agi::state::{CARRIED, Motion, flag, var};

/// The part of an object's baseline that must lie in a box.
#[derive(Clone, Copy)]
enum BaselinePart {
    LeftEnd,
    Middle,
    RightEnd,
    Whole,
}

impl Interpreter<'_> {
    /// Whether a test holds. Only `said` reads `all_operands`, since it alone has any number of them.
    #[inline]
    pub(super) fn test(&mut self, test: Test, operands: Operands, all_operands: &[u8]) -> bool {
        use Test::*;
        match (test, operands) {
            (False, _) => false,
            (EqualN, [var, value, ..]) => self.var(var) == value,
            (EqualV, [var, other, ..]) => self.var(var) == self.var(other),
            (LessN, [var, value, ..]) => self.var(var) < value,
            (LessV, [var, other, ..]) => self.var(var) < self.var(other),
            (GreaterN, [var, value, ..]) => self.var(var) > value,
            (GreaterV, [var, other, ..]) => self.var(var) > self.var(other),
            (IsSet, [flag, ..]) => self.is_set(flag),
            (IsSetV, [flag, ..]) => self.is_set(self.var(flag)),

            (Has, [item, ..]) => self.item_room(item) == CARRIED,
            (ObjInRoom, [item, room, ..]) => self.item_room(item) == self.var(room),

            (Controller, [controller, ..]) => self.state.cycle.controllers.get(controller),
            (HaveKey, _) => self.have_key(),
            (Said, _) => self.said(all_operands),
            (CompareStrings, [slot, other, ..]) => self.strings_match(slot, other),

            (Posn, _) => self.is_in_box(BaselinePart::LeftEnd, operands),
            (CenterPosn, _) => self.is_in_box(BaselinePart::Middle, operands),
            (RightPosn, _) => self.is_in_box(BaselinePart::RightEnd, operands),
            (ObjInBox, _) => self.is_in_box(BaselinePart::Whole, operands),
            (InMotionUsingMouse, _) => self.ego_walks_to_a_click(),
        }
    }

    /// Takes events until one is a key. Keys are not mapped to controllers here.
    fn have_key(&mut self) -> bool {
        if self.var(var::KEY) != 0 {
            return true;
        }
        while let Some(event) = self.state.events.pop_front() {
            if let Some(key) = event.dialog_key() {
                self.set_var(var::KEY, key as u8);
                return true;
            }
        }
        false
    }

    /// A line matches only the first `said` that it fits.
    fn said(&mut self, pattern: &[u8]) -> bool {
        let words = &self.state.sentence.words;
        if !self.is_set(flag::LINE_ENTERED) || self.is_set(flag::SAID_MATCHED) || words.is_empty() {
            return false;
        }
        let fits = parser::fits(words, pattern, self.state.rules.profile().said_rest_of_line);
        if fits {
            self.set_flag(flag::SAID_MATCHED);
        }
        fits
    }

    fn strings_match(&self, slot: u8, other: u8) -> bool {
        let string = |slot| self.state.globals.read_string(slot, self.game, self.state.rules.version);
        parser::same_text(string(slot), string(other))
    }

    /// Only a save from another interpreter has the motion for it: here, a click steers ego.
    fn ego_walks_to_a_click(&self) -> bool {
        self.state.controls.walk.goal.set || self.object(EGO).motion == Motion::Click
    }

    fn is_in_box(&self, part: BaselinePart, operands: Operands) -> bool {
        let [number, left, top, right, bottom, ..] = operands;
        let object = self.object(number);
        let x = object.x.get() as u8;
        let y = object.y.get() as u8;
        let width = object.width.get() as u8;
        let middle = x.wrapping_add(width / 2);
        let end = x.wrapping_add(width).wrapping_sub(1);
        let fits_across = match part {
            BaselinePart::LeftEnd => (left..=right).contains(&x),
            BaselinePart::Middle => (left..=right).contains(&middle),
            BaselinePart::RightEnd => (left..=right).contains(&end),
            BaselinePart::Whole => left <= x && end <= right,
        };
        fits_across && (top..=bottom).contains(&y)
    }
}
