//! The keys and clicks that a room's logics listen for.

use super::answers::push_new;
use super::moves::Deed;
use super::presses::key_for;
use super::rulers::steps_of;
use super::sandbox::Sandbox;
use crate::agi::game::Extensions;
use crate::agi::game::bytecode::{Instruction, instructions};
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::game::survey::MOUSE_VARS;
use crate::agi::hints::study::Check;
use crate::agi::state::{Mouse, key, var};
use crate::engine::input::PointerButton;
use crate::few;

/// How far from where a script waits it is searched for a test of the keyboard, in bytes.
const LOOP_REACH: usize = 64;

pub enum KeyWait {
    None,
    AnyKey,
    /// The script looks at which key it is.
    Choice,
}

impl Sandbox<'_> {
    fn key_deed(&self, code: u16) -> Option<Deed> {
        (code != 0 && key_for(code, self.game.charset).is_some()).then_some(Deed::Key(code))
    }

    /// Its key, or else its item of the menu.
    fn controller_deed(&self, controller: u8) -> Option<Deed> {
        let maps = self.state.globals.key_maps.iter();
        let mut keys = maps.filter(|map| map.controller == u16::from(controller));
        let items = &self.state.menus.items;
        let place = items.iter().position(|item| item.enabled && item.controller == controller);
        keys.find_map(|map| self.key_deed(map.key.get())).or(place.map(Deed::Menu))
    }

    /// Those that some tests ask for, with Enter first.
    pub(super) fn keys(&self, checks: &[Check]) -> Vec<Deed> {
        let mut deeds = Vec::new();
        let key_vars = self.copies_of(var::KEY);
        for check in checks {
            let deed = match (check.test, check.operands) {
                (Test::HaveKey, _) => self.key_deed(key::ENTER),
                (Test::EqualN, [var, code, ..]) if key_vars.contains(&var) => self.key_deed(code.into()),
                (Test::Controller, [controller, ..]) => self.controller_deed(controller),
                _ => None,
            };
            if let Some(deed) = deed {
                push_new(&mut deeds, deed);
            }
        }
        few::sort_by_key(&mut deeds, |deed| *deed != Deed::Key(key::ENTER));
        deeds
    }

    /// The middle of each stretch of a variable's values that some tests tell from the others.
    fn middles(&self, var: u8, size: usize, checks: &[Check]) -> Vec<usize> {
        let mut steps = Vec::new();
        for copy in self.copies_of(var) {
            steps.push(steps_of(copy, checks, &self.state.memory));
        }
        let mut start = 0;
        let ends = (1..=size).filter(|&end| end == size || steps.iter().any(|steps| steps.get(end)));
        ends.map(|end| std::mem::replace(&mut start, end).midpoint(end)).collect()
    }

    /// With each button, one in each part of the screen that some tests tell from the others.
    pub(super) fn clicks(&self, checks: &[Check]) -> Vec<Deed> {
        let mut deeds = Vec::new();
        if !self.state.rules.has(Extensions::MOUSE) {
            return deeds;
        }
        let [_, x_var, y_var] = MOUSE_VARS;
        let [width, height] = Mouse::RANGE.map(|size| size as usize);
        let rows = self.middles(y_var, height, checks);
        // The game is told of double pixels.
        for column in self.middles(x_var, width / 2, checks) {
            for &row in &rows {
                let click = |button| Deed::Click { x: 2 * column as u16, y: row as u8, button };
                deeds.extend([PointerButton::Left, PointerButton::Right].map(click));
            }
        }
        deeds
    }

    /// Whether the room's own logic looks for a key.
    pub(super) fn polls_keys(&self) -> bool {
        let is_for_key = |check: &Check| {
            matches!((check.test, check.operands), (Test::HaveKey, _) | (Test::EqualN, [var::KEY, ..]))
        };
        self.study.briefs[usize::from(self.room())].checks.iter().any(|(_, check)| is_for_key(check))
    }

    /// For a script that loops within its cycle.
    pub(super) fn key_wait(&self) -> KeyWait {
        let Some((logic, at)) = self.state.waiting_at() else { return KeyWait::None };
        let code = self.game.logic(logic).and_then(|logic| logic.code().get(at.into()..));
        let ahead = instructions(code.unwrap_or_default(), self.game.dialect(self.state.rules.version));
        let mut wait = KeyWait::None;
        for (_, instruction) in ahead.take_while(|&(at, _)| at <= LOOP_REACH) {
            match instruction {
                Instruction::Test(Test::HaveKey, _) => wait = KeyWait::AnyKey,
                Instruction::Test(Test::EqualN, [var::KEY, _]) => return KeyWait::Choice,
                Instruction::Action(Action::AssignV, [_, var::KEY]) => return KeyWait::Choice,
                _ => {}
            }
        }
        wait
    }
}
