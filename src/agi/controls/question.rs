//! Telling when the game waits for a key or for text, so that a pad can be given a keyboard.

use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, instructions};
use crate::agi::game::opcodes::Test;
use crate::agi::state::{Call, Modal, State, var};

/// How far past a wait for a key its script is searched for the keys that it wants.
const ANSWER_REACH: usize = 64;

fn is_prompting(state: &State) -> bool {
    matches!(state.dialog.modal, Modal::StringPrompt | Modal::NumberPrompt)
}

/// The place in the logic that is waiting, as a number that is never 0.
pub fn question(state: &State) -> Option<u32> {
    if !is_prompting(state) && !state.is_spinning() {
        return None;
    }
    let &Call { logic, next, .. } = state.cycle.calls.last()?;
    let [low, high] = next.to_bytes();
    Some(u32::from_le_bytes([1, logic, low, high]))
}

/// At a prompt, or in a script that waits for a key and then looks for a letter or a digit in it.
pub fn takes_letters(game: &Game, state: &State) -> bool {
    let code_ahead = |call: &Call| game.logic(call.logic)?.code().get(usize::from(call.next)..);
    let code = state.cycle.calls.last().and_then(code_ahead).unwrap_or_default();
    let mut nearby =
        instructions(code, game.dialect(state.rules.version)).take_while(|&(at, _)| at < ANSWER_REACH);
    let tests_for_letter = |(_, instruction)| match instruction {
        Instruction::Test(Test::EqualN, &[var::KEY, key]) => key.is_ascii_alphanumeric(),
        _ => false,
    };
    is_prompting(state) || nearby.any(tests_for_letter)
}
