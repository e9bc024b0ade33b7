//! What the logics that can run now would understand: their `said` tests.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::vocabulary::{self, Uses, Vocabulary, WordId};
use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, instructions, word_groups};
use crate::agi::game::opcodes::{ANY_WORD, Action, REST_OF_LINE, Test};
use crate::agi::state::{State, var};
use crate::flat::List;

pub type Logics = List<u8, 256>;

/// How close to the player a test is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    Room,
    /// In a logic that the room calls.
    Called,
    Everywhere,
    /// In a logic that is loaded only for a call, such as a debugger's.
    Seldom,
}

pub struct Phrases {
    patterns: Vec<(Nearness, Vec<u16>)>,
    in_room: Uses,
}

/// What may follow the words so far.
#[derive(Default)]
pub struct Sequel {
    /// Each with its nearest test, and the number of those.
    pub words: Vec<(WordId, Nearness, usize)>,
    /// A test takes any word next.
    pub open: bool,
    /// A test takes the words as they are.
    pub whole: bool,
}

/// Adds the logics that those in the list call or load, and theirs in turn.
pub fn add_callees(game: &Game, logics: &mut Logics) {
    let mut next = 0;
    while let Some(&logic) = logics.get(next) {
        let (code, mut assigned) = (game.logic(logic).map_or(&[][..], |it| it.code()), None);
        for (_, instruction) in instructions(code, game.dialect(game.version())) {
            let callee = match (instruction, assigned.take()) {
                (Instruction::Action(Action::Call | Action::LoadLogics, &[callee]), _) => callee,
                (Instruction::Action(Action::CallV, &[var]), Some((set, callee))) if var == set => callee,
                (Instruction::Action(Action::AssignN, &[var, value]), _) => {
                    assigned = Some((var, value));
                    continue;
                }
                _ => continue,
            };
            if !logics.contains(&callee) {
                logics.push(callee);
            }
        }
        next += 1;
    }
}

/// The loaded logics, and those that they may call.
pub fn reachable_logics(game: &Game, state: &State) -> Logics {
    let mut logics = state.loaded.logics;
    add_callees(game, &mut logics);
    logics
}

/// The word groups of each `said` test in a logic.
pub fn said_tests(game: &Game, logic: u8) -> impl Iterator<Item = Vec<u16>> {
    let code = game.logic(logic).map_or(&[][..], |logic| logic.code());
    instructions(code, game.dialect(game.version())).filter_map(|(_, instruction)| match instruction {
        Instruction::Test(Test::Said, operands) => Some(word_groups(operands).collect()),
        _ => None,
    })
}

impl Phrases {
    pub fn new(game: &Game, state: &State, vocabulary: &Vocabulary) -> Self {
        let (room, mut called) = (state.memory[var::ROOM], Logics::new());
        called.push(room);
        add_callees(game, &mut called);
        let typable = |&group: &u16| [ANY_WORD, REST_OF_LINE].contains(&group) || vocabulary.can_say(group);
        let mut patterns = Vec::new();
        for &logic in reachable_logics(game, state).iter() {
            let nearness = match logic {
                _ if logic == room => Nearness::Room,
                _ if called.contains(&logic) && logic != 0 => Nearness::Called,
                _ if state.loaded.logics.contains(&logic) => Nearness::Everywhere,
                _ => Nearness::Seldom,
            };
            let tests = said_tests(game, logic).filter(|pattern| pattern.iter().all(typable));
            patterns.extend(tests.map(|pattern| (nearness, pattern)));
        }
        Self { patterns, in_room: Uses::in_messages(game, [room]) }
    }

    pub fn after(&self, game: &Game, vocabulary: &Vocabulary, groups: &[u16]) -> Sequel {
        let (mut sequel, mut followers) = (Sequel::default(), BTreeMap::new());
        for (nearness, pattern) in &self.patterns {
            let same =
                pattern.iter().zip(groups).take_while(|&(&want, &have)| [have, ANY_WORD].contains(&want));
            let (matched, literal) = (same.count(), pattern.starts_with(groups));
            match pattern.get(matched) {
                Some(&REST_OF_LINE) => {
                    sequel.whole = true;
                    // A verb alone wants an object, but the rest of a longer line is ignored.
                    sequel.open |= literal && matched == 1;
                }
                _ if matched < groups.len() => {}
                None => sequel.whole = true,
                Some(&ANY_WORD) => sequel.open |= literal,
                Some(&group) => {
                    // A test that takes any verb says little about this one.
                    let nearness = if literal { *nearness } else { Nearness::Everywhere.max(*nearness) };
                    let (nearest, count) = followers.entry(group).or_insert((nearness, 0));
                    if nearness < *nearest {
                        (*nearest, *count) = (nearness, 0);
                    }
                    *count += usize::from(nearness == *nearest);
                }
            }
        }
        let word = |(group, (nearness, count))| {
            Some((vocabulary.natural(game, group, &self.in_room)?, nearness, count))
        };
        sequel.words = followers.into_iter().filter_map(word).collect();
        sequel.words.sort_by_key(|&(word, nearness, count)| {
            let text = vocabulary::text(game, word);
            // "look" keeps one place, and the verbs that the game uses most come before "fastest".
            let (looks, uses) = match groups {
                [] => (text == b"look", vocabulary.uses_as_verb(vocabulary::group(game, word))),
                _ => (false, 0),
            };
            let count = if nearness <= Nearness::Called { count } else { count + uses };
            (!looks, nearness, Reverse((count, uses)), text)
        });
        sequel
    }
}
