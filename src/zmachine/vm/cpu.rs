//! The registers that every instruction uses, taken out of the state while the machine runs: variables,
//! branches, calls and returns.
//!
//! On the stack, a routine has a [`Link`] of four words, then its locals, and then its own values.

use super::fault::Fault;
use super::memory::Memory;
use super::registers::Position;

/// Places on the stack wrap, so that none needs a check.
pub const STACK_SIZE: usize = 1 << 15;
pub type Stack = [u16; STACK_SIZE];
pub const LINK_SIZE: usize = 4;
pub const MOST_LOCALS: usize = 15;
/// Variables from here up are globals.
pub const FIRST_GLOBAL: u8 = 16;
const STACK_VARIABLE: u8 = 0;
/// An instruction has no more than this.
pub const MOST_OPERANDS: usize = 8;

/// Where a routine's result goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Stored = 0,
    Dropped = 1,
    /// To whoever called it from outside.
    HandedOut = 2,
}

/// What it takes to return from a routine.
#[derive(Clone, Copy)]
pub struct Link {
    pub return_pc: usize,
    pub outcome: Outcome,
    pub variable: u8,
    pub locals: usize,
    pub arguments: usize,
    pub callers_frame: usize,
}

/// Why the machine stops before its budget is spent.
#[derive(Clone, Copy)]
pub enum Halt {
    Fault(Fault),
    /// The instruction is one of the rare ones, which need more than the memory and the stack.
    Rare,
    HandedOut(u16),
}

pub type Step = Result<(), Halt>;

#[derive(Clone, Copy, Default)]
pub struct Operands {
    pub values: [u16; MOST_OPERANDS],
    pub count: usize,
}

pub struct Cpu<'a> {
    pub memory: &'a mut Memory,
    pub stack: &'a mut Stack,
    pub pc: usize,
    pub top: usize,
    pub frame: usize,
    /// Where the running routine's own values start.
    floor: usize,
    /// The highest that `top` may be.
    limit: usize,
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl Link {
    /// Of the routine whose locals start at a place.
    #[inline(always)]
    pub fn read(stack: &Stack, frame: usize) -> Self {
        let word = |place: usize| usize::from(stack[frame.wrapping_sub(LINK_SIZE - place) % STACK_SIZE]);
        let outcome = match word(0) >> 8 {
            0 => Outcome::Stored,
            1 => Outcome::Dropped,
            _ => Outcome::HandedOut,
        };
        Self {
            return_pc: ((word(0) & 0xFF) << 16) | word(1),
            outcome,
            variable: (word(2) >> 8) as u8,
            arguments: (word(2) >> 4) & 0xF,
            locals: word(2) & 0xF,
            callers_frame: word(3),
        }
    }

    #[inline(always)]
    pub fn words(&self) -> [u16; LINK_SIZE] {
        let outcome_and_bank = ((self.outcome as usize) << 8) | ((self.return_pc >> 16) & 0xFF);
        let counts = (usize::from(self.variable) << 8) | (self.arguments << 4) | self.locals;
        [outcome_and_bank, self.return_pc, counts, self.callers_frame].map(|word| word as u16)
    }
}

impl<'a> Cpu<'a> {
    #[inline(always)]
    pub fn new(memory: &'a mut Memory, stack: &'a mut Stack, position: &Position, limit: usize) -> Self {
        let frame = position.frame.into();
        let floor = frame + Link::read(stack, frame).locals;
        Self { memory, stack, pc: position.pc.get() as usize, top: position.top.into(), frame, floor, limit }
    }

    #[inline(always)]
    pub fn put_back(&self, position: &mut Position) {
        position.pc.set(self.pc as u32);
        position.top.set(self.top as u16);
        position.frame.set(self.frame as u16);
    }

    #[inline(always)]
    pub fn next_byte(&mut self) -> u8 {
        let byte = self.memory.byte(self.pc);
        self.pc = self.pc.wrapping_add(1);
        byte
    }

    #[inline(always)]
    pub fn next_word(&mut self) -> u16 {
        let word = self.memory.word(self.pc);
        self.pc = self.pc.wrapping_add(2);
        word
    }

    #[inline(always)]
    pub fn push(&mut self, value: u16) -> Result<(), Fault> {
        if self.top >= self.limit {
            return Err(Fault::StackOverflow);
        }
        self.stack[self.top % STACK_SIZE] = value;
        self.top += 1;
        Ok(())
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<u16, Fault> {
        if self.top <= self.floor {
            return Err(Fault::StackUnderflow);
        }
        self.top -= 1;
        Ok(self.stack[self.top % STACK_SIZE])
    }

    #[inline(always)]
    fn local(&mut self, variable: u8) -> &mut u16 {
        &mut self.stack[(self.frame + usize::from(variable) - 1) % STACK_SIZE]
    }

    #[inline(always)]
    pub fn read(&mut self, variable: u8) -> Result<u16, Fault> {
        match variable {
            STACK_VARIABLE => self.pop(),
            1..FIRST_GLOBAL => Ok(*self.local(variable)),
            _ => Ok(self.memory.global(variable - FIRST_GLOBAL)),
        }
    }

    #[inline(always)]
    pub fn write(&mut self, variable: u8, value: u16) -> Result<(), Fault> {
        match variable {
            STACK_VARIABLE => self.push(value),
            1..FIRST_GLOBAL => {
                *self.local(variable) = value;
                Ok(())
            }
            _ => self.memory.set_global(variable - FIRST_GLOBAL, value),
        }
    }

    /// For a variable that an operand names. The stack's top value is changed where it lies.
    #[inline(always)]
    pub fn change(&mut self, variable: u16, change: impl FnOnce(u16) -> u16) -> Result<u16, Fault> {
        let value = change(self.read(variable as u8)?);
        self.write(variable as u8, value)?;
        Ok(value)
    }

    /// Into the variable that the instruction's next byte names.
    #[inline(always)]
    pub fn store(&mut self, value: u16) -> Step {
        let variable = self.next_byte();
        Ok(self.write(variable, value)?)
    }

    /// By the offset of an instruction that has been read whole.
    #[inline(always)]
    pub fn jump(&mut self, offset: i16) {
        self.pc = self.pc.wrapping_add_signed(isize::from(offset) - 2);
    }

    #[inline(always)]
    pub fn branch(&mut self, condition: bool) -> Step {
        const IF_TRUE: u8 = 0x80;
        const IS_SHORT: u8 = 0x40;
        let first = self.next_byte();
        let offset = if first & IS_SHORT != 0 {
            i16::from(first & 0x3F)
        } else {
            // Fourteen bits with a sign.
            (i16::from_be_bytes([first, self.next_byte()]) << 2) >> 2
        };
        if condition == (first & IF_TRUE != 0) {
            match offset {
                0 | 1 => return self.leave(offset as u16),
                _ => self.jump(offset),
            }
        }
        Ok(())
    }

    /// The first operand is the routine, and the others are its arguments.
    #[inline(always)]
    pub fn call(&mut self, operands: &Operands, outcome: Outcome) -> Step {
        let [routine, arguments @ ..] = &operands.values;
        if *routine == 0 {
            return match outcome {
                Outcome::Stored => self.store(0),
                Outcome::Dropped => Ok(()),
                Outcome::HandedOut => Err(Halt::HandedOut(0)),
            };
        }
        let variable = if outcome == Outcome::Stored { self.next_byte() } else { 0 };
        let start = self.memory.routine_address(*routine);
        let locals = usize::from(self.memory.byte(start));
        let frame = self.top + LINK_SIZE;
        if locals > MOST_LOCALS {
            return Err(Fault::NotARoutine.into());
        }
        if frame + locals > self.limit {
            return Err(Fault::StackOverflow.into());
        }
        let given = operands.count.saturating_sub(1);
        let link = Link {
            return_pc: self.pc,
            outcome,
            variable,
            locals,
            arguments: given,
            callers_frame: self.frame,
        };
        let Some(words) = self.stack[self.top..].first_chunk_mut::<{ LINK_SIZE + MOST_LOCALS }>() else {
            return Err(Fault::StackOverflow.into());
        };
        let (link_words, local_words) = words.split_at_mut(LINK_SIZE);
        link_words.copy_from_slice(&link.words());
        // All fifteen are written, which is quicker than counting. Operands that were not given are zero.
        local_words.fill(0);
        local_words[..arguments.len()].copy_from_slice(arguments);
        self.pc = start + 1;
        if self.memory.version <= 4 {
            for (place, local) in local_words.iter_mut().enumerate().take(locals).skip(given) {
                *local = self.memory.word(self.pc + 2 * place);
            }
            self.pc += 2 * locals;
        }
        self.frame = frame;
        self.floor = frame + locals;
        self.top = self.floor;
        Ok(())
    }

    /// Returns from the running routine.
    #[inline(always)]
    pub fn leave(&mut self, result: u16) -> Step {
        let link = Link::read(self.stack, self.frame);
        if !(LINK_SIZE..self.frame).contains(&link.callers_frame) {
            return Err(Fault::ReturnFromMain.into());
        }
        self.top = self.frame - LINK_SIZE;
        self.pc = link.return_pc;
        self.frame = link.callers_frame;
        self.floor = self.frame + Link::read(self.stack, self.frame).locals;
        match link.outcome {
            Outcome::Stored => Ok(self.write(link.variable, result)?),
            Outcome::Dropped => Ok(()),
            Outcome::HandedOut => Err(Halt::HandedOut(result)),
        }
    }
}

/// Where each routine's locals start, from the running one's back to those of the story's main routine.
pub fn frames(stack: &Stack, frame: usize) -> impl Iterator<Item = usize> {
    let caller = |&frame: &usize| {
        Some(Link::read(stack, frame).callers_frame).filter(|it| (LINK_SIZE..frame).contains(it))
    };
    std::iter::successors(Some(frame), caller)
}
