//! Which logics may speak for a game. A damaged one that nothing leads to is only noise.

use super::bytecode::Instruction;
use super::opcodes::Action;

/// What one pass over a logic's instructions shows of it as a whole.
pub struct Outline {
    /// It holds a bad instruction, or a jump into the middle of one.
    pub is_misread: bool,
    /// How often an action that has operands on other computers is followed by a `return` and then by code
    /// that nothing leads to. Such a `return` is an operand of 0.
    pub false_returns: usize,
    /// The logics that it calls, loads or goes to by number.
    named: Vec<u8>,
}

impl Outline {
    /// From the instructions of code of some length, each with its offset.
    pub fn of<'a>(instructions: impl Iterator<Item = (usize, Instruction<'a>)>, length: usize) -> Self {
        use Action::*;
        // By offset, whether a jump may lead there: to an instruction, or to the end of the code.
        let mut is_start = vec![false; length + 1];
        is_start[length] = true;
        let mut jumps = Vec::new();
        let mut after_returns = Vec::new();
        let mut named = Vec::new();
        let mut previous = Instruction::If;
        for (at, instruction) in instructions {
            is_start[at] = true;
            match (previous, instruction) {
                (_, Instruction::Then(to) | Instruction::Goto(to)) => jumps.push(to),
                (_, Instruction::Action(NewRoom | LoadLogics | Call, &[number])) => named.push(number),
                (
                    Instruction::Action(AssignN, &[assigned, number]),
                    Instruction::Action(NewRoomV | LoadLogicsV | CallV, &[var]),
                ) if assigned == var => named.push(number),
                (
                    Instruction::Action(HideMouse | ShowMouse | AdjEgoMoveToXY, []),
                    Instruction::Action(Return, _),
                ) => {
                    after_returns.push(at + 1);
                }
                _ => {}
            }
            previous = instruction;
        }
        if !after_returns.is_empty() {
            jumps.sort_unstable();
        }
        let has_stray_jump = jumps.iter().any(|&to| is_start.get(to) != Some(&true));
        // A compiler ends every logic with a `return`, even after the author's own.
        let is_dead = |&&at: &&usize| at + 1 < length && jumps.binary_search(&at).is_err();
        let false_returns = after_returns.iter().filter(is_dead).count();
        Self { is_misread: previous == Instruction::Invalid || has_stray_jump, false_returns, named }
    }
}

/// By number: logic 0, those that read well, and any that one of these names.
pub fn believed(outlines: &[Option<Outline>]) -> Vec<bool> {
    let reads_well = |&number: &usize| outlines[number].as_ref().is_some_and(|outline| !outline.is_misread);
    let mut pending: Vec<_> = (0..outlines.len()).filter(reads_well).chain([0]).collect();
    let mut believed = vec![false; outlines.len()];
    while let Some(number) = pending.pop() {
        if let Some(Some(outline)) = outlines.get(number)
            && !believed[number]
        {
            believed[number] = true;
            pending.extend(outline.named.iter().copied().map(usize::from));
        }
    }
    believed
}
