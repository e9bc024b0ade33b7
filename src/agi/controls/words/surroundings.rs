//! The `said` tests that can run now, and what each has to do with the room and with where ego stands in it.

use super::index::Index;
use super::index::deeds::Deeds;
use super::index::outline::{Mention, Outline, Phrase};
use super::places::{self, Bounds};
use crate::agi::game::reach::LogicList;
use crate::agi::state::{State, var};
use crate::flat::Bits;

/// Logics and tests past these suggest nothing.
const MOST_MENTIONS: usize = 24_000;
const MOST_TESTS: usize = 1500;
/// So many tests of one `if` are compared with each other.
const MOST_TWINS: usize = 16;

/// A test that can run now.
#[derive(Clone, Copy)]
pub struct Listener<'a> {
    pub phrase: &'a Phrase,
    pub deeds: Deeds,
    /// It, or an `if` round it, tests where an item is.
    pub minds_items: bool,
    /// It belongs to this room.
    pub is_near: bool,
    /// A trial would mislead. Its answer may be another elsewhere in the room, or the room gives that
    /// answer to any noun.
    pub is_beyond_trial: bool,
    /// Its `if` has a test with the same verb and no wildcard.
    pub has_literal_twin: bool,
    /// Such a test is shorter.
    pub has_shorter_twin: bool,
    /// It has one with an everyday verb and no wildcard.
    pub has_verb_twin: bool,
}

pub struct Surroundings<'a> {
    pub listeners: Vec<Listener<'a>>,
    /// The items that the room can hand out.
    pub obtainable: Bits<32>,
}

/// The room's own logic first, since the limits cut from the end.
fn logics_at_hand(index: &Index, state: &State) -> LogicList {
    let room = state.memory[var::ROOM];
    let mut logics = LogicList::new();
    logics.push(room);
    logics.extend(state.loaded.logics.iter().copied().filter(|&logic| logic != room));
    index.add_callees(&mut logics);
    let mut unread = MOST_MENTIONS;
    let mut at_hand = LogicList::new();
    for &logic in logics.iter() {
        let outline = index.outline(logic);
        if let Some(left) = unread.checked_sub(outline.mentions.len()).filter(|_| !outline.is_debugger) {
            unread = left;
            at_hand.push(logic);
        }
    }
    at_hand
}

impl<'a> Surroundings<'a> {
    pub fn new(index: &'a Index, state: &State) -> Self {
        let room = state.memory[var::ROOM];
        let logics = logics_at_hand(index, state);
        let mut own = LogicList::new();
        own.extend(state.loaded.logics.iter().copied().filter(|&logic| !index.outline(logic).is_everywhere));
        own.push(room);
        index.add_callees(&mut own);
        let mut surroundings = Self { listeners: Vec::new(), obtainable: Bits::default() };
        for (&logic, bounds) in logics.iter().zip(&places::bounds(index, &logics, room)) {
            let outline = index.outline(logic);
            let is_the_rooms = logic == room || (!outline.is_everywhere && own.contains(&logic));
            // The rest are called only in other rooms.
            if is_the_rooms || outline.is_everywhere || bounds.first().is_some_and(|whole| whole.by_room) {
                surroundings.add(index, outline, bounds, is_the_rooms);
            }
        }
        surroundings
    }

    fn add(&mut self, index: &Index, outline: &'a Outline, bounds: &[Bounds], is_the_rooms: bool) {
        for &(block, mention) in &outline.mentions {
            if let Mention::Gets(item) = mention
                && (is_the_rooms || bounds[usize::from(block)].by_room)
            {
                self.obtainable.set(item);
            }
        }
        let mut minds_place: Vec<_> = bounds.iter().map(|bounds| bounds.by_place).collect();
        outline.spread_outwards(&mut minds_place);
        for tests in outline.phrases.chunk_by(|test, next| test.block == next.block) {
            let literal = tests.iter().take(MOST_TWINS).filter(|test| !test.is_barred && test.is_literal());
            let is_everyday = |verb| index.vocabulary.group(verb).is_some_and(|it| it.is_everyday_verb);
            let has_wildcard = tests.iter().any(|test| !test.is_closed());
            let has_verb_twin = literal.clone().any(|test| is_everyday(test.verb()));
            for phrase in tests.iter().take(MOST_TESTS - self.listeners.len()) {
                let block = usize::from(phrase.block);
                let deeds = outline.deeds_of(phrase);
                let is_near = is_the_rooms || bounds[block].by_room;
                let shares_answer = is_near && has_wildcard && phrase.is_closed();
                let is_elsewhere = outline.blocks[block].is_for_rooms && !is_near;
                // The logic that it calls may mind the place.
                let may_mind_place = minds_place[block] || deeds.contains(Deeds::CALLS);
                let mut twins = literal.clone().filter(|test| test.verb() == phrase.verb());
                self.listeners.push(Listener {
                    phrase,
                    deeds,
                    minds_items: outline.blocks[block].item.is_some(),
                    is_near,
                    is_beyond_trial: (may_mind_place && !is_elsewhere) || shares_answer,
                    has_literal_twin: twins.clone().next().is_some(),
                    has_shorter_twin: twins.any(|test| test.groups.len() < phrase.groups.len()),
                    has_verb_twin,
                });
            }
        }
    }
}
