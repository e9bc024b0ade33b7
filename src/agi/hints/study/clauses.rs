//! A logic as its actions, and the `if`s that decide whether they run.

use std::ops::Range;

use super::mask::Datum;
use crate::agi::controls::words::index::outline::{Groups, Phrase};
use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, word_groups};
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::game::reach::placed_instructions_of;
use crate::agi::state::{CARRIED, Memory, flag, var};

/// An offset past any code.
const END: usize = usize::MAX;
const GOTO_SIZE: usize = 3;
/// Deeper `if`s, which only a logic made for the purpose has, are read as if they were side by side.
const DEEPEST: usize = 32;
const MOST_OVERWRITTEN: usize = 64;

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

/// An `if`, or its `else`.
pub struct Clause {
    pub parent: Option<usize>,
    pub checks: Range<usize>,
    pub is_else: bool,
    /// The offsets of all that depends on it: its body, and whatever that jumps over.
    pub sway: Range<usize>,
    end: usize,
    /// The one room in which it can run.
    pub room: Option<u8>,
    /// It, or one round it, tests for a command or a key.
    pub is_reply: bool,
    /// Or for the first cycle in a room.
    pub is_on_entry: bool,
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

#[derive(Default)]
pub struct Program {
    pub clauses: Vec<Clause>,
    pub checks: Vec<Check>,
    pub acts: Vec<Act>,
    /// Each `said` test, with its clause.
    pub sayings: Vec<(usize, Groups)>,
    pub shows_text_screen: bool,
}

#[derive(Default)]
struct ProgramReader {
    program: Program,
    /// From the outermost in.
    open: Vec<usize>,
    /// What has been written on every way here, and the offset up to which that holds.
    overwritten: Vec<(Datum, usize)>,
    is_alternative: bool,
    previous_goto: Option<(usize, usize)>,
}

fn padded(operands: &[u8]) -> [u8; 5] {
    std::array::from_fn(|place| operands.get(place).copied().unwrap_or(0))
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

impl Program {
    pub fn read(game: &Game, logic: u8) -> Self {
        let mut reader = ProgramReader::default();
        let mut is_negated = false;
        for (at, instruction) in placed_instructions_of(game, logic) {
            reader.close_clauses(at);
            reader.read(at, instruction, is_negated);
            is_negated = instruction == Instruction::Not;
        }
        reader.close_clauses(END);
        reader.program
    }

    /// Whether an action follows a command or a key.
    pub fn is_reply(&self, act: &Act) -> bool {
        act.clause.is_some_and(|number| self.clauses[number].is_reply)
    }

    /// The tests that must hold for a clause to run.
    pub fn guards(&self, clause: Option<usize>) -> impl Iterator<Item = Check> {
        let chain = std::iter::successors(clause, |&inner| self.clauses[inner].parent);
        chain.flat_map(|number| {
            let Clause { checks, is_else, .. } = &self.clauses[number];
            let checks = if *is_else && checks.len() > 1 { &[] } else { &self.checks[checks.clone()] };
            let needed = checks.iter().filter(|check| !check.is_alternative);
            needed.map(|&check| Check { is_negated: check.is_negated != *is_else, ..check })
        })
    }
}

impl ProgramReader {
    fn clause(&mut self) -> Option<&mut Clause> {
        self.open.last().map(|&number| &mut self.program.clauses[number])
    }

    fn end(&mut self) -> usize {
        self.clause().map_or(END, |clause| clause.end)
    }

    fn is_scratch(&self, datum: Option<Datum>) -> bool {
        self.overwritten.iter().any(|&(written, _)| Some(written) == datum)
    }

    fn open_clause(&mut self, at: usize, end: usize, checks: Range<usize>, is_else: bool) {
        self.open.truncate(DEEPEST);
        let outer = self.clause();
        let (room, is_reply, is_on_entry) =
            outer.map_or((None, false, false), |outer| (outer.room, outer.is_reply, outer.is_on_entry));
        let parent = self.open.last().copied();
        let clause = Clause { parent, checks, is_else, sway: at..at, end, room, is_reply, is_on_entry };
        self.open.push(self.program.clauses.len());
        self.program.clauses.push(clause);
    }

    fn close_clauses(&mut self, at: usize) {
        self.overwritten.retain(|&(_, end)| end > at);
        let mut goto = self.previous_goto.take().filter(|&(from, _)| from + GOTO_SIZE == at);
        while let Some(number) = self.open.pop_if(|&mut number| self.program.clauses[number].end <= at) {
            let clause = &mut self.program.clauses[number];
            clause.sway.end = clause.sway.end.max(at);
            let sway_end = clause.sway.end;
            let checks = clause.checks.clone();
            self.extend_sway(sway_end);
            if let Some((_, to)) = goto.take().filter(|&(_, to)| to > at && to <= self.end()) {
                self.open_clause(at, to, checks, true);
            }
        }
    }

    fn extend_sway(&mut self, to: usize) {
        if let Some(clause) = self.clause() {
            clause.sway.end = clause.sway.end.max(to);
        }
    }

    fn read(&mut self, at: usize, instruction: Instruction, is_negated: bool) {
        match instruction {
            Instruction::If => {
                let first = self.program.checks.len();
                let end = self.end();
                self.is_alternative = false;
                self.open_clause(at, end, first..first, false);
            }
            Instruction::Or => self.is_alternative = !self.is_alternative,
            Instruction::Test(test, operands) => self.read_test(test, operands, is_negated),
            Instruction::Then(end) => self.clause().into_iter().for_each(|it| it.end = it.end.min(end)),
            Instruction::Goto(to) => {
                self.previous_goto = Some((at, to));
                // A loop that waits holds up all that follows it.
                self.extend_sway(if to > at { to } else { END });
            }
            Instruction::Action(Action::Return, _) => self.extend_sway(END),
            Instruction::Action(action, operands) => self.read_action(at, action, operands),
            Instruction::Not | Instruction::Invalid => {}
        }
    }

    fn read_test(&mut self, test: Test, all_operands: &[u8], is_negated: bool) {
        let Some(&number) = self.open.last() else { return };
        let is_alternative = self.is_alternative;
        let operands = padded(all_operands);
        let mut check = Check { test, operands, is_negated, is_alternative, is_of_scratch: false };
        let [first_read, _] = check.reads();
        check.is_of_scratch = self.is_scratch(first_read);
        self.program.checks.push(check);

        let clause = &mut self.program.clauses[number];
        clause.checks.end += 1;
        let is_needed = !is_negated && !is_alternative;
        match (test, operands) {
            (Test::Said | Test::Controller, _) => clause.is_reply = true,
            (Test::EqualN, [var::ROOM, room, ..]) if is_needed => clause.room = Some(room),
            (Test::IsSet, [flag::NEW_ROOM, ..]) if is_needed => clause.is_on_entry = true,
            _ => {}
        }
        if test == Test::Said {
            let phrase = Phrase::new(0, word_groups(all_operands));
            self.program.sayings.extend(phrase.map(|phrase| (number, phrase.groups)));
        }
    }

    fn read_action(&mut self, at: usize, action: Action, operands: &[u8]) {
        let clause = self.open.last().copied();
        let mut act = Act { at, action, operands: padded(operands), clause, is_of_scratch: false };
        act.is_of_scratch = self.is_scratch(act.source());
        if act.overwrites() && self.overwritten.len() < MOST_OVERWRITTEN {
            let end = self.end();
            self.overwritten.extend(act.writes().into_iter().flatten().map(|datum| (datum, end)));
        }
        self.program.shows_text_screen |= action == Action::TextScreen;
        self.program.acts.push(act);
    }
}
