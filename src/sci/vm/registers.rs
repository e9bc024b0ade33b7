//! The registers, and how an instruction reaches its operands, the stack and the variables.

use super::heap::{Address, Heap};
use crate::sci::game::bytes::{byte, word};
use crate::sci::game::instruction::{
    ACTION_BITS, INCREMENT, IS_INDEXED, LOAD, SCOPE_BITS, STORE, USES_STACK,
};

/// The running activation and the registers, where the compiler can keep them in its own.
pub struct Cpu<'a> {
    pub code: &'a [u8],
    pub counter: u16,
    pub accumulator: u16,
    pub top: Address,
    pub object: Address,
    /// The addresses of the globals, locals, temporaries and parameters.
    pub scopes: [Address; 4],
    /// The last opcode's variable operands are bytes.
    pub is_short: bool,
}

pub const TEMPORARIES: usize = 2;
const PARAMETERS: usize = 3;

impl Cpu<'_> {
    #[inline(always)]
    pub fn next_byte(&mut self) -> u8 {
        let operand = byte(self.code, self.counter.into());
        self.counter = self.counter.wrapping_add(1);
        operand
    }

    #[inline(always)]
    fn next_word(&mut self) -> u16 {
        let operand = word(self.code, self.counter.into());
        self.counter = self.counter.wrapping_add(2);
        operand
    }

    #[inline(always)]
    pub fn unsigned(&mut self) -> u16 {
        if self.is_short { self.next_byte().into() } else { self.next_word() }
    }

    #[inline(always)]
    pub fn signed(&mut self) -> u16 {
        if self.is_short { self.next_byte() as i8 as u16 } else { self.next_word() }
    }

    #[inline(always)]
    pub fn push(&mut self, heap: &mut Heap, value: u16) {
        heap.set_word(self.top, value);
        self.top = self.top.wrapping_add(2);
    }

    #[inline(always)]
    pub fn pop(&mut self, heap: &Heap) -> u16 {
        self.top = self.top.wrapping_sub(2);
        heap.word(self.top)
    }

    /// The left operand is on the stack, and the right one is the accumulator.
    #[inline(always)]
    pub fn combine(&mut self, heap: &Heap, operation: impl Fn(u16, u16) -> u16) {
        self.accumulator = operation(self.pop(heap), self.accumulator);
    }

    #[inline(always)]
    pub fn branch(&mut self, is_taken: bool) {
        let distance = self.signed();
        if is_taken {
            self.counter = self.counter.wrapping_add(distance);
        }
    }

    #[inline(always)]
    pub fn property(&mut self) -> Address {
        self.object.wrapping_add(self.unsigned())
    }

    #[inline(always)]
    pub fn step_property(&mut self, heap: &mut Heap, step: i16) -> u16 {
        let place = self.property();
        let value = heap.word(place).wrapping_add_signed(step);
        heap.set_word(place, value);
        value
    }

    #[inline(always)]
    pub fn variable(&mut self, how: u8) -> Address {
        let index = if how & IS_INDEXED != 0 { self.accumulator } else { 0 };
        let place = self.unsigned().wrapping_add(index);
        self.scopes[usize::from(how & SCOPE_BITS)].wrapping_add(place.wrapping_mul(2))
    }

    #[inline(always)]
    pub fn work_on_variable(&mut self, heap: &mut Heap, how: u8) {
        let place = self.variable(how);
        let value = match how & ACTION_BITS {
            LOAD => heap.word(place),
            STORE => {
                // With an index in the accumulator, the value is on the stack.
                let value =
                    if how & (USES_STACK | IS_INDEXED) != 0 { self.pop(heap) } else { self.accumulator };
                heap.set_word(place, value);
                if how & USES_STACK != 0 {
                    return;
                }
                value
            }
            action => {
                let value = heap.word(place).wrapping_add_signed(if action == INCREMENT { 1 } else { -1 });
                heap.set_word(place, value);
                value
            }
        };
        if how & USES_STACK != 0 {
            self.push(heap, value);
        } else {
            self.accumulator = value;
        }
    }

    /// The result is how many it pushed.
    pub fn push_rest(&mut self, heap: &mut Heap) -> u16 {
        const MOST_PARAMETERS: u16 = 255;
        let first = self.unsigned();
        let parameters = self.scopes[PARAMETERS];
        let places = first..heap.word(parameters).min(MOST_PARAMETERS) + 1;
        for place in places.clone() {
            self.push(heap, heap.element(parameters, place));
        }
        places.len() as u16
    }
}
