//! The edges of the picture that lead somewhere, read from the tests of the room's logics.
//!
//! This is a guess. An edge leads somewhere if a test for it changes the room or the picture, or sets a flag or
//! a variable on which a change of room depends. Conditions are taken to hold, but for the room's number.

use super::point::RoutePoint;
use super::reach::Places;
use super::walker::{Caution, Walker};
use crate::agi::game::Game;
use crate::agi::game::bytecode::Instruction;
use crate::agi::game::opcodes::{Action, Test};
use crate::agi::game::reach::{LogicList, placed_instructions_of};
use crate::agi::state::{State, flag, var};
use crate::engine::way::{Way, Ways};
use crate::flat::{Bits, List, U16, U32, flat};

/// By their numbers in the edge variable, from 1.
pub const EDGES: [Way; 4] = [Way::North, Way::East, Way::South, Way::West];
const EVERY_EDGE: u8 = 0b1111;
/// These keep the time that any game can cost within a frame.
const MAX_INSTRUCTIONS: usize = 20_000;
const MAX_DEPTH: usize = 16;
const MAX_TESTED: usize = 4;
/// Variables and flags are counted together, with the flags from here.
const FIRST_FLAG: u16 = 256;

type Cells = Bits<64>;

flat! {
    /// The body of an `if`, with what it and the `if`s around it ask for.
    struct Branch {
        end: U32,
        /// A bit for each of [`EDGES`] at which it runs. None for one that does not ask.
        edges: u8,
        /// It needs a command, or another room.
        is_shut: bool,
        /// The game's own flags and variables that its tests read.
        tested: List<U16, MAX_TESTED>,
    }
}

struct EdgeReader<'a> {
    game: &'a Game,
    state: &'a State,
    /// Those to read, and by their numbers the edges at which they are called.
    logics: LogicList,
    called_at: [u8; 256],
    /// The first stands for the whole logic.
    branches: List<Branch, MAX_DEPTH>,
    opening: Branch,
    is_negated: bool,
    is_alternative: bool,
    leading: u8,
    /// What each edge sets, and what changes of room depend on.
    written: [Cells; EDGES.len()],
    gates: Cells,
}

/// The edges that ego can walk to, and that lead somewhere.
pub fn open_edges(game: &Game, state: &State) -> Ways {
    let leading = leading_edges(game, state);
    let mut open = Ways::default();
    if leading == open {
        return open;
    }
    let walker = Walker::new(game, state, Caution::Wary);
    let reached = Places::open_to(state, &walker).joined_to(RoutePoint::of(walker.ego));
    for edge in leading.iter().filter(|&edge| reached.along(edge, &walker).next().is_some()) {
        open.add(edge);
    }
    open
}

pub fn leading_edges(game: &Game, state: &State) -> Ways {
    let mut reader = EdgeReader {
        game,
        state,
        logics: LogicList::new(),
        called_at: [0; 256],
        branches: List::new(),
        opening: Branch::new(0),
        is_negated: false,
        is_alternative: false,
        leading: 0,
        written: Default::default(),
        gates: Cells::default(),
    };
    // The room's own logics were loaded last.
    reader.logics.extend(state.loaded.logics.iter().rev().copied());
    reader.read_logics();
    let mut ways = Ways::default();
    for (bit, edge) in EDGES.into_iter().enumerate() {
        if reader.leading >> bit & 1 != 0 || !reader.written[bit].intersection(&reader.gates).is_empty() {
            ways.add(edge);
        }
    }
    ways
}

impl Branch {
    fn new(edges: u8) -> Self {
        Self { end: U32::MAX_VALUE, edges, is_shut: false, tested: List::new() }
    }
}

impl EdgeReader<'_> {
    fn read_logics(&mut self) {
        let mut budget = MAX_INSTRUCTIONS;
        let mut next = 0;
        while let Some(&logic) = self.logics.get(next) {
            next += 1;
            self.branches.assign([Branch::new(self.called_at[usize::from(logic)])]);
            for (at, instruction) in placed_instructions_of(self.game, logic).take(budget) {
                budget -= 1;
                while self.branches.last().is_some_and(|branch| branch.end.get() <= at as u32) {
                    self.branches.pop();
                }
                self.read(instruction);
            }
        }
    }

    fn read(&mut self, instruction: Instruction) {
        match instruction {
            Instruction::If => {
                self.opening = Branch::new(0);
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

    fn read_test(&mut self, test: Test, operands: &[u8]) {
        let holds_for = |value: u8, number: u8| match test {
            Test::LessN => value < number,
            Test::GreaterN => value > number,
            _ => value == number,
        } != self.is_negated;
        let opening = &mut self.opening;
        match (test, operands) {
            (Test::Said | Test::Controller | Test::HaveKey, _) | (Test::IsSet, [flag::NEW_ROOM]) => {
                opening.is_shut |= !self.is_negated && !self.is_alternative;
            }
            (Test::EqualN | Test::LessN | Test::GreaterN, &[var::ROOM, room]) => {
                opening.is_shut |= !holds_for(self.state.memory[var::ROOM], room) && !self.is_alternative;
            }
            (Test::EqualN | Test::LessN | Test::GreaterN, &[var::EGO_EDGE, number])
                if !holds_for(0, number) =>
            {
                for bit in (0..EDGES.len() as u8).filter(|bit| holds_for(bit + 1, number)) {
                    opening.edges |= 1 << bit;
                }
            }
            (Test::EqualN | Test::GreaterN, &[number, _]) if number > var::MONITOR => {
                opening.tested.push(u16::from(number).into());
            }
            (Test::IsSet, &[number]) if number > flag::RESTART_UNASKED && !self.is_negated => {
                opening.tested.push((FIRST_FLAG + u16::from(number)).into());
            }
            _ => {}
        }
    }

    fn open_branch(&mut self, end: usize) {
        let mut branch = Branch { end: (end as u32).into(), ..self.opening };
        if let Some(outer) = self.branches.last() {
            branch.is_shut |= outer.is_shut;
            if branch.edges == 0 {
                branch.edges = outer.edges;
            }
        }
        self.branches.push(branch);
    }

    fn read_action(&mut self, action: Action, operands: &[u8]) {
        let Some(edges) = self.branches.last().filter(|it| !it.is_shut).map(|it| it.edges & EVERY_EDGE)
        else {
            return;
        };
        match (action, operands) {
            (Action::NewRoom, &[room]) if self.game.logic(room).is_some() => self.leave(edges),
            (Action::NewRoomV, &[number]) => {
                self.gates.set(number);
                // A game that keeps each room's neighbours in variables has zero for none.
                if self.state.memory[number] != 0 {
                    self.leave(edges);
                }
            }
            (Action::DrawPic, _) => self.leading |= edges,
            (Action::Call, &[logic]) if !self.logics.contains(&logic) => {
                self.logics.push(logic);
                self.called_at[usize::from(logic)] = edges;
            }
            (Action::AssignN, &[_, 0]) => {}
            (Action::AssignN | Action::AssignV | Action::AddN | Action::SubN, &[number, _])
            | (Action::Increment | Action::Decrement, &[number]) => self.write(edges, number.into()),
            (
                Action::Set | Action::MoveObj | Action::MoveObjV | Action::EndOfLoop | Action::Sound,
                &[.., number],
            ) => {
                self.write(edges, FIRST_FLAG + u16::from(number));
            }
            _ => {}
        }
    }

    #[inline(never)]
    fn leave(&mut self, edges: u8) {
        self.leading |= edges;
        for branch in self.branches.iter().filter(|_| edges == 0) {
            for &cell in branch.tested.iter() {
                self.gates.set(cell);
            }
        }
    }

    #[inline(never)]
    fn write(&mut self, edges: u8, cell: u16) {
        for (bit, written) in self.written.iter_mut().enumerate() {
            if edges >> bit & 1 != 0 {
                written.set(cell);
            }
        }
    }
}
