//! A test and an action, by what each reads and writes.

use super::mask::Datum;
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::state::{CARRIED, Memory};

/// A test.
#[derive(Clone, Copy, PartialEq)]
pub struct Check {
    pub test: Test,
    pub operands: [u8; 5],
    pub is_negated: bool,
    pub is_alternative: bool,
    /// The logic has just given its first operand a value, so none is left from an earlier cycle.
    pub is_of_scratch: bool,
}

/// An action.
pub struct Act {
    pub at: usize,
    pub action: Action,
    pub operands: [u8; 5],
    pub clause: Option<usize>,
    /// As for a [`Check`], of its [`source`](Self::source).
    pub is_of_scratch: bool,
}

impl Check {
    pub fn reads(&self) -> [Option<Datum>; 2] {
        use Test::*;
        let [first, second, ..] = self.operands;
        match self.test {
            EqualN | LessN | GreaterN | IsSetV => [Some(Datum::Var(first)), None],
            EqualV | LessV | GreaterV => [first, second].map(|var| Some(Datum::Var(var))),
            IsSet => [Some(Datum::Flag(first)), None],
            Has | ObjInRoom => [Some(Datum::Item(first)), None],
            _ => [None; 2],
        }
    }

    /// `None` if it tests more than one datum's value.
    pub fn holds_in(&self, memory: &Memory) -> Option<bool> {
        let [first, value, ..] = self.operands;
        let is_true = match self.test {
            Test::EqualN => memory[first] == value,
            Test::LessN => memory[first] < value,
            Test::GreaterN => memory[first] > value,
            Test::IsSet => memory.flags.get(first),
            Test::Has => memory.item_rooms[usize::from(first)] == CARRIED,
            _ => return None,
        };
        Some(is_true != self.is_negated)
    }

    /// If it compares a variable: with what, as the memory now is.
    pub fn limit_of(&self, var: u8, memory: &Memory) -> Option<u8> {
        use Test::*;
        match (self.test, self.operands) {
            (EqualN | LessN | GreaterN, [first, value, ..]) if first == var => Some(value),
            (EqualV | LessV | GreaterV, [first, other, ..]) if first == var => Some(memory[other]),
            (EqualV | LessV | GreaterV, [other, second, ..]) if second == var => Some(memory[other]),
            _ => None,
        }
    }

    /// The values from which on its answer differs, for a limit.
    pub fn steps(&self, limit: u8) -> impl Iterator<Item = u8> + use<> {
        let at_limit = (self.test != Test::GreaterN).then_some(limit);
        let above = limit.checked_add(1).filter(|_| self.test != Test::LessN);
        at_limit.into_iter().chain(above)
    }
}

impl Act {
    /// What it sets, now or as a motion or a sound ends.
    pub fn writes(&self) -> [Option<Datum>; 2] {
        use Action::*;
        let [first, second, third, _, fifth] = self.operands;
        let only = match self.action {
            GetPosn => return [second, third].map(|var| Some(Datum::Var(var))),
            Increment | Decrement | AssignN | AssignV | AddN | AddV | SubN | SubV | MulN | MulV | DivN
            | DivV | RIndirect => Datum::Var(first),
            GetNum | GetRoomV | GetDir | GetPriority | CurrentView | CurrentLoop | CurrentCel | LastCel => {
                Datum::Var(second)
            }
            Random | Distance => Datum::Var(third),
            Set | Reset | Toggle => Datum::Flag(first),
            EndOfLoop | ReverseLoop | Sound => Datum::Flag(second),
            FollowEgo => Datum::Flag(third),
            MoveObj | MoveObjV => Datum::Flag(fifth),
            _ => return [None; 2],
        };
        [Some(only), None]
    }

    /// The variable that decides what it does.
    pub fn source(&self) -> Option<Datum> {
        use Action::*;
        match (self.action, self.operands) {
            (AssignV | AddV | SubV | MulV | DivV | LIndirectV, [_, var, ..]) => Some(Datum::Var(var)),
            (NewRoomV | CallV | GetV | SetV | ResetV, [var, ..]) => Some(Datum::Var(var)),
            _ => None,
        }
    }

    /// It stores something about an object.
    pub fn measures(&self) -> bool {
        use Action::*;
        matches!(self.action, GetPosn | Distance | GetDir | GetPriority | CurrentLoop | CurrentCel | LastCel)
    }

    /// What it writes does not depend on what was there.
    pub fn overwrites(&self) -> bool {
        use Action::*;
        self.measures()
            || matches!(self.action, AssignN | AssignV | Random | RIndirect | GetNum | GetRoomV | CurrentView)
            || matches!(self.action, Set | Reset)
    }
}
