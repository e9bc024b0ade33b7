//! Which logics can run now, and what they listen for.

use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, instructions, word_groups};
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::state::State;
use crate::flat::List;

pub type LogicList = List<u8, 256>;

/// None for a logic that the game lacks.
pub fn instructions_of(game: &Game, logic: u8) -> impl Iterator<Item = Instruction<'_>> {
    let code = game.logic(logic).map_or(&[][..], |logic| logic.code());
    instructions(code, game.dialect(game.version())).map(|(_, instruction)| instruction)
}

/// The logic that an instruction calls or loads. A variable's value is known if it has only just been set.
fn callee(instruction: Instruction, previous: Option<Instruction>) -> Option<u8> {
    match (instruction, previous) {
        (Instruction::Action(Action::Call | Action::LoadLogics, &[callee]), _) => Some(callee),
        (
            Instruction::Action(Action::CallV, &[var]),
            Some(Instruction::Action(Action::AssignN, &[set, callee])),
        ) => (var == set).then_some(callee),
        _ => None,
    }
}

/// Adds the logics that those in the list call or load, and theirs in turn.
pub fn add_callees(game: &Game, logics: &mut LogicList) {
    let mut next = 0;
    while let Some(&logic) = logics.get(next) {
        let mut previous = None;
        for instruction in instructions_of(game, logic) {
            if let Some(callee) = callee(instruction, previous)
                && !logics.contains(&callee)
            {
                logics.push(callee);
            }
            previous = Some(instruction);
        }
        next += 1;
    }
}

/// The loaded logics, and those that they may call.
pub fn reachable_logics(game: &Game, state: &State) -> LogicList {
    let mut logics = state.loaded.logics;
    add_callees(game, &mut logics);
    logics
}

/// The word groups of each `said` test in a logic.
pub fn said_tests(game: &Game, logic: u8) -> impl Iterator<Item = Vec<u16>> {
    instructions_of(game, logic).filter_map(|instruction| match instruction {
        Instruction::Test(Test::Said, operands) => Some(word_groups(operands).collect()),
        _ => None,
    })
}
