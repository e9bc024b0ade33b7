//! What one logic reads, measures and listens for, as far as that matters.

use super::clauses::Program;
use super::instructions::{Act, Check};
use super::mask::{Datum, Mask};
use super::relevance::{Relevance, Tallies, moves_scenery};
use crate::agi::controls::words::index::outline::Groups;
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::objects::EGO;
use crate::agi::state::var;

pub const PREVIOUS_ROOM: Datum = Datum::Var(var::PREVIOUS_ROOM);

/// What a variable is given about ego.
#[derive(Clone, Copy, PartialEq)]
pub enum Gauge {
    Column,
    Row,
    Priority,
    Facing,
    DistanceTo(u8),
}

/// What matters of one logic.
pub struct Brief {
    /// What it reads of earlier cycles, and the variables that it only measures with.
    pub reads: Mask,
    pub measures: Mask,
    /// It asks where ego came from, and not only as ego comes in.
    pub minds_previous_room: bool,
    /// Each with the one room in which it can run, if there is such a room.
    pub commands: Vec<(Option<u8>, Groups)>,
    pub checks: Vec<(Option<u8>, Check)>,
    pub gauges: Vec<(u8, Gauge)>,
    /// Each variable that is given another's value, and that other.
    pub copies: Vec<(u8, u8)>,
    /// The messages that it puts into strings.
    pub strings: Vec<u8>,
}

fn gauges_of(act: &Act) -> [Option<(u8, Gauge)>; 2] {
    let only = match (act.action, act.operands) {
        (Action::GetPosn, [EGO, x, y, ..]) => return [Some((x, Gauge::Column)), Some((y, Gauge::Row))],
        (Action::GetPriority, [EGO, var, ..]) => (var, Gauge::Priority),
        (Action::GetDir | Action::CurrentLoop, [EGO, var, ..]) => (var, Gauge::Facing),
        (Action::Distance, [EGO, other, var, ..] | [other, EGO, var, ..]) => (var, Gauge::DistanceTo(other)),
        _ => return [None; 2],
    };
    [Some(only), None]
}

pub fn push_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    /// No real logic comes near it.
    const LONGEST: usize = 500;
    if list.len() < LONGEST && !list.contains(&item) {
        list.push(item);
    }
}

impl Brief {
    pub fn of(program: &Program, relevance: &Relevance, is_ignored: &[bool]) -> Self {
        let mut brief = Self {
            reads: Mask::EMPTY,
            measures: Mask::EMPTY,
            minds_previous_room: false,
            commands: Vec::new(),
            checks: Vec::new(),
            gauges: Vec::new(),
            copies: Vec::new(),
            strings: Vec::new(),
        };
        let effects = Tallies::new(program, &|act| relevance.matters(act) || moves_scenery(act));
        let heeded = program.clauses.iter().zip(is_ignored).filter(|&(_, &is_ignored)| !is_ignored);
        for (clause, _) in heeded.filter(|(clause, _)| effects.any_under(clause)) {
            for &check in &program.checks[clause.checks.clone()] {
                brief.add_check(clause.room, check, relevance);
                brief.minds_previous_room |=
                    !clause.is_on_entry && check.reads().contains(&Some(PREVIOUS_ROOM));
            }
        }
        for &(number, groups) in program.sayings.iter().filter(|&&(number, _)| !is_ignored[number]) {
            let clause = &program.clauses[number];
            let is_negated = program.checks[clause.checks.clone()].iter().any(|check| check.is_negated);
            if effects.any_under(clause) || is_negated {
                brief.commands.push((clause.room, groups));
            }
        }
        for act in &program.acts {
            brief.add_act(act, relevance);
        }
        brief
    }

    fn add_check(&mut self, room: Option<u8>, check: Check, relevance: &Relevance) {
        for datum in check.reads().into_iter().skip(check.is_of_scratch.into()).flatten() {
            if relevance.data.has(datum) {
                self.reads.add(datum);
            }
        }
        if !matches!(check.test, Test::Said | Test::IsSet | Test::Has) {
            let plain = Check { is_negated: false, is_alternative: false, is_of_scratch: false, ..check };
            push_once(&mut self.checks, (room, plain));
        }
    }

    fn add_act(&mut self, act: &Act, relevance: &Relevance) {
        if relevance.matters(act) && !act.is_of_scratch {
            self.reads.extend(act.source());
        }
        for datum in act.writes().into_iter().flatten().filter(|_| act.measures()) {
            self.measures.add(datum);
        }
        for gauge in gauges_of(act).into_iter().flatten() {
            push_once(&mut self.gauges, gauge);
        }
        match (act.action, act.operands) {
            (Action::AssignV, [to, from, ..]) => push_once(&mut self.copies, (to, from)),
            (Action::SetString, [_, message, ..]) => push_once(&mut self.strings, message),
            _ => {}
        }
    }
}
