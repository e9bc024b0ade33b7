//! The registers and the call stack. A kernel call that has not finished is on the stack too.

use super::heap::Address;
use crate::flat::{List, U16, flat, offsets};

const DEEPEST: usize = 128;

flat! {
    /// A procedure or a method that is running, or a kernel call.
    pub struct Activation {
        pub is_kernel: bool,
        /// A [`ScriptId`](crate::sci::game::classes::ScriptId), or a kernel call's number.
        pub unit: U16,
        /// The next instruction's offset.
        pub counter: U16,
        pub object: U16,
        /// The address of the count of parameters, which they follow.
        pub parameters: U16,
        pub temporaries: U16,
        /// The script's address, as of the call.
        pub base: U16,
        /// The top of the stack once what it has called is done.
        pub top_after: U16,
        /// The messages that it has yet to send lie on the stack between these.
        pub next_message: U16,
        pub end_of_messages: U16,
        pub receiver: U16,
        /// Where the search for their methods starts.
        pub receivers_definition: U16,
        pub progress: Progress,
    }

    /// How far a kernel call has come. Each call has its own use for these, and all are zero as it starts.
    pub struct Progress {
        pub step: u8,
        pub kept: [U16; 8],
    }

    pub struct Thread {
        pub accumulator: U16,
        /// What the accumulator was in the last comparison.
        pub previous: U16,
        /// How many parameters `&rest` has pushed for the next call.
        pub rest: U16,
        /// The address above the last word pushed.
        pub top: U16,
        pub calls: List<Activation, DEEPEST>,
    }
}

offsets! {
    Activation[40] { is_kernel: 0, unit: 1, counter: 3, object: 5, top_after: 13, progress: 23 }
    Thread[5130] { accumulator: 0, previous: 2, rest: 4, top: 6, calls: 8 }
}

/// A kernel call that is to be started, or to go on.
#[derive(Clone, Copy)]
pub struct KernelCall {
    pub number: u16,
    /// The address of their count, which they follow.
    pub arguments: Address,
    pub progress: Progress,
}

impl Progress {
    pub fn get(&self, place: usize) -> u16 {
        self.kept[place].get()
    }

    pub fn keep(&mut self, place: usize, value: u16) {
        self.kept[place].set(value);
    }
}
