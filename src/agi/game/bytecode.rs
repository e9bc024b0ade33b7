//! Walking a logic's instructions without running them.

use byteorder::{ByteOrder, LittleEndian};

use super::bytes::WORD_SIZE;
use super::opcodes::{Action, GOTO, IF, NOT, OR, Test};

/// The operand counts that differ between interpreters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    pub quit: u8,
    pub hide_mouse: u8,
    /// One on the Apple IIgs, where `hide.mouse` has one too.
    pub show_mouse: u8,
    pub discard_sound: u8,
    /// Of `adj.ego.move.to.x.y`: two on the Amiga and the Atari ST.
    pub adjust_click: u8,
}

impl Dialect {
    /// The counts of the opcode table.
    pub const USUAL: Self = Self { quit: 1, hide_mouse: 0, show_mouse: 0, discard_sound: 1, adjust_click: 0 };

    /// With the Amiga's x and y for `adj.ego.move.to.x.y`.
    pub fn with_click_offset(self) -> Self {
        Self { adjust_click: 2, ..self }
    }

    /// With the Apple IIgs's operand for `hide.mouse` and `show.mouse`.
    pub fn with_mouse_operands(self) -> Self {
        Self { hide_mouse: 1, show_mouse: 1, ..self }
    }

    /// With whichever of those two another dialect has, since they belong to a computer and not to a version.
    pub fn with_additions_of(self, other: Self) -> Self {
        let dialect = Self { adjust_click: other.adjust_click, ..self };
        if other.show_mouse > 0 { dialect.with_mouse_operands() } else { dialect }
    }

    pub fn operand_count(self, action: Action) -> usize {
        match action {
            Action::Quit => self.quit.into(),
            Action::HideMouse => self.hide_mouse.into(),
            Action::ShowMouse => self.show_mouse.into(),
            Action::DiscardSound => self.discard_sound.into(),
            Action::AdjEgoMoveToXY => self.adjust_click.into(),
            _ => action.operands().len(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instruction<'a> {
    Action(Action, &'a [u8]),
    /// Starts a list of tests.
    If,
    Not,
    /// Starts or ends a group of alternatives.
    Or,
    /// For `said`, the operands are the word groups without their count: see [`word_groups`].
    Test(Test, &'a [u8]),
    /// Ends a list of tests, with the offset to go to when they fail.
    Then(usize),
    Goto(usize),
    /// Bytes that are no instruction. Nothing follows.
    Invalid,
}

/// The word groups of a `said` test.
pub fn word_groups(operands: &[u8]) -> impl ExactSizeIterator<Item = u16> + Clone {
    operands.chunks_exact(WORD_SIZE).map(LittleEndian::read_u16)
}

pub struct DecodedTest<'a> {
    pub test: Test,
    pub operands: &'a [u8],
    /// The offset after it.
    pub next: usize,
}

#[inline]
pub fn test_at(code: &[u8], at: usize) -> Option<DecodedTest<'_>> {
    let test = Test::from_byte(*code.get(at)?)?;
    let mut start = at + 1;
    let length = if test == Test::Said {
        let group_count = *code.get(start)?;
        start += 1;
        WORD_SIZE * usize::from(group_count)
    } else {
        test.operands().len()
    };
    let end = start + length;
    Some(DecodedTest { test, operands: code.get(start..end)?, next: end })
}

/// Where the jump whose distance lies at `at` leads.
#[inline]
pub fn jump_at(code: &[u8], at: usize) -> Option<usize> {
    let distance = u16::from_le_bytes([*code.get(at)?, *code.get(at + 1)?]);
    let after = (at + WORD_SIZE) as u16;
    // The distance is signed, which comes to the same as wrapping in 16 bits.
    Some(after.wrapping_add(distance).into())
}

/// Every instruction in file order, with its offset.
pub fn instructions(code: &[u8], dialect: Dialect) -> impl Iterator<Item = (usize, Instruction<'_>)> {
    InstructionReader { code, dialect, at: 0, in_tests: false }
}

struct InstructionReader<'a> {
    code: &'a [u8],
    dialect: Dialect,
    at: usize,
    /// Between an `If` and its `Then`, where opcodes name tests and not actions.
    in_tests: bool,
}

impl<'a> Iterator for InstructionReader<'a> {
    type Item = (usize, Instruction<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let start = self.at;
        let opcode = *self.code.get(start)?;
        let read = if self.in_tests { self.read_in_tests(opcode) } else { self.read_statement(opcode) };
        let Some(instruction) = read else {
            self.at = self.code.len();
            return Some((start, Instruction::Invalid));
        };
        Some((start, instruction))
    }
}

impl<'a> InstructionReader<'a> {
    fn read_statement(&mut self, opcode: u8) -> Option<Instruction<'a>> {
        match opcode {
            IF => {
                self.at += 1;
                self.in_tests = true;
                Some(Instruction::If)
            }
            GOTO => self.read_jump().map(Instruction::Goto),
            _ => {
                let action = Action::from_byte(opcode)?;
                let start = self.at + 1;
                self.at = start + self.dialect.operand_count(action);
                Some(Instruction::Action(action, self.code.get(start..self.at)?))
            }
        }
    }

    fn read_in_tests(&mut self, opcode: u8) -> Option<Instruction<'a>> {
        match opcode {
            IF => {
                self.in_tests = false;
                self.read_jump().map(Instruction::Then)
            }
            NOT => {
                self.at += 1;
                Some(Instruction::Not)
            }
            OR => {
                self.at += 1;
                Some(Instruction::Or)
            }
            _ => {
                let DecodedTest { test, operands, next } = test_at(self.code, self.at)?;
                self.at = next;
                Some(Instruction::Test(test, operands))
            }
        }
    }

    /// Passes an opcode and the distance after it, and gives the offset that they lead to.
    fn read_jump(&mut self) -> Option<usize> {
        let distance_at = self.at + 1;
        self.at = distance_at + WORD_SIZE;
        jump_at(self.code, distance_at)
    }
}
