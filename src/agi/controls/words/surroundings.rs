//! The `said` tests that can run now, and what each has to do with the room and with where ego stands in it.

use super::index::Index;
use super::index::deeds::Deeds;
use super::index::outline::{Cell, Mention, Outline, Phrase};
use crate::agi::game::reach::LogicList;
use crate::agi::state::{State, flag, var};
use crate::flat::Bits;

/// What the interpreter sets by where ego is.
const PLACE_CELLS: [Cell; 4] = [
    Cell::Flag(flag::EGO_ON_WATER),
    Cell::Flag(flag::EGO_HIDDEN),
    Cell::Flag(flag::EGO_ON_TRIGGER),
    Cell::Var(var::EGO_EDGE),
];
/// Replies set and reset these anywhere, and they carry nothing from place to place.
const PARSER_CELLS: [Cell; 3] =
    [Cell::Flag(flag::LINE_ENTERED), Cell::Flag(flag::SAID_MATCHED), Cell::Var(var::UNKNOWN_WORD)];
/// How often the logics are gone through, to follow a position from one flag or variable to the next.
const MOST_PASSES: usize = 4;
/// Logics and tests past these suggest nothing. No fan game has a quarter of either at hand.
const MOST_MENTIONS: usize = 24_000;
const MOST_TESTS: usize = 1500;
/// So many tests of one `if` are compared with each other.
const MOST_TWINS: usize = 16;

/// A test that can run now.
#[derive(Clone, Copy)]
pub struct Listener<'a> {
    pub phrase: &'a Phrase,
    pub deeds: Deeds,
    /// It runs only if some item is in its place.
    pub needs_item: bool,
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

/// Whether something runs only in some places of a room, or only in this room.
#[derive(Clone, Copy, Default)]
struct Bounds {
    by_place: bool,
    by_room: bool,
}

/// What is known so far to depend on where ego stands.
#[derive(Clone, Copy, PartialEq)]
struct Dependence {
    cells: Bits<64>,
    logics_by_place: Bits<32>,
    logics_by_room: Bits<32>,
}

impl Dependence {
    fn new() -> Self {
        let mut cells = Bits::default();
        for cell in PLACE_CELLS {
            cells.set(cell.number());
        }
        Self { cells, logics_by_place: Bits::default(), logics_by_room: Bits::default() }
    }

    fn add(&mut self, cell: Cell) {
        if PARSER_CELLS.iter().all(|other| other.number() != cell.number()) {
            self.cells.set(cell.number());
        }
    }

    /// Goes through a logic, and gives the bounds of its blocks.
    fn follow(&mut self, logic: u8, outline: &Outline, room: u8) -> Vec<Bounds> {
        let whole =
            Bounds { by_place: self.logics_by_place.get(logic), by_room: self.logics_by_room.get(logic) };
        let mut bounds = vec![whole; outline.blocks.len()];
        for &(number, mention) in &outline.mentions {
            let number = usize::from(number);
            let block = &outline.blocks[number];
            let Bounds { by_place, by_room } = bounds[number];
            // What a command has changed stays so, wherever the player goes.
            let passes_on = by_place && !block.is_reply();
            match mention {
                Mention::Begins => bounds[number] = bounds[usize::from(block.parent)],
                Mention::Follows(other) => bounds[number].by_place |= bounds[usize::from(other)].by_place,
                Mention::TestsPosition => bounds[number].by_place = true,
                Mention::Tests(cell) => bounds[number].by_place |= self.cells.get(cell.number()),
                Mention::InRoom(tested) => bounds[number].by_room |= tested == room,
                Mention::Measures(_) if block.is_reply() => bounds[number].by_place = true,
                Mention::Measures(cell) => self.add(cell),
                Mention::Writes(cell) if passes_on => self.add(cell),
                Mention::Copies { from, .. } if block.is_reply() => {
                    bounds[number].by_place |= self.cells.get(Cell::Var(from).number());
                }
                Mention::Copies { to, from } if passes_on || self.cells.get(Cell::Var(from).number()) => {
                    self.add(Cell::Var(to));
                }
                Mention::Calls(callee) => {
                    self.logics_by_place.put(callee, by_place || self.logics_by_place.get(callee));
                    self.logics_by_room.put(callee, by_room || self.logics_by_room.get(callee));
                }
                _ => {}
            }
        }
        bounds
    }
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
        let mut dependence = Dependence::new();
        let mut bounds = Vec::new();
        for _ in 0..MOST_PASSES {
            let before = dependence;
            bounds =
                logics.iter().map(|&logic| dependence.follow(logic, index.outline(logic), room)).collect();
            if dependence == before {
                break;
            }
        }
        let mut surroundings = Self { listeners: Vec::new(), obtainable: Bits::default() };
        for (&logic, bounds) in logics.iter().zip(&bounds) {
            let outline = index.outline(logic);
            surroundings.add(index, outline, bounds, logic == room || !outline.is_everywhere);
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
                let mut twins = literal.clone().filter(|test| test.verb() == phrase.verb());
                self.listeners.push(Listener {
                    phrase,
                    deeds,
                    needs_item: outline.blocks[block].needs_item,
                    is_near,
                    // The logic that it calls may mind the place.
                    is_beyond_trial: minds_place[block] || deeds.contains(Deeds::CALLS) || shares_answer,
                    has_literal_twin: twins.clone().next().is_some(),
                    has_shorter_twin: twins.any(|test| test.groups.len() < phrase.groups.len()),
                    has_verb_twin,
                });
            }
        }
    }
}
