//! What the logics that can run now would understand: their `said` tests.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::logics::{reachable_logics, said_tests};
use super::vocabulary::{Uses, Vocabulary, group_of, spelling};
use crate::agi::game::Game;
use crate::agi::game::opcodes::{ANY_WORD, REST_OF_LINE};
use crate::agi::game::reach::{LogicList, add_callees};
use crate::agi::state::{State, var};
use crate::engine::lexicon::WordId;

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

struct Phrase {
    nearness: Nearness,
    pattern: Vec<u16>,
}

pub struct Phrases {
    phrases: Vec<Phrase>,
    uses_in_room: Uses,
}

/// The nearest tests that want a group next.
#[derive(Clone, Copy)]
pub struct Demand {
    pub nearness: Nearness,
    tests: usize,
}

pub struct Follower {
    pub word: WordId,
    pub demand: Demand,
}

/// What may follow the words so far.
#[derive(Default)]
pub struct Sequel {
    /// The likeliest first.
    pub followers: Vec<Follower>,
    /// A test takes any word next.
    pub is_open: bool,
    /// A test takes the words as they are.
    pub is_whole: bool,
}

impl Nearness {
    pub fn is_the_rooms(self) -> bool {
        self <= Self::Called
    }
}

impl Demand {
    fn add_test(&mut self, nearness: Nearness) {
        if nearness < self.nearness {
            *self = Self { nearness, tests: 1 };
        } else if nearness == self.nearness {
            self.tests += 1;
        }
    }
}

impl Phrases {
    pub fn new(game: &Game, state: &State, vocabulary: &Vocabulary) -> Self {
        let room = state.memory[var::ROOM];
        let mut called = LogicList::new();
        called.push(room);
        add_callees(game, &mut called);
        let can_be_typed =
            |&group: &u16| group == ANY_WORD || group == REST_OF_LINE || vocabulary.can_say(group);
        let mut phrases = Vec::new();
        for &logic in reachable_logics(game, state).iter() {
            let nearness = if logic == room {
                Nearness::Room
            } else if logic != 0 && called.contains(&logic) {
                Nearness::Called
            } else if state.loaded.logics.contains(&logic) {
                Nearness::Everywhere
            } else {
                Nearness::Seldom
            };
            let patterns = said_tests(game, logic).filter(|pattern| pattern.iter().all(can_be_typed));
            phrases.extend(patterns.map(|pattern| Phrase { nearness, pattern }));
        }
        Self { phrases, uses_in_room: Uses::in_messages(game, [room]) }
    }

    pub fn after(&self, game: &Game, vocabulary: &Vocabulary, groups: &[u16]) -> Sequel {
        let mut sequel = Sequel::default();
        let mut demands = BTreeMap::new();
        for &Phrase { nearness, ref pattern } in &self.phrases {
            let fits = |&(&wanted, &given): &(&u16, &u16)| wanted == given || wanted == ANY_WORD;
            let matched = pattern.iter().zip(groups).take_while(fits).count();
            let is_literal = pattern.starts_with(groups);
            match pattern.get(matched) {
                Some(&REST_OF_LINE) => {
                    sequel.is_whole = true;
                    // A verb alone wants an object, but the rest of a longer line is ignored.
                    sequel.is_open |= is_literal && matched == 1;
                }
                _ if matched < groups.len() => {}
                None => sequel.is_whole = true,
                Some(&ANY_WORD) => sequel.is_open |= is_literal,
                Some(&group) => {
                    // A test that takes any verb says little about this one.
                    let nearness = if is_literal { nearness } else { nearness.max(Nearness::Everywhere) };
                    demands.entry(group).or_insert(Demand { nearness, tests: 0 }).add_test(nearness);
                }
            }
        }
        for (group, demand) in demands {
            if let Some(word) = vocabulary.natural_word(game, group, &self.uses_in_room) {
                sequel.followers.push(Follower { word, demand });
            }
        }
        let are_verbs = groups.is_empty();
        sequel.followers.sort_by_key(|follower| rank(game, vocabulary, follower, are_verbs));
        sequel
    }
}

/// "look" keeps one place, and the verbs that the game uses most come before "fastest".
fn rank<'a>(
    game: &'a Game,
    vocabulary: &Vocabulary,
    follower: &Follower,
    is_verb: bool,
) -> impl Ord + use<'a> {
    let Demand { nearness, tests } = follower.demand;
    let text = spelling(game, follower.word);
    let is_look = is_verb && text == b"look";
    let uses = if is_verb { vocabulary.uses_as_verb(group_of(game, follower.word)) } else { 0 };
    let weight = if nearness.is_the_rooms() { tests } else { tests + uses };
    (Reverse(is_look), nearness, Reverse(weight), Reverse(uses), text)
}
