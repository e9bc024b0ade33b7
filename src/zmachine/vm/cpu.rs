//! The registers that every instruction uses, taken out of the state while the machine runs: variables, calls
//! and returns.
//!
//! On the stack, a routine has a [`Link`] of four words, then its locals, and then its own values.

use super::fault::Fault;
use super::memory::{ADDRESS_MASK, Memory, STACK, Word};
use super::registers::Position;

/// In words.
pub const LINK_SIZE: usize = 4;
pub const MOST_LOCALS: usize = 15;
/// Variables from here up are globals.
pub const FIRST_GLOBAL: u8 = 16;
pub const STACK_VARIABLE: u8 = 0;

/// What a [`Place`] is counted from.
#[derive(Clone, Copy)]
pub enum Base {
    Fixed,
    /// The running routine's first local.
    Frame,
    /// The stack's first free word.
    Top,
}

/// Of a word of [`Memory`]: a base in the top two bits, and an offset from it in those that an address has.
#[derive(Clone, Copy, PartialEq)]
pub struct Place(u32);

const BASE_SHIFT: u32 = 30;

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
    /// In words of the stack.
    pub callers_frame: usize,
}

/// How a routine is to return.
#[derive(Clone, Copy)]
pub struct Caller {
    pub return_pc: usize,
    pub outcome: Outcome,
    pub variable: u8,
}

/// Why the machine stops before its budget is spent.
#[derive(Clone, Copy)]
pub enum Halt {
    Fault(Fault),
    HandedOut { result: u16, return_pc: u32 },
}

/// The address at which the story goes on.
pub type Onward = Result<usize, Halt>;

/// All that are not words of the stack are addresses in [`Memory`].
pub struct Cpu<'a> {
    pub memory: &'a mut Memory,
    /// By [`Base`].
    bases: [u32; 4],
    /// Where the running routine's own values start.
    floor: u32,
    /// The highest that the top may be.
    limit: u32,
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl Place {
    #[inline(always)]
    pub fn new(base: Base, offset: i32) -> Self {
        Self(((base as u32) << BASE_SHIFT) | (offset as u32 & ((1 << BASE_SHIFT) - 1)))
    }

    /// The same word, once the stack has grown by some bytes.
    pub fn after_growth(self, growth: i8) -> Self {
        let is_from_top = self.0 >> BASE_SHIFT == Base::Top as u32;
        if is_from_top { Self::new(Base::Top, (self.0 as i32).wrapping_sub(growth.into())) } else { self }
    }
}

#[inline(always)]
fn address_of(word: usize) -> u32 {
    (STACK + 2 * word) as u32
}

#[inline(always)]
fn word_at(address: u32) -> usize {
    (address as usize).wrapping_sub(STACK) / 2
}

impl Link {
    /// Of the routine whose locals start at a word of the stack.
    #[inline(always)]
    pub fn read(memory: &Memory, frame: usize) -> Self {
        Self::before(memory, address_of(frame))
    }

    /// The same by the locals' address.
    #[inline(always)]
    fn before(memory: &Memory, frame: u32) -> Self {
        let bytes = *memory.wide(frame - 2 * LINK_SIZE as u32);
        let [low, middle, high, outcome, variable, counts, frame_low, frame_high] = bytes;
        Self {
            return_pc: u32::from_le_bytes([low, middle, high, 0]) as usize,
            outcome: match outcome {
                0 => Outcome::Stored,
                1 => Outcome::Dropped,
                _ => Outcome::HandedOut,
            },
            variable,
            arguments: (counts >> 4).into(),
            locals: (counts & 0x0F).into(),
            callers_frame: u16::from_le_bytes([frame_low, frame_high]).into(),
        }
    }

    #[inline(always)]
    fn bytes(&self) -> [u8; 2 * LINK_SIZE] {
        let counts = ((self.arguments << 4) | self.locals) as u8;
        let fields = (self.return_pc & ADDRESS_MASK) as u64
            | ((self.outcome as u64) << 24)
            | (u64::from(self.variable) << 32)
            | (u64::from(counts) << 40)
            | ((self.callers_frame as u64) << 48);
        fields.to_le_bytes()
    }

    pub fn words(&self) -> [Word; LINK_SIZE] {
        zerocopy::transmute!(self.bytes())
    }
}

impl<'a> Cpu<'a> {
    /// `limit` is in words of the stack.
    #[inline(always)]
    pub fn new(memory: &'a mut Memory, position: &Position, limit: usize) -> Self {
        let frame = position.frame.into();
        let floor = address_of((frame + Link::read(memory, frame).locals).min(limit));
        Self {
            memory,
            bases: [0, address_of(frame), address_of(position.top.into()), 0],
            floor,
            limit: address_of(limit),
        }
    }

    #[inline(always)]
    pub fn with_copy<T>(&mut self, work: impl FnOnce(&mut Cpu) -> T) -> T {
        let mut copy = Cpu { memory: self.memory, ..*self };
        let result = work(&mut copy);
        self.bases = copy.bases;
        self.floor = copy.floor;
        result
    }

    #[inline(always)]
    pub fn put_back(&self, position: &mut Position) {
        position.top.set(word_at(self.top()) as u16);
        position.frame.set(word_at(self.frame()) as u16);
    }

    #[inline(always)]
    pub fn top(&self) -> u32 {
        self.bases[Base::Top as usize]
    }

    #[inline(always)]
    pub fn set_top(&mut self, top: u32) {
        self.bases[Base::Top as usize] = top;
    }

    #[inline(always)]
    fn frame(&self) -> u32 {
        self.bases[Base::Frame as usize]
    }

    #[inline(always)]
    pub fn link(&self) -> Link {
        Link::before(self.memory, self.frame())
    }

    #[inline(always)]
    fn address(&self, Place(bits): Place) -> u32 {
        self.bases[(bits >> BASE_SHIFT) as usize].wrapping_add(bits)
    }

    #[inline(always)]
    fn enter(&mut self, frame: u32, top: u32) {
        self.bases[Base::Frame as usize] = frame;
        self.set_top(top);
    }

    #[inline(always)]
    pub fn get(&self, place: Place) -> u16 {
        u16::from_be_bytes(*self.memory.wide(self.address(place)))
    }

    #[inline(always)]
    pub fn set(&mut self, place: Place, value: u16) {
        *self.memory.wide_mut(self.address(place)) = value.to_be_bytes();
    }

    /// Where the top would be with so many more bytes on the stack.
    #[inline(always)]
    pub fn grown(&self, growth: i8) -> Result<u32, Fault> {
        let top = self.top().wrapping_add_signed(growth.into());
        match top {
            _ if top < self.floor => Err(Fault::StackUnderflow),
            _ if top > self.limit => Err(Fault::StackOverflow),
            _ => Ok(top),
        }
    }

    #[inline(always)]
    fn local(variable: u8) -> Place {
        Place::new(Base::Frame, 2 * i32::from(variable - 1))
    }

    pub fn read(&mut self, variable: u8) -> Result<u16, Fault> {
        match variable {
            STACK_VARIABLE => {
                self.set_top(self.grown(-2)?);
                Ok(self.get(Place::new(Base::Top, 0)))
            }
            1..FIRST_GLOBAL => Ok(self.get(Self::local(variable))),
            _ => Ok(self.memory.global(variable - FIRST_GLOBAL)),
        }
    }

    #[inline(always)]
    pub fn write(&mut self, variable: u8, value: u16) -> Result<(), Fault> {
        match variable {
            STACK_VARIABLE => {
                let top = self.grown(2)?;
                self.set(Place::new(Base::Top, 0), value);
                self.set_top(top);
            }
            1..FIRST_GLOBAL => self.set(Self::local(variable), value),
            _ => self.memory.set_global(variable - FIRST_GLOBAL, value)?,
        }
        Ok(())
    }

    #[inline(always)]
    fn deliver(&mut self, caller: Caller, result: u16) -> Onward {
        match caller.outcome {
            Outcome::Stored => self.write(caller.variable, result)?,
            Outcome::Dropped => {}
            Outcome::HandedOut => return Err(Halt::HandedOut { result, return_pc: caller.return_pc as u32 }),
        }
        Ok(caller.return_pc)
    }

    /// Of the arguments, so many are given, and the rest are zero.
    #[inline(always)]
    pub fn call<const N: usize>(
        &mut self,
        routine: u16,
        arguments: [u16; N],
        given: usize,
        caller: Caller,
    ) -> Onward {
        if routine == 0 {
            return self.deliver(caller, 0);
        }
        let start = self.memory.routine_address(routine);
        let locals = usize::from(self.memory.byte(start));
        let frame = self.top() + 2 * LINK_SIZE as u32;
        let floor = frame + 2 * locals as u32;
        if locals > MOST_LOCALS {
            return Err(Fault::NotARoutine.into());
        }
        if floor > self.limit {
            return Err(Fault::StackOverflow.into());
        }
        let Caller { return_pc, outcome, variable } = caller;
        let link = Link {
            return_pc,
            outcome,
            variable,
            locals,
            arguments: given,
            callers_frame: word_at(self.frame()),
        };
        // All fifteen locals are written, which is quicker than counting.
        let bytes: &mut [u8; 2 * (LINK_SIZE + MOST_LOCALS)] =
            self.memory.wide_mut(frame - 2 * LINK_SIZE as u32);
        let (link_bytes, local_bytes) = bytes.split_at_mut(2 * LINK_SIZE);
        link_bytes.copy_from_slice(&link.bytes());
        local_bytes.fill(0);
        local_bytes[..2 * N].copy_from_slice(arguments.map(u16::to_be_bytes).as_flattened());
        self.enter(frame, floor);
        self.floor = floor;
        if self.memory.version >= 5 {
            return Ok(start + 1);
        }
        for place in given..locals {
            self.set(Self::local(place as u8 + 1), self.memory.word(start + 1 + 2 * place));
        }
        Ok(start + 1 + 2 * locals)
    }

    /// Returns from the running routine.
    #[inline(always)]
    pub fn leave(&mut self, result: u16) -> Onward {
        let Link { return_pc, outcome, variable, callers_frame, .. } = self.link();
        let top = self.frame() - 2 * LINK_SIZE as u32;
        let frame = address_of(callers_frame);
        if callers_frame < LINK_SIZE || frame > top {
            return Err(Fault::ReturnFromMain.into());
        }
        self.enter(frame, top);
        self.floor = frame + 2 * self.link().locals as u32;
        self.deliver(Caller { return_pc, outcome, variable }, result)
    }
}

/// Where each routine's locals start, from the running one's back to those of the story's main routine.
pub fn frames(memory: &Memory, frame: usize) -> impl Iterator<Item = usize> {
    let caller = |&frame: &usize| {
        Some(Link::read(memory, frame).callers_frame).filter(|&it| it >= LINK_SIZE && it + LINK_SIZE <= frame)
    };
    std::iter::successors(Some(frame), caller)
}
