//! One pass over a game's logic, for the facts that choose its version and extensions.

use super::bytecode::{Dialect, Instruction, instructions};
use super::logic::Logic;
use super::opcodes::{Action, Operand};

/// The variables in which AGI Mouse reports the button, x and y.
pub const MOUSE_VARS: [u8; 3] = [27, 28, 29];
/// The counts for which AGIPAL's `shake.screen` loads a palette instead.
pub const PALETTES: std::ops::RangeInclusive<u8> = 100..=109;

pub struct Survey {
    used: [bool; 256],
    /// The message of the first `set.game.id`.
    pub id: Option<String>,
    pub last_object: u8,
    pub asks_for_palettes: bool,
    /// Which of [`MOUSE_VARS`] are ever operands.
    mouse_vars: [bool; 3],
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
            mouse_vars: [false; 3],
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
        let mut starts = vec![false; code.len() + 1];
        starts[code.len()] = true;
        let mut jumps = Vec::new();
        for (at, instruction) in instructions(code, dialect) {
            starts[at] = true;
            match instruction {
                Instruction::Action(action, operands) => {
                    self.used[action as usize] = true;
                    self.note_operands(action.operands(), operands);
                    match action {
                        Action::ShakeScreen => self.asks_for_palettes |= PALETTES.contains(&operands[0]),
                        Action::SetGameId if self.id.is_none() => {
                            self.id = logic.message(operands[0]).map(|id| String::from_utf8_lossy(id).into());
                        }
                        Action::AdjEgoMoveToXY => {
                            self.click_before_zero |= matches!(code[at..], [_, 0, _, _, ..])
                        }
                        _ => {}
                    }
                }
                Instruction::Test(test, operands) => self.note_operands(test.operands(), operands),
                Instruction::Then(to) | Instruction::Goto(to) => jumps.push(to),
                Instruction::Invalid => jumps.push(usize::MAX),
                _ => {}
            }
        }
        self.misread += usize::from(jumps.iter().any(|&to| starts.get(to) != Some(&true)));
    }

    fn note_operands(&mut self, kinds: &[Operand], operands: &[u8]) {
        for (kind, &operand) in kinds.iter().zip(operands) {
            match kind {
                Operand::Object => self.last_object = self.last_object.max(operand),
                Operand::Var => {
                    if let Some(used) =
                        self.mouse_vars.get_mut(usize::from(operand.wrapping_sub(MOUSE_VARS[0])))
                    {
                        *used = true;
                    }
                }
                _ => {}
            }
        }
    }

    pub fn uses(&self, action: Action) -> bool {
        self.used[action as usize]
    }

    pub fn uses_any_after(&self, action: Action) -> bool {
        self.used[action as usize + 1..].contains(&true)
    }

    /// AGI Mouse took over `push.script`, whose real use needs a `pop.script`.
    pub fn polls_mouse(&self) -> bool {
        let vars = self.mouse_vars.iter().filter(|&&used| used).count();
        self.uses(Action::PushScript) && vars > if self.uses(Action::PopScript) { 2 } else { 0 }
    }
}
