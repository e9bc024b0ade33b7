//! The machine, as it is put together to run.

use zerocopy::FromZeros;

use super::fault::Fault;
use super::heap::{Address, STACK};
use super::memory::Memory;
use super::thread::{Activation, Thread};
use crate::sci::game::Game;
use crate::sci::game::classes::ScriptId;

pub struct Vm<'a> {
    pub game: &'a Game,
    pub memory: &'a mut Memory,
    pub thread: &'a mut Thread,
}

impl Vm<'_> {
    /// Starts a procedure or a method, above all that is on the stack.
    #[inline(always)]
    pub(super) fn enter(
        &mut self,
        script: ScriptId,
        offset: u16,
        object: Address,
        parameters: Address,
    ) -> Result<(), Fault> {
        let base = self.memory.load(self.game, script)?;
        self.enter_at(script, base, offset, object, parameters)
    }

    #[inline(always)]
    pub(super) fn enter_at(
        &mut self,
        script: ScriptId,
        base: Address,
        offset: u16,
        object: Address,
        parameters: Address,
    ) -> Result<(), Fault> {
        self.activate(Activation {
            unit: script.into(),
            counter: offset.into(),
            object: object.into(),
            parameters: parameters.into(),
            temporaries: self.thread.top,
            base: base.into(),
            ..Activation::new_zeroed()
        })
    }

    #[inline(always)]
    pub(super) fn activate(&mut self, activation: Activation) -> Result<(), Fault> {
        let has_room = self.thread.top.get() < STACK.end && self.thread.calls.push(activation);
        if has_room { Ok(()) } else { Err(Fault::StackFull) }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, value: u16) {
        let top = self.thread.top.get();
        self.memory.heap.set_word(top, value);
        self.thread.top.set(top.wrapping_add(2));
    }

    /// The script and the offset of the instruction that is running, or that made the kernel call.
    pub fn place(&self) -> Option<(u16, u16)> {
        let running = self.thread.calls.iter().rfind(|call| !call.is_kernel)?;
        Some((self.game.program.script(running.unit.get())?.number, running.counter.get()))
    }
}
