//! Opening the game's inventory and menu, whichever key or command its logic gives them.

use super::events::{send, send_command_key, send_key};
use super::words::logics::reachable_logics;
use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, instructions, word_groups};
use crate::agi::game::opcodes::{Action, REST_OF_LINE, Test};
use crate::agi::state::{Event, EventKind, State, flag, key};
use crate::flat::{Line, List, U16, plain};

/// `if`s that lie deeper than this are not looked at.
const DEEPEST_IF: usize = 16;
const INVENTORY: &[u8] = b"inventory";

#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    Inventory,
    Menu,
}

/// A way to make the game act, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trigger<'a> {
    /// The key that most games use.
    UsualKey,
    Key(u16),
    MenuItem(u8),
    /// The operands of a `said` test.
    Command(&'a [u8]),
}

plain! {
    /// The offsets of an `if`'s tests, and of the end of what they guard.
    struct OpenIf {
        start: U16,
        end: U16,
    }
}

impl Shortcut {
    fn action(self) -> Action {
        match self {
            Self::Inventory => Action::Status,
            Self::Menu => Action::MenuInput,
        }
    }

    fn usual_key(self) -> u16 {
        match self {
            Self::Inventory => key::TAB,
            Self::Menu => key::ESCAPE,
        }
    }
}

pub fn take(game: &Game, state: &mut State, shortcut: Shortcut) {
    let best = if state.is_spinning() {
        None
    } else {
        reachable_logics(game, state)
            .iter()
            .filter_map(|&logic| best_trigger(game, state, logic, shortcut))
            .min()
    };
    match best {
        Some(Trigger::Key(key)) => send_key(state, key),
        Some(Trigger::MenuItem(controller)) => send(state, Event::new(EventKind::Controller, controller)),
        Some(Trigger::Command(pattern)) => state.line.offered.assign(spell(game, pattern).iter().copied()),
        None if shortcut == Shortcut::Inventory && should_ask_for_inventory(game, state) => {
            state.line.offered.assign(INVENTORY.iter().copied());
        }
        Some(Trigger::UsualKey) | None => send_command_key(state, shortcut.usual_key()),
    }
}

fn should_ask_for_inventory(game: &Game, state: &State) -> bool {
    state.is_between_cycles()
        && state.globals.input_on.is_on()
        && state.globals.controller_for(key::TAB).is_none()
        && game.dictionary.longest(INVENTORY).is_some()
}

/// With the longest word of each group.
fn spell(game: &Game, pattern: &[u8]) -> Line {
    let mut line = Line::new();
    for group in word_groups(pattern).take_while(|&group| group != REST_OF_LINE) {
        if !line.is_empty() {
            line.push(b' ');
        }
        let synonyms = game.dictionary.words().iter().filter(|word| word.group == group);
        if let Some(longest) = synonyms.max_by_key(|word| word.text.len()) {
            line.extend(longest.text.iter().copied());
        }
    }
    line
}

/// The best of the tests that lead to a shortcut's action in one logic.
fn best_trigger<'a>(game: &'a Game, state: &State, logic: u8, shortcut: Shortcut) -> Option<Trigger<'a>> {
    let code = game.logic(logic)?.code();
    let dialect = game.dialect(state.rules.version);
    let mut open_ifs = List::<OpenIf, DEEPEST_IF>::new();
    let mut start = U16::ZERO;
    let mut best = None;
    for (at, instruction) in instructions(code, dialect) {
        while open_ifs.last().is_some_and(|open| usize::from(open.end) <= at) {
            open_ifs.pop();
        }
        match instruction {
            Instruction::If => start.set(at as u16),
            Instruction::Then(end) => {
                open_ifs.push(OpenIf { start, end: U16::new(end as u16) });
            }
            Instruction::Action(action, _) if action == shortcut.action() => {
                for open in open_ifs.iter() {
                    let tests = instructions(&code[open.start.into()..], dialect).map(|(_, test)| test);
                    best = best_of_tests(state, tests, shortcut).into_iter().chain(best).min();
                }
            }
            _ => {}
        }
    }
    best
}

/// The best way to pass one of an `if`'s tests that are not negated.
fn best_of_tests<'a>(
    state: &State,
    code: impl Iterator<Item = Instruction<'a>>,
    shortcut: Shortcut,
) -> Option<Trigger<'a>> {
    let mut negated = false;
    let mut best = None;
    for instruction in code {
        let trigger = match instruction {
            Instruction::Then(_) => break,
            _ if negated => None,
            Instruction::Test(Test::Controller, &[controller]) => {
                trigger_of_controller(state, controller, shortcut)
            }
            Instruction::Test(Test::Said, pattern) if state.globals.input_on.is_on() => {
                Some(Trigger::Command(pattern))
            }
            _ => None,
        };
        best = trigger.into_iter().chain(best).min();
        negated = instruction == Instruction::Not;
    }
    best
}

fn trigger_of_controller(state: &State, controller: u8, shortcut: Shortcut) -> Option<Trigger<'static>> {
    let globals = &state.globals;
    let leads_there = |key: u16| globals.controller_for(key) == Some(controller);
    if leads_there(shortcut.usual_key()) {
        return Some(Trigger::UsualKey);
    }
    if let Some(map) = globals.key_maps.iter().find(|map| leads_there(map.key.get())) {
        return Some(Trigger::Key(map.key.get()));
    }
    let is_in_menu = state.menus.items.iter().any(|item| item.controller == controller && item.enabled);
    (is_in_menu && state.memory.flags.get(flag::MENU_ALLOWED)).then_some(Trigger::MenuItem(controller))
}
