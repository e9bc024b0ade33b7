//! What each of a game's logics may do that leaves a trace in a save.

use std::collections::BTreeSet;

use crate::agi::game::Game;
use crate::agi::game::bytecode::Instruction;
use crate::agi::game::opcodes::Action;
use crate::agi::game::reach::{LogicList, add_reached, callees, instructions_of};
use crate::agi::state::var;

/// The most operands that are compared: those of `add.to.pic` but for its priorities.
const OPERANDS: usize = 5;

/// An opcode, and its first operands.
type Deed = (u8, [u8; OPERANDS]);

struct LogicDeeds {
    callees: BTreeSet<u8>,
    deeds: BTreeSet<Deed>,
}

/// By logic number.
pub struct GameDeeds(Vec<LogicDeeds>);

/// Those of some logics.
pub struct Deeds<'a>(Vec<&'a BTreeSet<Deed>>);

fn deed(action: Action, operands: &[u8]) -> Deed {
    (action as u8, std::array::from_fn(|at| operands.get(at).copied().unwrap_or(0)))
}

/// An action whose value comes from a variable is kept without its operands.
fn trace_of(instruction: Instruction) -> Option<Deed> {
    use Action::*;
    let Instruction::Action(action, operands) = instruction else { return None };
    match (action, operands) {
        (LoadView | LoadSound | AddToPic | SetKey | SetHorizon, _) | (AssignN, [var::MAX_SCORE, _]) => {
            Some(deed(action, operands))
        }
        (LoadViewV | AddToPicV, _) | (AssignV | AddN | AddV, [var::MAX_SCORE, _]) => Some(deed(action, &[])),
        _ => None,
    }
}

impl GameDeeds {
    pub fn of(game: &Game) -> Self {
        let of_logic = |logic| LogicDeeds {
            callees: callees(game, logic).collect(),
            deeds: instructions_of(game, logic).filter_map(trace_of).collect(),
        };
        Self((0..=u8::MAX).map(of_logic).collect())
    }

    pub fn all(&self) -> Deeds<'_> {
        Deeds(self.0.iter().map(|logic| &logic.deeds).collect())
    }

    /// Of some logics, and of those that they may call.
    pub fn reached_from(&self, first: impl Iterator<Item = u8>) -> Deeds<'_> {
        let mut logics = LogicList::new();
        logics.extend(first.collect::<BTreeSet<_>>());
        add_reached(&mut logics, |logic| self.0[usize::from(logic)].callees.iter().copied());
        Deeds(logics.iter().map(|&logic| &self.0[usize::from(logic)].deeds).collect())
    }
}

impl Deeds<'_> {
    pub fn have(&self, action: Action, operands: &[u8]) -> bool {
        let wanted = deed(action, operands);
        self.0.iter().any(|deeds| deeds.contains(&wanted))
    }
}
