//! Measuring the picker on a game's own `said` tests.

use crate::agi::controls::picker::phrases::{Logics, add_callees, said_tests};
use crate::agi::controls::picker::vocabulary;
use crate::agi::game::Game;
use crate::agi::game::bytecode::{Instruction, instructions};
use crate::agi::game::opcodes::{ANY_WORD, Action, REST_OF_LINE};
use crate::agi::input::Input;
use crate::agi::machine::Machine;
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
    let (mut entered, mut called) = ([false; 256], [false; 256]);
    for logic in (0..=255).filter_map(|number| game.logic(number)) {
        for (_, instruction) in instructions(logic.code(), game.dialect(game.version())) {
            match instruction {
                Instruction::Action(Action::NewRoom, &[room]) => entered[usize::from(room)] = true,
                Instruction::Action(Action::Call | Action::LoadLogics, &[it]) => {
                    called[usize::from(it)] = true
                }
                _ => {}
            }
        }
    }
    let is_room = |&logic: &u8| entered[usize::from(logic)] || !called[usize::from(logic)];
    (1..=255).filter(|&logic| game.logic(logic).is_some()).filter(is_room).collect()
}

/// Presses buttons on the first pad, with the interpreter standing still. The result is the word
/// groups of the command that comes of it.
fn perform(machine: &mut Machine, presses: &[Buttons]) -> Option<Vec<u16>> {
    let ((mut interpreter, aids), mut input) = (machine.parts(), Input::default());
    for held in presses.iter().flat_map(|&button| [button, Buttons::empty()]) {
        input.pads[0].buttons = held;
        aids.take_input(&mut interpreter, &input.devices());
    }
    let state = interpreter.state;
    let groups = vocabulary::parse(interpreter.game, state.rules.exact(), &state.line.offered);
    state.line.offered.clear();
    state.events.clear();
    groups
}

/// Plans the fewest presses for every test of every room, with that room's logic, logic 0 and the
/// logics that they call loaded, and proves each plan by pressing it on a pad.
pub fn count_presses(game: Game, settings: &Settings) -> Tally {
    let (rooms, mut tally) = (rooms(&game), Tally::default());
    let mut machine = Machine::new(game, settings);
    machine.state.globals.input_on.set(true);
    for room in rooms {
        let mut loaded = Logics::new();
        loaded.extend([0, room]);
        add_callees(&machine.game, &mut loaded);
        (machine.state.loaded.logics, machine.state.memory[var::ROOM]) = (loaded, room);
        let literal = |test: &Vec<u16>| !test.contains(&ANY_WORD) && !test.contains(&REST_OF_LINE);
        for test in said_tests(&machine.game, room).filter(literal).collect::<Vec<_>>() {
            let Machine { game, state, aids, .. } = &mut machine;
            let vocabulary = aids.lexicon.look(game, state).0.vocabulary;
            if test.is_empty() || !test.iter().all(|&group| vocabulary.can_say(group)) {
                tally.impossible += 1;
                continue;
            }
            match aids.lexicon.plan(game, state, &test) {
                Some(plan) if perform(&mut machine, &plan).as_ref() == Some(&test) => {
                    tally.presses.push(plan.len())
                }
                _ => tally.failed.push((room, test)),
            }
        }
    }
    tally
}
