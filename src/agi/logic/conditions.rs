//! The tests of logic: the conditions of an `if`.

use super::Interpreter;
use crate::agi::game::opcodes::Test;
use crate::agi::objects::EGO;
use crate::agi::parser;
use crate::agi::state::{CARRIED, Motion, flag, var};

impl Interpreter<'_> {
    /// `a` holds as many operands as the test takes.
    #[inline]
    pub(super) fn test(&mut self, test: Test, a: &[u8]) -> bool {
        let state = &*self.state;
        let memory = &state.memory;
        match test {
            Test::False => false,
            Test::EqualN => memory[a[0]] == a[1],
            Test::EqualV => memory[a[0]] == memory[a[1]],
            Test::LessN => memory[a[0]] < a[1],
            Test::LessV => memory[a[0]] < memory[a[1]],
            Test::GreaterN => memory[a[0]] > a[1],
            Test::GreaterV => memory[a[0]] > memory[a[1]],
            Test::IsSet => memory.flags.get(a[0]),
            Test::IsSetV => memory.flags.get(memory[a[0]]),
            Test::Has => memory.item_rooms[usize::from(a[0])] == CARRIED,
            Test::ObjInRoom => memory.item_rooms[usize::from(a[0])] == memory[a[1]],
            Test::Controller => state.cycle.controllers.get(a[0]),
            Test::HaveKey => self.have_key(),
            Test::Said => self.said(a),
            Test::CompareStrings => parser::same_text(state.globals.string(a[0]), state.globals.string(a[1])),
            Test::Posn | Test::ObjInBox | Test::CenterPosn | Test::RightPosn => self.is_in_box(test, a),
            Test::InMotionUsingMouse => state.objects[usize::from(EGO)].motion == Motion::Click,
        }
    }

    /// Takes events until one is a key. Keys are not mapped to controllers here.
    fn have_key(&mut self) -> bool {
        let state = &mut *self.state;
        if state.memory[var::KEY] != 0 {
            return true;
        }
        let key = std::iter::from_fn(|| state.events.pop_front()).find_map(|event| event.dialog_key());
        key.inspect(|&key| state.memory[var::KEY] = key as u8).is_some()
    }

    fn said(&mut self, pattern: &[u8]) -> bool {
        let state = &mut *self.state;
        let (flags, words) = (&mut state.memory.flags, &state.sentence.words);
        let fits = flags.get(flag::LINE_ENTERED)
            && !flags.get(flag::SAID_MATCHED)
            && !words.is_empty()
            && parser::fits(words, pattern, state.rules.profile().said_rest_of_line);
        if fits {
            flags.set(flag::SAID_MATCHED);
        }
        fits
    }

    fn is_in_box(&self, test: Test, a: &[u8]) -> bool {
        let object = &self.state.objects[usize::from(a[0])];
        let (x, y, width) = (object.x.get() as u8, object.y.get() as u8, object.width.get() as u8);
        let (middle, end) = (x.wrapping_add(width / 2), x.wrapping_add(width).wrapping_sub(1));
        let (left, right) = match test {
            Test::ObjInBox => (x, end),
            Test::CenterPosn => (middle, middle),
            Test::RightPosn => (end, end),
            _ => (x, x),
        };
        left >= a[1] && y >= a[2] && right <= a[3] && y <= a[4]
    }
}
