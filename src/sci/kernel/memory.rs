//! Resources, scripts and blocks of memory.

use super::flow::{Flow, Outcome};
use super::interpreter::Interpreter;
use crate::engine::notice::NoticeKind;
use crate::sci::game::Kind;
use crate::sci::game::bytes;
use crate::sci::vm::fault::Fault;
use crate::sci::vm::heap::STACK;

/// Types of resource, as scripts number them.
const MEMORY: u16 = 0x85;
const SPEECH: u16 = 0x92;
const LIPS: u16 = 0x93;

impl Interpreter<'_> {
    /// The result stands for the address of something that scripts cannot read.
    pub(super) fn load(&mut self) -> u16 {
        let [kind, number] = self.arguments();
        if let Some(kind) = Kind::numbered(kind as u8) {
            let size = self.game.resource(kind, number).len();
            if self.game.resources.method(kind, number).is_some_and(|method| method != 0) {
                const UNPACKING_COST: usize = 8;
                self.charge(UNPACKING_COST * size);
            }
        }
        // No saved box ever has this handle.
        STACK.start
    }

    pub(super) fn unload(&mut self) {
        if let [MEMORY, handle] = self.arguments() {
            self.canvas().stash.free(handle);
        }
    }

    pub(super) fn has_resource(&self) -> bool {
        let [kind, number] = self.arguments();
        let resources = &self.game.resources;
        let speech = || self.game.recordings.speech(resources, number, self.subject_argument(2));
        match (kind, Kind::numbered(kind as u8)) {
            (SPEECH, _) => speech().is_some(),
            (LIPS, _) => speech().is_some_and(|speech| !speech.lips.is_empty()),
            (_, Some(Kind::Audio)) => self.game.recordings.effect(resources, number).is_some(),
            (_, kind) => kind.is_some_and(|kind| resources.has(kind, number)),
        }
    }

    /// 0 for an export that the script lacks.
    pub(super) fn script_id(&mut self) -> Result<u16, Fault> {
        let (script, base) = self.data.memory.load_numbered(self.game, self.argument(0))?;
        let exports = &self.game.program.scripts[usize::from(script)].exports;
        let offset = exports.get(usize::from(self.optional(1).unwrap_or(0))).filter(|&&offset| offset != 0);
        Ok(offset.map_or(0, |&offset| base.wrapping_add(offset)))
    }

    /// A script that disposes of itself may pass its result through this call.
    pub(super) fn dispose_script(&mut self) -> Flow {
        self.data.memory.dispose_script(self.game, self.argument(0));
        self.optional(1).filter(|_| !self.game.is_sci0()).map_or(Flow::Done, Flow::Gives)
    }

    pub(super) fn memory(&mut self) -> Outcome {
        const ALLOCATE: u16 = 1;
        const TRY_TO_ALLOCATE: u16 = 2;
        const FREE: u16 = 3;
        const COPY: u16 = 4;
        const PEEK: u16 = 5;
        const POKE: u16 = 6;
        let [action, first, second, third] = self.arguments();
        // Scripts forget the zero at the end of a string.
        let size = usize::from(first) + 2;
        let heap = self.heap_mut();
        Ok(match action {
            ALLOCATE => heap.allocate(size).ok_or(Fault::HeapFull)?.into(),
            TRY_TO_ALLOCATE => heap.allocate(size).unwrap_or(0).into(),
            FREE => {
                heap.free(first);
                Flow::Done
            }
            COPY => {
                let source = heap.read(second, third.into()).to_vec();
                heap.write(first, &source);
                self.charge(source.len() / 16);
                first.into()
            }
            PEEK => heap.word(first).into(),
            POKE => {
                heap.set_word(first, second);
                Flow::Done
            }
            _ => Flow::Done,
        })
    }

    /// Games warn the player when a number is small. They compare it with a sign, so none is too large.
    pub(super) fn memory_info(&self) -> u16 {
        const LARGEST_BLOCK: u16 = 0;
        const FREE_HEAP: u16 = 1;
        const PLENTY: usize = 0x7FF0;
        let sizes = self.heap().free_sizes();
        match self.argument(0) {
            LARGEST_BLOCK => sizes.max().unwrap_or(0).min(PLENTY - 2) as u16,
            FREE_HEAP => sizes.sum::<usize>().min(PLENTY) as u16,
            _ => PLENTY as u16,
        }
    }

    pub(super) fn memory_segment(&mut self) -> u16 {
        let [restores, address, size] = self.arguments();
        let heap = &mut self.data.memory.heap;
        let kept = &mut self.live.keepsake.bytes;
        if restores != 0 {
            heap.write(address, kept);
        } else {
            let size = if size == 0 { heap.string(address).len() + 1 } else { size.into() };
            kept.assign(bytes::part(heap.read(address, size), 0, 256).iter().copied());
        }
        address
    }

    pub(super) fn stack_usage(&self) -> u16 {
        self.live.thread.top.get().wrapping_sub(STACK.start)
    }

    /// A PC under DOS.
    pub(super) fn platform(&self, question: u16) -> u16 {
        const WHICH: u16 = 4;
        const IS_LOW_RESOLUTION: u16 = 5;
        matches!(question, 0 | WHICH | IS_LOW_RESOLUTION).into()
    }

    pub(super) fn log_string(&mut self, address: u16) {
        self.notices.add(NoticeKind::Log, self.string(address));
    }
}
