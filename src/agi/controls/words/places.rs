//! Which blocks of logic depend on where ego stands, by their own tests or through flags and variables.

use super::index::Index;
use super::index::outline::{Cell, Mention, Outline};
use crate::agi::state::{flag, var};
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

/// Whether something runs only in some places of a room, or only in this room.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub by_place: bool,
    pub by_room: bool,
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

/// For each of the logics that can run in a room, those of each of its blocks.
pub fn bounds(index: &Index, logics: &[u8], room: u8) -> Vec<Vec<Bounds>> {
    let mut dependence = Dependence::new();
    let mut bounds = Vec::new();
    for _ in 0..MOST_PASSES {
        let before = dependence;
        bounds = logics.iter().map(|&logic| dependence.follow(logic, index.outline(logic), room)).collect();
        if dependence == before {
            break;
        }
    }
    bounds
}
