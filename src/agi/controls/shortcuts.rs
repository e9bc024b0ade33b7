//! Opening the game's inventory and menu, whichever key or command its logic gives them.

use super::picker::reachable_logics;
use super::{play, send};
use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, instructions, word_groups};
use crate::agi::game::opcodes::{Action, REST_OF_LINE, Test};
use crate::agi::state::{Event, EventKind, State, flag, key};
use crate::flat::{Line, List, U16};

#[derive(Clone, Copy)]
pub enum Shortcut {
    Inventory,
    Menu,
}

/// A way to make the game act, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way<'a> {
    /// The key that most games use.
    UsualKey,
    Key(u16),
    MenuItem(u8),
    /// The operands of a `said` test.
    Command(&'a [u8]),
}

pub fn take(game: &Game, state: &mut State, shortcut: Shortcut) {
    let (action, usual_key) = match shortcut {
        Shortcut::Inventory => (Action::Status, key::TAB),
        Shortcut::Menu => (Action::MenuInput, key::ESCAPE),
    };
    let ways = reachable_logics(game, state);
    let ways = ways.iter().filter_map(|&logic| best_way(game, state, logic, action, usual_key));
    match ways.min().filter(|_| !state.is_spinning()) {
        Some(Way::Key(key)) => send(state, Event::key(key)),
        Some(Way::MenuItem(controller)) => send(state, Event::new(EventKind::Controller, controller)),
        Some(Way::Command(pattern)) => state.line.offered.assign(spell(game, pattern).iter().copied()),
        None if action == Action::Status && should_ask(game, state) => {
            state.line.offered.assign(*b"inventory")
        }
        Some(Way::UsualKey) | None => play::send_command_key(state, usual_key),
    }
}

fn should_ask(game: &Game, state: &State) -> bool {
    state.is_between_cycles()
        && state.globals.input_on.is_on()
        && state.globals.controller_for(key::TAB).is_none()
        && game.dictionary.longest(b"inventory").is_some()
}

fn spell(game: &Game, pattern: &[u8]) -> Line {
    let mut line = Line::new();
    for group in word_groups(pattern).take_while(|&group| group != REST_OF_LINE) {
        let synonyms = game.dictionary.words().iter().filter(|word| word.group == group);
        if !line.is_empty() {
            line.push(b' ');
        }
        line.extend(synonyms.max_by_key(|word| word.text.len()).iter().flat_map(|word| &word.text).copied());
    }
    line
}

/// The best of the tests that lead to an action in one logic.
fn best_way<'a>(game: &'a Game, state: &State, logic: u8, action: Action, usual_key: u16) -> Option<Way<'a>> {
    let code = game.logic(logic)?.code();
    let code_from = |at: U16| instructions(&code[at.into()..], game.dialect(state.rules.version));
    // The start and the end of each `if` that the instruction lies in.
    let (mut blocks, mut start, mut best) = (List::<[U16; 2], 16>::new(), U16::ZERO, None);
    for (at, instruction) in code_from(U16::ZERO) {
        while blocks.last().is_some_and(|[_, end]| usize::from(*end) <= at) {
            blocks.pop();
        }
        match instruction {
            Instruction::If => start.set(at as u16),
            Instruction::Then(end) => _ = blocks.push([start, (end as u16).into()]),
            Instruction::Action(found, _) if found == action => {
                let tests = blocks.iter().flat_map(|&[start, _]| positive_tests(code_from(start)));
                best = tests.filter_map(|test| way_to_pass(state, test, usual_key)).chain(best).min();
            }
            _ => {}
        }
    }
    best
}

/// The tests of an `if` that are not negated.
fn positive_tests<'a>(
    code: impl Iterator<Item = (usize, Instruction<'a>)>,
) -> impl Iterator<Item = (Test, &'a [u8])> {
    let mut negated = false;
    code.take_while(|(_, it)| !matches!(it, Instruction::Then(_))).filter_map(move |(_, instruction)| match (
        instruction,
        std::mem::replace(&mut negated, instruction == Instruction::Not),
    ) {
        (Instruction::Test(test, operands), false) => Some((test, operands)),
        _ => None,
    })
}

fn way_to_pass<'a>(state: &State, (test, operands): (Test, &'a [u8]), usual_key: u16) -> Option<Way<'a>> {
    let globals = &state.globals;
    match (test, operands) {
        (Test::Controller, &[controller]) => {
            let leads_there = |&key: &u16| globals.controller_for(key) == Some(controller);
            let listed = state.memory.flags.get(flag::MENU_ALLOWED)
                && state.menus.items.iter().any(|item| item.controller == controller && item.enabled);
            (leads_there(&usual_key).then_some(Way::UsualKey))
                .or(globals.key_maps.iter().map(|map| map.key.get()).find(leads_there).map(Way::Key))
                .or(listed.then_some(Way::MenuItem(controller)))
        }
        (Test::Said, _) if globals.input_on.is_on() => Some(Way::Command(operands)),
        _ => None,
    }
}
