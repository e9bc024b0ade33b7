//! Following calls from logic to logic, without running them.

use super::bytecode::{Instruction, instructions};
use super::loaded::Game;
use super::opcodes::Action;
use crate::flat::List;

pub type LogicList = List<u8, 256>;

/// Each with its offset. None for a logic that the game lacks.
pub fn placed_instructions_of(game: &Game, logic: u8) -> impl Iterator<Item = (usize, Instruction<'_>)> {
    let code = game.logic(logic).map_or(&[][..], |logic| logic.code());
    instructions(code, game.dialect(game.version()))
}

pub fn instructions_of(game: &Game, logic: u8) -> impl Iterator<Item = Instruction<'_>> {
    placed_instructions_of(game, logic).map(|(_, instruction)| instruction)
}

/// The logic that an instruction calls or loads. A variable's value is known if it has only just been set.
pub fn callee(instruction: Instruction, previous: Option<Instruction>) -> Option<u8> {
    match (instruction, previous) {
        (Instruction::Action(Action::Call | Action::LoadLogics, &[callee]), _) => Some(callee),
        (
            Instruction::Action(Action::CallV, &[var]),
            Some(Instruction::Action(Action::AssignN, &[set, callee])),
        ) => (var == set).then_some(callee),
        _ => None,
    }
}

/// The logics that one calls or loads, in its order and perhaps many times.
pub fn callees(game: &Game, logic: u8) -> impl Iterator<Item = u8> {
    let mut previous = None;
    instructions_of(game, logic)
        .filter_map(move |instruction| callee(instruction, previous.replace(instruction)))
}

/// Adds the logics that those in the list call or load, and theirs in turn.
pub fn add_callees(game: &Game, logics: &mut LogicList) {
    add_reached(logics, |logic| callees(game, logic));
}

/// The same, for a caller that knows each logic's [`callees`] already.
pub fn add_reached<Callees: Iterator<Item = u8>>(logics: &mut LogicList, callees: impl Fn(u8) -> Callees) {
    let mut next = 0;
    while let Some(&logic) = logics.get(next) {
        for callee in callees(logic) {
            if !logics.contains(&callee) {
                logics.push(callee);
            }
        }
        next += 1;
    }
}
