//! Which variables and flags matter: those that decide, at some remove, about points, items, rooms or ego.
//! A count of swear words does not, nor the place of a bird in the sky.

use super::clauses::{Clause, Program};
use super::instructions::Act;
use super::mask::{Datum, Mask};
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::objects::EGO;
use crate::agi::state::var;
use crate::flat::Bits;

/// Real games need about ten.
const MOST_ROUNDS: usize = 24;

pub struct Relevance {
    pub data: Mask,
    /// The logics that do something that matters.
    logics: Bits<32>,
    /// What some command or key sets.
    commanded: Mask,
}

/// How many of a logic's actions, before each, are of some kind.
pub struct Tallies<'a> {
    program: &'a Program,
    before: Vec<u32>,
}

impl<'a> Tallies<'a> {
    pub fn new(program: &'a Program, counts: &dyn Fn(&Act) -> bool) -> Self {
        let mut before = vec![0];
        let mut count = 0;
        for act in &program.acts {
            count += u32::from(counts(act));
            before.push(count);
        }
        Self { program, before }
    }

    pub fn any_under(&self, clause: &Clause) -> bool {
        let count_before = |at| self.before[self.program.acts.partition_point(|act| act.at < at)];
        count_before(clause.sway.end) > count_before(clause.sway.start)
    }
}

fn always_matters(act: &Act) -> bool {
    use Action::*;
    let [first, ..] = act.operands;
    match act.action {
        Get | GetV | Drop | Put | PutV | NewRoom | NewRoomV | CallV => true,
        PlayerControl | ProgramControl | AcceptInput | GetString | GetNum | Parse | RestartGame => true,
        Block | Unblock | SetHorizon | OverlayPic | DrawPic => true,
        SetV | ResetV | ToggleV | LIndirectN | LIndirectV => true,
        Position | PositionV | Reposition | RepositionTo | RepositionToV | MoveObj | MoveObjV | Draw
        | StartMotion | StopMotion | IgnoreBlocks | ObserveBlocks | IgnoreHorizon | ObjectOnWater
        | ObjectOnLand | ObjectOnAnything | IgnoreObjs => first == EGO,
        _ => false,
    }
}

/// It may put something in ego's way, or take it away.
pub fn moves_scenery(act: &Act) -> bool {
    use Action::*;
    matches!(
        act.action,
        Draw | Erase | MoveObj | MoveObjV | Position | RepositionTo | IgnoreObjs | AddToPic | SetView
    )
}

impl Relevance {
    pub fn of(programs: &[Program]) -> Self {
        let mut relevance = Self { data: Mask::EMPTY, logics: Bits::default(), commanded: Mask::EMPTY };
        relevance.data.add(Datum::Var(var::SCORE));
        for program in programs {
            for datum in
                program.acts.iter().filter(|act| program.is_reply(act)).flat_map(Act::writes).flatten()
            {
                relevance.commanded.add(datum);
            }
        }
        for _ in 0..MOST_ROUNDS {
            let before = (relevance.data.0, relevance.logics);
            for (logic, program) in programs.iter().enumerate() {
                relevance.spread(logic, program);
            }
            if before == (relevance.data.0, relevance.logics) {
                break;
            }
        }
        relevance
    }

    pub fn matters(&self, act: &Act) -> bool {
        let [callee, ..] = act.operands;
        always_matters(act)
            || (act.action == Action::Status && self.data.has(Datum::Var(var::CHOSEN_ITEM)))
            || (act.action == Action::Call && self.logics.get(callee))
            || act.writes().into_iter().flatten().any(|datum| self.data.has(datum))
    }

    fn spread(&mut self, logic: usize, program: &Program) {
        let mattering = Tallies::new(program, &|act| self.matters(act));
        let scenery = Tallies::new(program, &moves_scenery);
        for act in &program.acts {
            if self.matters(act) {
                self.logics.set(logic);
                self.data.extend(act.source());
            }
        }
        for clause in &program.clauses {
            let matters = mattering.any_under(clause);
            let moves_scenery = scenery.any_under(clause);
            for check in &program.checks[clause.checks.clone()] {
                for datum in check.reads().into_iter().flatten() {
                    if matters || (moves_scenery && self.commanded.has(datum)) {
                        self.data.add(datum);
                    }
                }
                if matters && check.test == Test::IsSetV {
                    self.data.include(&self.commanded);
                }
            }
        }
    }
}
