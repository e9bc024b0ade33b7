//! Stepping through bytecode.

use super::interpreter::{Flow, Interpreter};
use super::operands::read_operands;
use super::outcome::Ruling;
use crate::agi::game::bytecode::{DecodedTest, jump_at, test_at};
use crate::agi::game::logic::Logic;
use crate::agi::game::opcodes::{Action, GOTO, IF, NOT, OR};
use crate::agi::objects::cost;
use crate::agi::state::{Call, Fault, Phase};

/// The bytes of a jump's distance.
const JUMP_SIZE: usize = 2;

/// Why a logic stopped running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RunEnd {
    /// The call stack, the phase or the modal may have changed.
    Changed,
    /// The script is waiting or has used its budget, and goes on in the next frame.
    Yielded,
}

impl Interpreter<'_> {
    /// Runs the innermost logic from where it last stopped.
    pub(super) fn run_logic(&mut self) -> RunEnd {
        let Some(&Call { logic, next, .. }) = self.state.cycle.calls.last() else {
            self.state.cycle.phase = Phase::Resting;
            return RunEnd::Changed;
        };
        let code = self.game.logic(logic).map(Logic::code).unwrap_or_default();
        self.run_code(code, next.into()).unwrap_or_else(|| {
            self.fault(Fault::BadCode, logic);
            RunEnd::Changed
        })
    }

    /// `None` if it comes to bytes that are no instruction.
    fn run_code(&mut self, code: &[u8], mut at: usize) -> Option<RunEnd> {
        let dialect = self.game.dialect(self.state.rules.version);
        let is_on_trial = self.watch.hearing.is_some();
        loop {
            if self.layers.work >= self.watch.budget {
                self.resume_at(at);
                return Some(RunEnd::Yielded);
            }
            self.charge(cost::INSTRUCTION);
            // A logic may lack its final return, as the Christmas Card's does.
            let opcode = code.get(at).copied().unwrap_or(Action::Return as u8);

            if opcode == IF || opcode == GOTO {
                let target =
                    if opcode == IF { self.run_tests(code, at + 1)? } else { jump_at(code, at + 1)? };
                if target <= at {
                    self.resume_at(target);
                    if self.watch.is_waiting(self.state) {
                        return Some(RunEnd::Yielded);
                    }
                }
                at = target;
                continue;
            }

            let action = Action::from_byte(opcode)?;
            let start = code.len().min(at + 1);
            let rest = &code[start..];
            let operands = rest.get(..dialect.operand_count(action))?;
            let may_wait = self.state.trace.on || self.state.cycle.unread_cycles > 0;
            if is_on_trial {
                match self.rule_on(action, operands) {
                    Ruling::Perform => {}
                    Ruling::PassOver => {
                        at = start + operands.len();
                        continue;
                    }
                    Ruling::Stop => return Some(RunEnd::Yielded),
                }
            } else if may_wait && self.waits_before(action, operands) {
                self.resume_at(at);
                return Some(RunEnd::Changed);
            }
            at = start + operands.len();
            self.resume_at(at);
            self.charge(cost::action(action));
            if self.act(action, read_operands(rest, operands.len())) == Flow::Changed {
                return Some(RunEnd::Changed);
            }
        }
    }

    fn resume_at(&mut self, at: usize) {
        if let Some(call) = self.state.cycle.calls.last_mut() {
            call.next.set(at as u16);
        }
    }

    /// Opens the modal, if any, that must come before an action.
    #[cold]
    fn waits_before(&mut self, action: Action, operands: &[u8]) -> bool {
        if self.hides_unread_text(action, operands) {
            self.forget_unread_text();
            self.ui().hold();
            return true;
        }
        let trace = &mut self.state.trace;
        if !trace.on {
            return false;
        }
        if trace.stepped {
            trace.stepped = false;
            return false;
        }
        self.ui().trace_action(action, operands);
        self.ui().wait_in_trace();
        true
    }

    /// Runs a list of tests, and gives the offset to go on from; `None` if it is not a list of tests.
    /// All must hold, but a group between two [`OR`]s needs only one of its own.
    fn run_tests(&mut self, code: &[u8], mut at: usize) -> Option<usize> {
        let mut all_hold = true;
        let mut in_group = false;
        let mut group_holds = false;
        let mut inverted = false;
        loop {
            match *code.get(at)? {
                IF if all_hold => return Some(at + 1 + JUMP_SIZE),
                IF => return jump_at(code, at + 1),
                NOT => {
                    inverted = !inverted;
                    at += 1;
                }
                OR => {
                    if in_group && !group_holds {
                        all_hold = false;
                    }
                    in_group = !in_group;
                    group_holds = false;
                    at += 1;
                }
                _ => {
                    let DecodedTest { test, operands, next } = test_at(code, at)?;
                    // Tests have effects, so none runs once the answer is known.
                    if all_hold && !group_holds {
                        let holds = self.test(test, read_operands(&code[at + 1..], operands.len()), operands);
                        if self.state.trace.on {
                            self.ui().trace_test(test, operands, holds);
                        }
                        if in_group {
                            group_holds = holds != inverted;
                        } else {
                            all_hold = holds != inverted;
                        }
                    }
                    inverted = false;
                    at = next;
                }
            }
            self.charge(cost::INSTRUCTION);
        }
    }
}
