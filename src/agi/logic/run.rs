//! Stepping through bytecode, and the call stack.

use super::{Flow, Interpreter};
use crate::agi::game::bytecode::{jump_at, test_at};
use crate::agi::game::logic::Logic;
use crate::agi::game::opcodes::{Action, GOTO, IF, NOT, OR};
use crate::agi::state::{Call, Fault, Phase};

/// The most operands that an action has.
pub const MAX_OPERANDS: usize = 7;

impl Interpreter<'_> {
    /// Runs the innermost logic until it returns or something else changes. False if the script
    /// must give up the frame.
    pub(super) fn run_logic(&mut self) -> bool {
        let Some(&Call { logic, next, .. }) = self.state.cycle.calls.last() else {
            self.state.cycle.phase = Phase::Resting;
            return true;
        };
        let code = self.game.logic(logic).map(Logic::code).unwrap_or_default();
        let dialect = self.game.dialect(self.state.rules.version);
        let mut at = usize::from(next);
        loop {
            if self.layers.work >= self.watch.budget {
                self.resume_at(at);
                return false;
            }
            self.layers.work += 1;
            // A logic may lack its final return, as the Christmas Card's does.
            let opcode = code.get(at).copied().unwrap_or(Action::Return as u8);
            if opcode == IF || opcode == GOTO {
                let target = if opcode == IF { self.run_tests(code, at + 1) } else { jump_at(code, at + 1) };
                let Some(target) = target else { break };
                if std::mem::replace(&mut at, target) >= target {
                    self.resume_at(at);
                    if self.watch.is_waiting(self.state) {
                        return false;
                    }
                }
                continue;
            }

            let Some(action) = Action::from_byte(opcode) else { break };
            let start = code.len().min(at + 1);
            let Some(given) = code[start..].get(..dialect.operand_count(action)) else { break };
            let operands = code[start..]
                .first_chunk()
                .copied()
                .unwrap_or_else(|| std::array::from_fn(|place| given.get(place).copied().unwrap_or(0)));
            if (self.state.trace.on || self.state.cycle.unread_cycles > 0) && self.waits_before(action, given)
            {
                self.resume_at(at);
                return true;
            }
            at = start + given.len();
            self.resume_at(at);
            if self.act(action, operands) == Flow::Changed {
                return true;
            }
        }
        self.fault(Fault::BadCode, logic);
        true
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
            self.state.cycle.unread_cycles = 0;
            self.ui().hold();
            return true;
        }
        let show = self.state.trace.on && !std::mem::take(&mut self.state.trace.stepped);
        if show {
            self.ui().trace_line(action.name(), action.operands(), operands, None);
            self.ui().wait_in_trace();
        }
        show
    }

    /// Runs a list of tests, and gives the offset to go on from; `None` if it is not a list of tests.
    fn run_tests(&mut self, code: &[u8], mut at: usize) -> Option<usize> {
        let (mut inverted, mut in_group, mut group_holds, mut all_hold) = (false, false, false, true);
        loop {
            match *code.get(at)? {
                IF => return if all_hold { Some(at + 3) } else { jump_at(code, at + 1) },
                NOT => inverted = !inverted,
                OR => {
                    all_hold &= !in_group || group_holds;
                    (in_group, group_holds) = (!in_group, false);
                }
                _ => {
                    let (test, operands, next) = test_at(code, at)?;
                    // Tests have effects, so none runs once the answer is known.
                    if all_hold && !group_holds {
                        let holds = self.test(test, operands);
                        if self.state.trace.on {
                            self.ui().trace_line(test.name(), test.operands(), operands, Some(holds));
                        }
                        *if in_group { &mut group_holds } else { &mut all_hold } = holds != inverted;
                    }
                    (inverted, at) = (false, next - 1);
                }
            }
            self.layers.work += 1;
            at += 1;
        }
    }

    pub(super) fn call(&mut self, logic: u8) -> Flow {
        let transient = !self.state.loaded.logics.contains(&logic);
        if transient && !self.load_logic(logic) {
            return Flow::Changed;
        }
        let next = self.state.loaded.scan_starts[usize::from(logic)];
        if !self.state.cycle.calls.push(Call { logic, next, transient }) {
            self.fault(Fault::CallsTooDeep, logic);
        }
        Flow::Changed
    }

    pub(super) fn return_from_call(&mut self) -> Flow {
        let state = &mut *self.state;
        let call = state.cycle.calls.pop();
        if state.cycle.calls.is_empty() {
            state.cycle.phase = Phase::Resting;
        }
        if let Some(Call { logic, transient: true, .. }) = call
            && let Some(place) = state.loaded.logics.iter().position(|&loaded| loaded == logic)
        {
            state.loaded.keep_logics(place);
            self.stage().redraw_all();
        }
        Flow::Changed
    }

    /// `set.scan.start`, or with `here` false `reset.scan.start`.
    pub(super) fn set_scan_start(&mut self, here: bool) {
        if let Some(call) = self.state.cycle.calls.last() {
            self.state.loaded.scan_starts[usize::from(call.logic)].set(if here {
                call.next.get()
            } else {
                0
            });
        }
    }
}
