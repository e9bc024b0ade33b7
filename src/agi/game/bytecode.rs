//! Walking a logic's instructions without running them.

use super::opcodes::{Action, GOTO, IF, NOT, OR, Test};

/// The operand counts that differ between interpreters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    pub quit: u8,
    pub hide_mouse: u8,
    pub discard_sound: u8,
    /// Of `adj.ego.move.to.x.y`: two on the Amiga and the Atari ST.
    pub adjust_click: u8,
}

impl Dialect {
    /// The counts of the opcode table.
    pub const USUAL: Self = Self { quit: 1, hide_mouse: 0, discard_sound: 1, adjust_click: 0 };

    pub fn operand_count(self, action: Action) -> usize {
        match action {
            Action::Quit => self.quit.into(),
            Action::HideMouse => self.hide_mouse.into(),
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
    operands.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]))
}

/// The test at `at`, its operands, and the offset after it.
#[inline]
pub fn test_at(code: &[u8], at: usize) -> Option<(Test, &[u8], usize)> {
    let test = Test::from_byte(*code.get(at)?)?;
    let (start, length) = match test {
        Test::Said => (at + 2, 2 * usize::from(*code.get(at + 1)?)),
        _ => (at + 1, test.operands().len()),
    };
    Some((test, code.get(start..start + length)?, start + length))
}

/// Where the jump whose distance lies at `at` leads.
#[inline]
pub fn jump_at(code: &[u8], at: usize) -> Option<usize> {
    let distance = u16::from_le_bytes([*code.get(at)?, *code.get(at + 1)?]);
    Some((at as u16).wrapping_add(2).wrapping_add(distance).into())
}

/// Every instruction in file order, with its offset.
pub fn instructions(code: &[u8], dialect: Dialect) -> impl Iterator<Item = (usize, Instruction<'_>)> {
    let (mut at, mut testing) = (0, false);
    std::iter::from_fn(move || {
        let (start, byte) = (at, *code.get(at)?);
        let decoded = match (byte, testing) {
            (IF, false) => Some((Instruction::If, at + 1)),
            (IF, true) => jump_at(code, at + 1).map(|to| (Instruction::Then(to), at + 3)),
            (GOTO, false) => jump_at(code, at + 1).map(|to| (Instruction::Goto(to), at + 3)),
            (NOT, true) => Some((Instruction::Not, at + 1)),
            (OR, true) => Some((Instruction::Or, at + 1)),
            (_, true) => {
                test_at(code, at).map(|(test, operands, next)| (Instruction::Test(test, operands), next))
            }
            (_, false) => Action::from_byte(byte).and_then(|action| {
                let next = at + 1 + dialect.operand_count(action);
                Some((Instruction::Action(action, code.get(at + 1..next)?), next))
            }),
        };
        testing ^= byte == IF;
        let instruction;
        (instruction, at) = decoded.unwrap_or((Instruction::Invalid, code.len()));
        Some((start, instruction))
    })
}
