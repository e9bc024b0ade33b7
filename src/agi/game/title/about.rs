//! Finding the text of a game's About box, without playing it.

use crate::agi::game::bytecode::{Instruction, word_groups};
use crate::agi::game::loaded::Game;
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::game::reach::{LogicList, add_callees, instructions_of, placed_instructions_of};
use crate::few;

/// What the menu item for the About box holds, in the languages that games are written in.
const MENU_WORDS: [&str; 7] = ["about", "propos", "version", "acerca", "sobre", "über", "об игре"];
/// The commands that show the same box.
const COMMANDS: [&[u8]; 2] = [b"about", b"version"];
/// The most messages that are taken to answer the player.
const MAX_ANSWERS: usize = 8;

/// What it prints for the menu's About, and then for that command, with codes such as `%v1` left in.
pub fn messages(game: &Game) -> Vec<String> {
    // Menus and commands that work everywhere are in logic 0, or in those that it calls.
    let mut logics = LogicList::new();
    logics.push(0);
    add_callees(game, &mut logics);
    few::sort_by_key(&mut logics, |&logic| logic);

    let controllers = about_controllers(game, &logics);
    let words = game.dictionary.words().iter();
    let groups: Vec<_> =
        words.filter(|word| COMMANDS.contains(&&*word.text)).map(|word| word.group).collect();
    let is_chosen = |test, operands: &[u8]| test == Test::Controller && controllers.contains(&operands[0]);
    let is_typed = |test, operands: &[u8]| {
        test == Test::Said && groups.iter().any(|&group| word_groups(operands).eq([group]))
    };
    let mut messages = answers(game, &logics, is_chosen);
    messages.extend(answers(game, &logics, is_typed));
    messages
}

fn about_controllers(game: &Game, logics: &[u8]) -> Vec<u8> {
    let mut controllers = Vec::new();
    for &logic in logics {
        for instruction in instructions_of(game, logic) {
            let Instruction::Action(Action::SetMenuItem, &[message, controller]) = instruction else {
                continue;
            };
            let item = text(game, logic, message).to_lowercase();
            if MENU_WORDS.iter().any(|word| item.contains(word)) && !controllers.contains(&controller) {
                controllers.push(controller);
            }
        }
    }
    controllers
}

/// The first message that is printed under each `if` with a test that `asks`.
fn answers(game: &Game, logics: &[u8], asks: impl Fn(Test, &[u8]) -> bool) -> Vec<String> {
    let mut answers = Vec::new();
    for &logic in logics {
        let mut is_asked = false;
        let mut is_negated = false;
        let mut answer_ends = 0;
        for (at, instruction) in placed_instructions_of(game, logic) {
            match instruction {
                Instruction::If => is_asked = false,
                Instruction::Test(test, operands) => is_asked |= !is_negated && asks(test, operands),
                Instruction::Then(end) if is_asked => answer_ends = end,
                Instruction::Action(Action::Print | Action::PrintAt, &[message, ..])
                | Instruction::Action(Action::Display, &[_, _, message])
                    if at < answer_ends && answers.len() < MAX_ANSWERS =>
                {
                    answers.push(text(game, logic, message));
                    answer_ends = 0;
                }
                _ => {}
            }
            is_negated = instruction == Instruction::Not;
        }
    }
    answers
}

fn text(game: &Game, logic: u8, message: u8) -> String {
    game.charset.chars(game.message(logic, message)).collect()
}
