//! One pass over a game's logic, for the facts that choose its version and extensions.

use std::ops::RangeInclusive;

use super::bytecode::{Dialect, Instruction, instructions};
use super::logic::Logic;
use super::opcodes::{Action, Operand};

/// The variables in which AGI Mouse reports the button, x and y.
pub const MOUSE_VARS: [u8; 3] = [27, 28, 29];
/// The counts for which AGIPAL's `shake.screen` loads a palette instead.
pub const PALETTES: RangeInclusive<u8> = 100..=109;

pub struct Survey {
    /// By opcode, whether an action appears.
    used: [bool; 256],
    /// The message of the first `set.game.id`.
    pub id: Option<String>,
    /// The highest screen object that is named.
    pub last_object: u8,
    pub asks_for_palettes: bool,
    /// Which of [`MOUSE_VARS`] are ever operands.
    mouse_vars: [bool; MOUSE_VARS.len()],
    /// Logics that hold a bad instruction, or a jump into the middle of one.
    pub misread: usize,
    /// Whether an `adj.ego.move.to.x.y` is followed by a 0 and more code: an offset, not a return.
    pub click_before_zero: bool,
}

impl Survey {
    pub fn take(logics: &[Option<Logic>], dialect: Dialect) -> Self {
        let mut survey = Self {
            used: [false; 256],
            id: None,
            last_object: 0,
            asks_for_palettes: false,
            mouse_vars: [false; MOUSE_VARS.len()],
            misread: 0,
            click_before_zero: false,
        };
        for logic in logics.iter().flatten() {
            survey.read(logic, dialect);
        }
        survey
    }

    fn read(&mut self, logic: &Logic, dialect: Dialect) {
        let code = logic.code();
        // By offset, whether a jump may lead there: to an instruction, or to the end of the code.
        let mut is_target = vec![false; code.len() + 1];
        is_target[code.len()] = true;
        let mut jumps = Vec::new();
        let mut has_invalid = false;
        for (at, instruction) in instructions(code, dialect) {
            is_target[at] = true;
            match instruction {
                Instruction::Action(action, operands) => self.note_action(logic, at, action, operands),
                Instruction::Test(test, operands) => self.note_operands(test.operands(), operands),
                Instruction::Then(to) | Instruction::Goto(to) => jumps.push(to),
                Instruction::Invalid => has_invalid = true,
                Instruction::If | Instruction::Not | Instruction::Or => {}
            }
        }
        let has_stray_jump = jumps.iter().any(|&to| is_target.get(to) != Some(&true));
        if has_invalid || has_stray_jump {
            self.misread += 1;
        }
    }

    fn note_action(&mut self, logic: &Logic, at: usize, action: Action, operands: &[u8]) {
        self.used[action as usize] = true;
        self.note_operands(action.operands(), operands);
        match (action, operands) {
            (Action::ShakeScreen, [count]) => self.asks_for_palettes |= PALETTES.contains(count),
            (Action::SetGameId, &[message]) if self.id.is_none() => {
                self.id = logic.message(message).map(|id| String::from_utf8_lossy(id).into());
            }
            (Action::AdjEgoMoveToXY, _) => {
                let after_opcode = &logic.code()[at + 1..];
                self.click_before_zero |= matches!(after_opcode, [0, _y, _next_opcode, ..]);
            }
            _ => {}
        }
    }

    fn note_operands(&mut self, kinds: &[Operand], operands: &[u8]) {
        for (&kind, &operand) in kinds.iter().zip(operands) {
            if kind == Operand::Object {
                self.last_object = self.last_object.max(operand);
            }
            if kind == Operand::Var
                && let Some(index) = MOUSE_VARS.iter().position(|&var| var == operand)
            {
                self.mouse_vars[index] = true;
            }
        }
    }

    pub fn uses(&self, action: Action) -> bool {
        self.used[action as usize]
    }

    /// Whether any action with a higher opcode appears.
    pub fn uses_any_after(&self, action: Action) -> bool {
        self.used[action as usize + 1..].contains(&true)
    }

    /// AGI Mouse took over `push.script`, whose real use needs a `pop.script`.
    pub fn polls_mouse(&self) -> bool {
        if !self.uses(Action::PushScript) {
            return false;
        }
        if self.uses(Action::PopScript) {
            self.mouse_vars.iter().all(|&used| used)
        } else {
            self.mouse_vars.iter().any(|&used| used)
        }
    }
}
