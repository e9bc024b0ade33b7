//! Sending messages, from a script or from the kernel, and coming back from them.

use zerocopy::FromZeros;

use super::fault::Fault;
use super::heap::{Address, STACK};
use super::running::Vm;
use super::thread::{Activation, KernelCall};
use crate::sci::game::classes::{DefinitionId, Member};

/// A selector and a count of arguments.
const MESSAGE_HEADER: u16 = 4;

impl Vm<'_> {
    /// Sends the messages in the top `size` bytes of the stack, and in what `&rest` has pushed.
    #[inline(always)]
    pub(super) fn send(
        &mut self,
        receiver: Address,
        definition: DefinitionId,
        size: u16,
    ) -> Result<(), Fault> {
        let end = self.thread.top.get();
        let rest = std::mem::take(&mut self.thread.rest).get();
        let start = end.wrapping_sub(rest.wrapping_mul(2)).wrapping_sub(size);
        if rest != 0 {
            self.lengthen_last_message(start, size, rest);
        }
        if let Some(sender) = self.thread.calls.last_mut() {
            sender.top_after.set(start);
            sender.next_message.set(start);
            sender.end_of_messages.set(end);
            sender.receiver.set(receiver);
            sender.receivers_definition.set(definition);
        }
        self.go_on()
    }

    /// For messages to an object that a script has already let go of, which ended Sierra's interpreter.
    pub(super) fn drop_messages(&mut self, size: u16) {
        let rest = std::mem::take(&mut self.thread.rest).get();
        let start = self.thread.top.get().wrapping_sub(rest.wrapping_mul(2)).wrapping_sub(size);
        self.thread.top.set(start);
        self.thread.accumulator.set(0);
    }

    fn lengthen_last_message(&mut self, start: Address, size: u16, rest: u16) {
        let heap = &mut self.memory.heap;
        let mut offset = 0;
        loop {
            let message = start.wrapping_add(offset);
            let count = heap.element(message, 1);
            offset = offset.saturating_add(MESSAGE_HEADER).saturating_add(count.saturating_mul(2));
            if offset >= size {
                return heap.set_element(message, 1, count.wrapping_add(rest));
            }
        }
    }

    /// Once something has returned: sends the caller's further messages, up to one that starts a method.
    #[inline(always)]
    pub(super) fn go_on(&mut self) -> Result<(), Fault> {
        let Some(sender) = self.thread.calls.last_mut() else { return Ok(()) };
        let heap = &mut self.memory.heap;
        let receiver = sender.receiver.get();
        while sender.next_message.get() < sender.end_of_messages.get() {
            let message = sender.next_message.get();
            let selector = heap.element(message, 0);
            let count = heap.element(message, 1);
            sender
                .next_message
                .set(message.saturating_add(MESSAGE_HEADER).saturating_add(count.saturating_mul(2)));
            match self.game.program.member(sender.receivers_definition.get(), selector) {
                Member::Property(offset) if count == 0 => {
                    self.thread.accumulator.set(heap.word(receiver.wrapping_add(offset)))
                }
                Member::Property(offset) => {
                    heap.set_word(receiver.wrapping_add(offset), heap.element(message, 2))
                }
                Member::Method { script, offset } => {
                    self.thread.top = sender.end_of_messages;
                    return self.enter(script, offset, receiver, message.wrapping_add(2));
                }
                Member::Absent => return Err(Fault::Selector(selector)),
            }
        }
        self.thread.top = sender.top_after;
        Ok(())
    }

    /// Ends a kernel call.
    #[inline]
    pub fn finish(&mut self, call: &KernelCall) {
        self.thread.top.set(call.arguments);
    }

    /// Leaves a kernel call on the stack. The machine hands it back when it next runs.
    pub fn suspend(&mut self, call: &KernelCall) -> Result<(), Fault> {
        self.activate(Activation {
            is_kernel: true,
            unit: call.number.into(),
            parameters: call.arguments.into(),
            progress: call.progress,
            ..Activation::new_zeroed()
        })
    }

    /// For the kernel call that has just been suspended, which goes on once the message has been answered.
    pub fn send_from_kernel(
        &mut self,
        receiver: Address,
        selector: u16,
        arguments: &[u16],
    ) -> Result<(), Fault> {
        let definition =
            self.memory.definition_of(self.game, receiver).ok_or(Fault::NotAnObject(receiver))?;
        let count = arguments.len() as u16;
        self.push(selector);
        self.push(count);
        arguments.iter().for_each(|&argument| self.push(argument));
        self.thread.rest.set(0);
        self.send(receiver, definition, MESSAGE_HEADER + 2 * count)
    }

    /// Forgets all that was running, and sends a message. The game is over when that returns.
    pub fn start(&mut self, receiver: Address, selector: u16) -> Result<(), Fault> {
        self.thread.zero();
        self.thread.top.set(STACK.start);
        match self.memory.member(self.game, receiver, selector) {
            Member::Method { script, offset } => {
                self.push(0);
                self.enter(script, offset, receiver, STACK.start)
            }
            Member::Property(_) | Member::Absent => Err(Fault::Selector(selector)),
        }
    }
}
