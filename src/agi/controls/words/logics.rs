//! Which logics can run now, and what they listen for.

use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, word_groups};
use crate::agi::game::opcodes::Test;
use crate::agi::game::reach::{LogicList, add_callees, instructions_of};
use crate::agi::state::State;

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
