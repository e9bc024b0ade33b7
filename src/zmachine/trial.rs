//! Trying commands on a copy of the machine, to see what the story prints and what changes.

use crate::zmachine::vm::console::{Console, ScreenCommand, Silence};
use crate::zmachine::vm::{Saving, Vm, Wait};

/// A story that wants more keys than this before a line is a game of keys.
const MOST_KEYS: u8 = 24;
const LONGEST_TEXT: usize = 8192;
/// What answering a request counts for in a budget of instructions.
const WORK_OF_ANSWER: i32 = 64;

/// What the main window is given.
#[derive(Default)]
pub struct Notes {
    pub text: String,
    is_in_upper: bool,
}

/// Stands in for the player between one prompt and the next.
#[derive(Default)]
pub struct Follower {
    keys: u8,
}

/// How far a trial has come.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    /// The story wants another line.
    Prompt,
    /// It has ended, or will take no line.
    Dead,
    Unfinished,
}

impl Console for Notes {
    fn print(&mut self, character: char) {
        if !self.is_in_upper && self.text.len() < LONGEST_TEXT {
            self.text.push(character);
        }
    }

    fn command(&mut self, command: ScreenCommand) {
        if let ScreenCommand::Select { upper } = command {
            self.is_in_upper = upper;
        }
    }
}

impl Follower {
    /// Runs towards the next prompt. Any key is a space, and nothing is saved or restored.
    pub fn follow(&mut self, vm: &mut Vm, budget: &mut i32, console: &mut dyn Console) -> Outcome {
        loop {
            match vm.wait() {
                Wait::Line => return Outcome::Prompt,
                _ if *budget <= 0 => return Outcome::Unfinished,
                Wait::Nothing => {
                    vm.run(budget, console);
                    continue;
                }
                Wait::Key if self.keys < MOST_KEYS => {
                    self.keys += 1;
                    vm.give_key(b' ');
                }
                Wait::SaveUndo => vm.finish_saving(Saving::Saved),
                Wait::Save | Wait::Restore | Wait::SaveTable | Wait::RestoreTable | Wait::RestoreUndo => {
                    vm.finish_saving(Saving::Failed);
                }
                Wait::Key | Wait::Restart | Wait::Quit | Wait::Fault | Wait::Returned => {
                    return Outcome::Dead;
                }
            }
            *budget -= WORK_OF_ANSWER;
        }
    }
}

/// What the story prints up to its next prompt. `None` if it does not get there within the budget.
pub fn finish(vm: &mut Vm, budget: &mut i32) -> Option<String> {
    let mut notes = Notes::default();
    (Follower::default().follow(vm, budget, &mut notes) == Outcome::Prompt).then_some(notes.text)
}

/// The same for a command, to a machine that waits for one.
pub fn say(vm: &mut Vm, command: &str, budget: &mut i32) -> Option<String> {
    if vm.wait() != Wait::Line {
        return None;
    }
    vm.give_line(command);
    finish(vm, budget)
}

/// Calls a routine of a machine that waits for input. `None`, with the machine waiting as it was, if the
/// routine does not soon return.
pub fn call(vm: &mut Vm, routine: u16, argument: u16) -> Option<u16> {
    const BUDGET: i32 = 20_000;
    let position = vm.registers.position;
    let stack = vm.used_stack().to_vec();
    vm.interrupt(routine, [argument]);
    vm.run(&mut { BUDGET }, &mut Silence);
    let result = (vm.wait() == Wait::Returned).then(|| vm.end_interrupt());
    vm.set_position(position, &stack);
    result
}
