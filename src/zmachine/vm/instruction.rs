//! Reading an instruction as the story has it.

use super::memory::Memory;
use super::opcodes::{Opcode, variable};

/// An instruction has no more than this.
pub const MOST_OPERANDS: usize = 8;
const EXTENDED_PREFIX: u8 = 0xBE;

// The kinds of operand, in two bits.
const LARGE: u16 = 0;
const SMALL: u16 = 1;
const VARIABLE: u16 = 2;

#[derive(Clone, Copy)]
pub enum Operand {
    /// By the address of its two bytes.
    Large(usize),
    Small(u8),
    Variable(u8),
}

/// Up to its last operand.
pub struct Instruction {
    pub opcode: Opcode,
    /// Those that it lacks are zero.
    pub operands: [Operand; MOST_OPERANDS],
    pub count: usize,
    /// Of its result's variable, its branch, its text or the next instruction.
    pub end: usize,
}

#[derive(Clone, Copy)]
pub enum Target {
    Address(usize),
    Return(bool),
}

pub struct Branch {
    /// The outcome of the test on which it is taken.
    pub when: bool,
    pub target: Target,
    pub end: usize,
}

/// For an offset in an instruction that ends somewhere.
pub fn jump_target(end: usize, offset: i16) -> usize {
    end.wrapping_add_signed(isize::from(offset) - 2)
}

impl Branch {
    pub fn read(memory: &Memory, at: usize) -> Self {
        const IF_TRUE: u8 = 0x80;
        const IS_SHORT: u8 = 0x40;
        let first = memory.byte(at);
        let (offset, end) = if first & IS_SHORT != 0 {
            (i16::from(first & 0x3F), at + 1)
        } else {
            // Fourteen bits with a sign.
            (((memory.word(at) as i16) << 2) >> 2, at + 2)
        };
        let target = match offset {
            0 | 1 => Target::Return(offset == 1),
            _ => Target::Address(jump_target(end, offset)),
        };
        Self { when: first & IF_TRUE != 0, target, end }
    }
}

impl Instruction {
    pub fn read(memory: &Memory, at: usize) -> Self {
        let first = memory.byte(at);
        let number = first & 0x1F;
        // The kinds of eight operands, the first at the top. All ones is none.
        let in_byte = |at: usize| u16::from_be_bytes([memory.byte(at), u8::MAX]);
        let long_kind = |bit: u8| if first & bit == 0 { SMALL } else { VARIABLE };
        let (opcode, kinds, size) = match first {
            0x00..=0x7F => {
                (Opcode::Two(number), (long_kind(0x40) << 14) | (long_kind(0x20) << 12) | 0x0FFF, 1)
            }
            0x80..=0xAF => (Opcode::One(first & 0x0F), (u16::from(first >> 4) << 14) | 0x3FFF, 1),
            EXTENDED_PREFIX if memory.version >= 5 => {
                (Opcode::Extended(memory.byte(at + 1)), in_byte(at + 2), 3)
            }
            0xB0..=0xBF => (Opcode::None(first & 0x0F), u16::MAX, 1),
            0xC0..=0xDF => (Opcode::Two(number), in_byte(at + 1), 2),
            _ if matches!(number, variable::CALL_VS2 | variable::CALL_VN2) => {
                (Opcode::Variable(number), memory.word(at + 1), 3)
            }
            _ => (Opcode::Variable(number), in_byte(at + 1), 2),
        };
        let mut instruction =
            Self { opcode, operands: [Operand::Small(0); MOST_OPERANDS], count: 0, end: at + size };
        for (place, operand) in instruction.operands.iter_mut().enumerate() {
            let at = instruction.end;
            *operand = match (kinds >> (14 - 2 * place)) & 3 {
                LARGE => Operand::Large(at),
                SMALL => Operand::Small(memory.byte(at)),
                VARIABLE => Operand::Variable(memory.byte(at)),
                _ => break,
            };
            instruction.end += if matches!(operand, Operand::Large(_)) { 2 } else { 1 };
            instruction.count += 1;
        }
        instruction
    }
}

impl Operand {
    pub fn constant(self, memory: &Memory) -> Option<u16> {
        match self {
            Self::Large(at) => Some(memory.word(at)),
            Self::Small(value) => Some(value.into()),
            Self::Variable(_) => None,
        }
    }
}
