//! Measuring the picker on a game's own `said` tests.

use std::collections::BTreeSet;

use crate::agi::controls::words::logics::said_tests;
use crate::agi::controls::words::vocabulary;
use crate::agi::game::Game;
use crate::agi::game::bytecode::Instruction;
use crate::agi::game::opcodes::{ANY_WORD, Action, REST_OF_LINE};
use crate::agi::game::reach::{add_callees, instructions_of};
use crate::agi::input::Input;
use crate::agi::machine::Machine;
use crate::agi::planning;
use crate::agi::settings::Settings;
use crate::agi::state::var;
use crate::engine::input::Buttons;

/// What became of a game's `said` tests that have no wildcard.
#[derive(Default)]
pub struct Tally {
    /// For each one that was entered, the presses that it took.
    pub presses: Vec<usize>,
    /// How many name a group that no word leads to, so that no keyboard can pass them either.
    pub impossible: usize,
    /// The room and the word groups of each that the picker could not enter.
    pub failed: Vec<(u8, Vec<u16>)>,
}

/// A room is a logic that `new.room` names, or that nothing calls, as for `new.room.v`.
fn rooms(game: &Game) -> Vec<u8> {
    let mut entered = BTreeSet::new();
    let mut called = BTreeSet::new();
    for instruction in (0..=u8::MAX).flat_map(|logic| instructions_of(game, logic)) {
        if let Instruction::Action(Action::NewRoom, &[room]) = instruction {
            entered.insert(room);
        } else if let Instruction::Action(Action::Call | Action::LoadLogics, &[logic]) = instruction {
            called.insert(logic);
        }
    }
    let is_room = |logic: &u8| entered.contains(logic) || !called.contains(logic);
    (1..=u8::MAX).filter(|&logic| game.logic(logic).is_some()).filter(is_room).collect()
}

/// Presses buttons on the first pad, with the interpreter standing still. The result is the word
/// groups of the command that comes of it.
fn perform(machine: &mut Machine, presses: &[Buttons]) -> Option<Vec<u16>> {
    let mut input = Input::default();
    for held in presses.iter().flat_map(|&button| [button, Buttons::empty()]) {
        input.pads[0].buttons = held;
        machine.seat().take_input(&input.devices());
    }
    let state = &mut *machine.state;
    let groups = vocabulary::parse(&machine.game, state.rules.exact(), &state.line.offered);
    state.line.offered.clear();
    state.events.clear();
    groups
}

fn can_be_typed(machine: &mut Machine, groups: &[u16]) -> bool {
    let mut seat = machine.seat();
    let vocabulary = seat.live.words().vocabulary;
    !groups.is_empty() && groups.iter().all(|&group| vocabulary.can_say(group))
}

/// Plans the fewest presses for every test of every room, with that room's logic, logic 0 and the
/// logics that they call loaded, and proves each plan by pressing it on a pad.
pub fn count_presses(game: Game, settings: &Settings) -> Tally {
    let mut tally = Tally::default();
    let mut machine = Machine::new(game, settings);
    machine.state.globals.input_on.set(true);
    for room in rooms(&machine.game) {
        machine.state.memory[var::ROOM] = room;
        machine.state.loaded.logics.assign([0, room]);
        add_callees(&machine.game, &mut machine.state.loaded.logics);
        let is_literal = |test: &Vec<u16>| !test.contains(&ANY_WORD) && !test.contains(&REST_OF_LINE);
        let tests: Vec<_> = said_tests(&machine.game, room).filter(is_literal).collect();
        for test in tests {
            if !can_be_typed(&mut machine, &test) {
                tally.impossible += 1;
            } else if let Some(plan) = planning::command_of_groups(&mut machine, &test)
                && perform(&mut machine, &plan).as_ref() == Some(&test)
            {
                tally.presses.push(plan.len());
            } else {
                tally.failed.push((room, test));
            }
        }
    }
    tally
}
