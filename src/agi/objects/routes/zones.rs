//! The places where the loaded logics act on ego as soon as it gets there, read from their tests.
//!
//! A door may be no more than a `posn` test, and a trigger line may be a door, a cliff or nothing at all.
//! This is a guess: it knows the flags as they are now, and takes other conditions to hold.

use std::ops::RangeInclusive;

use super::walker::Walker;
use crate::agi::game::Game;
use crate::agi::game::bytecode::Instruction;
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::game::reach::placed_instructions_of;
use crate::agi::objects::stage::EGO;
use crate::agi::state::{State, flag, var};

/// These keep the time that any game can cost within a frame.
const MAX_INSTRUCTIONS: usize = 20_000;
const MAX_ZONES: usize = 64;
const MAX_AREAS: usize = 16;
/// Those below it are the interpreter's, and change from cycle to cycle.
const FIRST_GAME_FLAG: u8 = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    None,
    /// The game takes ego over: for a fall, a climb or a scene.
    Seizes,
    Leaves,
}

/// For the left end of ego's baseline.
#[derive(Clone)]
pub struct Area {
    pub columns: RangeInclusive<i32>,
    pub rows: RangeInclusive<i32>,
}

pub struct Zone {
    /// `None` for anywhere, in which case there must be a trigger.
    pub area: Option<Area>,
    pub needs_trigger: bool,
    pub effect: Effect,
    /// Ego is given another view, as it is for a fall.
    pub changes_view: bool,
}

/// The body of an `if`, with what it and the `if`s around it ask for.
#[derive(Clone)]
struct Branch {
    end: usize,
    /// Ego is in one of these, if there are any.
    areas: Vec<Area>,
    needs_trigger: bool,
    /// Walking alone can get here.
    is_open: bool,
    effect: Effect,
    changes_view: bool,
}

const WHOLE_LOGIC: Branch = Branch {
    end: usize::MAX,
    areas: Vec::new(),
    needs_trigger: false,
    is_open: true,
    effect: Effect::None,
    changes_view: false,
};

struct ZoneReader<'a> {
    state: &'a State,
    walker: &'a Walker<'a>,
    zones: Vec<Zone>,
    branches: Vec<Branch>,
    /// The `if` whose tests are being read, without what the ones around it ask for.
    opening: Branch,
    is_negated: bool,
    is_alternative: bool,
}

pub fn zones(game: &Game, state: &State, walker: &Walker) -> Vec<Zone> {
    let mut reader = ZoneReader {
        state,
        walker,
        zones: Vec::new(),
        branches: Vec::new(),
        opening: WHOLE_LOGIC,
        is_negated: false,
        is_alternative: false,
    };
    // The room's own logics were loaded last.
    let mut budget = MAX_INSTRUCTIONS;
    for &logic in state.loaded.logics.iter().rev() {
        for (at, instruction) in placed_instructions_of(game, logic).take(budget) {
            budget -= 1;
            reader.close_branches(at);
            reader.read(instruction);
        }
        reader.close_branches(usize::MAX);
    }
    reader.zones
}

fn effect_of(action: Action, operands: &[u8]) -> Effect {
    match (action, operands) {
        (Action::NewRoom | Action::NewRoomV, _) => Effect::Leaves,
        (Action::ProgramControl, _)
        | (Action::MoveObj | Action::MoveObjV | Action::StopMotion | Action::Erase, [EGO, ..]) => {
            Effect::Seizes
        }
        _ => Effect::None,
    }
}

impl ZoneReader<'_> {
    fn read(&mut self, instruction: Instruction) {
        match instruction {
            Instruction::If => {
                self.opening = WHOLE_LOGIC;
                self.is_alternative = false;
            }
            Instruction::Or => self.is_alternative = !self.is_alternative,
            Instruction::Test(test, operands) => self.read_test(test, operands),
            Instruction::Then(end) => self.open_branch(end),
            Instruction::Action(action, operands) => self.read_action(action, operands),
            Instruction::Not | Instruction::Goto(_) | Instruction::Invalid => {}
        }
        self.is_negated = instruction == Instruction::Not;
    }

    fn read_action(&mut self, action: Action, operands: &[u8]) {
        let Some(branch) = self.branches.last_mut() else { return };
        branch.effect = branch.effect.max(effect_of(action, operands));
        branch.changes_view |= matches!((action, operands), (Action::SetView | Action::SetViewV, [EGO, _]));
    }

    fn read_test(&mut self, test: Test, operands: &[u8]) {
        let memory = &self.state.memory;
        let holds = match (test, operands) {
            (Test::Said | Test::Controller | Test::HaveKey, _) | (Test::IsSet, [flag::NEW_ROOM]) => {
                self.opening.is_open &= self.is_negated;
                return;
            }
            (Test::IsSet, &[number @ FIRST_GAME_FLAG..=u8::MAX]) => memory.flags.get(number),
            (Test::EqualN, &[var::ROOM, room]) => memory[var::ROOM] == room,
            _ if self.is_negated => return,
            (Test::IsSet, [flag::EGO_ON_TRIGGER]) => {
                self.opening.needs_trigger = true;
                return;
            }
            _ => return self.read_area(test, operands),
        };
        self.opening.is_open &= self.is_alternative || holds != self.is_negated;
    }

    fn read_area(&mut self, test: Test, operands: &[u8]) {
        let &[EGO, left, top, right, bottom] = operands else { return };
        let [left, top, right, bottom] = [left, top, right, bottom].map(i32::from);
        let middle = self.walker.middle();
        let last = self.walker.widest - 1;
        let columns = match test {
            Test::CenterPosn => left - middle..=right - middle,
            Test::RightPosn => left - last..=right - last,
            Test::ObjInBox => left..=(right - last).max(left),
            _ => left..=right,
        };
        if self.opening.areas.len() < MAX_AREAS {
            self.opening.areas.push(Area { columns, rows: top..=bottom });
        }
    }

    fn open_branch(&mut self, end: usize) {
        let mut branch = std::mem::replace(&mut self.opening, WHOLE_LOGIC);
        branch.end = end;
        if let Some(outer) = self.branches.last() {
            branch.is_open &= outer.is_open;
            branch.needs_trigger |= outer.needs_trigger;
            if branch.areas.is_empty() {
                branch.areas = outer.areas.clone();
            }
        }
        self.branches.push(branch);
    }

    /// Those that end by an offset.
    fn close_branches(&mut self, at: usize) {
        while let Some(branch) = self.branches.pop_if(|branch| branch.end <= at) {
            let Branch { areas, needs_trigger, is_open, effect, changes_view, .. } = branch;
            if !is_open || effect == Effect::None || self.zones.len() >= MAX_ZONES {
                continue;
            }
            if areas.is_empty() && needs_trigger {
                self.zones.push(Zone { area: None, needs_trigger, effect, changes_view });
            }
            for area in areas {
                self.zones.push(Zone { area: Some(area), needs_trigger, effect, changes_view });
            }
        }
    }
}
