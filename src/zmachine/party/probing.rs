//! Trials that all start from a story's first prompt, and share one budget.

use crate::zmachine::bearings::Bearings;
use crate::zmachine::trial;
use crate::zmachine::vm::console::Silence;
use crate::zmachine::vm::{Abilities, Vm};
use crate::zmachine::words::directions::WAYS;
use crate::zmachine::words::vocabulary::Vocabulary;

/// Of instructions: about a fifth of a second. Inform 7's largest stories need more, and are not shared.
const BUDGET: i32 = 40_000_000;
/// For the questions with which stories open.
const OPENING_ANSWERS: [&str; 5] = ["no", "look", "yes", "wait", "wait"];

pub struct Prober<'a> {
    pub vocabulary: &'a Vocabulary,
    /// At the first prompt from which the player can walk.
    pub start: Vm,
    /// As the last trial left it.
    pub tried: Vm,
    pub budget: i32,
}

/// A command that takes the player from the first room to another.
pub struct FirstMove {
    pub command: &'static str,
    pub bearings: Bearings,
}

impl<'a> Prober<'a> {
    /// `None` if no move can be found.
    pub fn open(vm: &Vm, vocabulary: &'a Vocabulary) -> Option<(Self, FirstMove)> {
        let fresh = || Vm::new(vm.file.clone(), Abilities::PLAIN, 0);
        let mut prober = Self { vocabulary, start: fresh(), tried: fresh(), budget: BUDGET };
        trial::finish(&mut prober.start, &mut prober.budget)?;
        for answer in OPENING_ANSWERS {
            if let Some(first_move) = prober.find_move() {
                return Some((prober, first_move));
            }
            trial::say(&mut prober.start, answer, &mut prober.budget)?;
        }
        None
    }

    fn find_move(&mut self) -> Option<FirstMove> {
        WAYS.into_iter().find_map(|way| {
            let command = self.vocabulary.directions.command(way);
            self.try_command(command)?;
            Some(FirstMove { command, bearings: Bearings::find(&self.start.memory, &self.tried.memory)? })
        })
    }

    /// Goes back to the start.
    pub fn rewind(&mut self) {
        self.tried.copy_from(&self.start);
    }

    /// From where the last trial ended.
    pub fn say(&mut self, command: &str) -> Option<String> {
        trial::say(&mut self.tried, command, &mut self.budget)
    }

    pub fn try_command(&mut self, command: &str) -> Option<String> {
        self.rewind();
        self.say(command)
    }

    /// Gives a command from the start, and looks at the machine after each jump, call and return until `find` has something.
    pub fn step_through<T>(&mut self, command: &str, mut find: impl FnMut(&Vm) -> Option<T>) -> Option<T> {
        const MOST_STEPS: usize = 100_000;
        self.rewind();
        self.tried.give_line(command);
        let mut follower = trial::Follower::default();
        for _ in 0..MOST_STEPS {
            if follower.follow(&mut self.tried, &mut 1, &mut Silence) != trial::Outcome::Unfinished {
                break;
            }
            if let Some(found) = find(&self.tried) {
                return Some(found);
            }
        }
        None
    }
}
