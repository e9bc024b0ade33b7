//! A logic as its actions, and the `if`s that decide whether they run.

use std::ops::Range;

use super::instructions::{Act, Check};
use super::mask::Datum;
use crate::agi::controls::words::index::outline::{Groups, Phrase};
use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, word_groups};
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::game::reach::placed_instructions_of;
use crate::agi::state::{flag, var};

/// An offset past any code.
const END: usize = usize::MAX;
const GOTO_SIZE: usize = 3;
/// Deeper `if`s, which only a logic made for the purpose has, are read as if they were side by side.
const DEEPEST: usize = 32;
const MOST_OVERWRITTEN: usize = 64;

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
        let parent = self.open.last().copied();
        let outer = parent.map(|number| &self.program.clauses[number]);
        let clause = Clause {
            parent,
            checks,
            is_else,
            sway: at..at,
            end,
            room: outer.and_then(|outer| outer.room),
            is_reply: outer.is_some_and(|outer| outer.is_reply),
            is_on_entry: outer.is_some_and(|outer| outer.is_on_entry),
        };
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
            Instruction::Then(end) => {
                if let Some(clause) = self.clause() {
                    clause.end = clause.end.min(end);
                }
            }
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
