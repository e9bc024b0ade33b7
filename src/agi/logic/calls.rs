//! The call stack, and where each logic starts when it is called.

use super::interpreter::{Flow, Interpreter};
use crate::agi::state::{Call, Fault, Phase};

impl Interpreter<'_> {
    pub(super) fn call(&mut self, logic: u8) -> Flow {
        let transient = !self.state.loaded.logics.contains(&logic);
        if transient && !self.load_logic(logic) {
            return Flow::Changed;
        }
        let next = self.state.loaded.scan_starts[usize::from(logic)];
        let had_room = self.state.cycle.calls.push(Call { logic, next, transient });
        if !had_room {
            self.fault(Fault::CallsTooDeep, logic);
        }
        Flow::Changed
    }

    pub(super) fn return_from_call(&mut self) -> Flow {
        let cycle = &mut self.state.cycle;
        let call = cycle.calls.pop();
        if cycle.calls.is_empty() {
            cycle.phase = Phase::Resting;
        }
        if let Some(call) = call
            && call.transient
        {
            self.discard_logic(call.logic);
        }
        Flow::Changed
    }

    /// From now on, the running logic starts at its next instruction.
    pub(super) fn set_scan_start(&mut self) {
        if let Some(call) = self.state.cycle.calls.last() {
            self.state.loaded.scan_starts[usize::from(call.logic)] = call.next;
        }
    }

    pub(super) fn reset_scan_start(&mut self) {
        if let Some(call) = self.state.cycle.calls.last() {
            self.state.loaded.scan_starts[usize::from(call.logic)].set(0);
        }
    }
}
