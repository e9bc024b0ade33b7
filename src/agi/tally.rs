//! Measuring the picker: on a command as it is played, and on a game's own `said` tests.

use crate::agi::controls::words::logics::said_tests;
use crate::agi::controls::words::vocabulary;
use crate::agi::game::Game;
use crate::agi::game::bytecode::Instruction;
use crate::agi::game::opcodes::{ANY_WORD, Action, REST_OF_LINE};
use crate::agi::game::reach::{add_callees, instructions_of};
use crate::agi::input::Input;
use crate::agi::machine::Machine;
use crate::agi::planning::{self, Wording};
use crate::agi::settings::Settings;
use crate::agi::state::{Event, Modal, Phase, key, var};
use crate::engine::Origin;
use crate::engine::input::Buttons;
use crate::engine::lexicon::{Lexicon, WordId};
use crate::flat::Bits;

/// The frames that a room has to set itself up in, and for which it must then take commands.
const PATIENCE: usize = 600;
const STEADY_FRAMES: usize = 20;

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

/// What it takes a person to enter a command with the picker.
pub struct Effort {
    /// From the one that opens it to the one that enters the command.
    pub presses: Vec<Buttons>,
    /// The items on all the pages that had to be read.
    pub items_read: usize,
    /// Each word was among the suggestions.
    pub is_suggested: bool,
}

/// A room is a logic that `new.room` names, or that nothing calls, as for `new.room.v`.
fn rooms(game: &Game) -> Vec<u8> {
    let mut entered = Bits::<32>::default();
    let mut called = Bits::<32>::default();
    for instruction in (0..=u8::MAX).flat_map(|logic| instructions_of(game, logic)) {
        if let Instruction::Action(Action::NewRoom, &[room]) = instruction {
            entered.set(room);
        } else if let Instruction::Action(Action::Call | Action::LoadLogics, &[logic]) = instruction {
            called.set(logic);
        }
    }
    let is_room = |&logic: &u8| entered.get(logic) || !called.get(logic);
    (1..=u8::MAX).filter(|&logic| game.logic(logic).is_some()).filter(is_room).collect()
}

/// Presses buttons on the first pad, with the interpreter standing still. The result is the command that
/// comes of it.
fn perform(machine: &mut Machine, presses: &[Buttons]) -> Vec<u8> {
    let mut input = Input::default();
    for held in presses.iter().flat_map(|&button| [button, Buttons::empty()]) {
        input.pads[0].buttons = held;
        machine.seat().take_input(&input.devices());
    }
    let state = &mut *machine.state;
    let line = state.line.offered.to_vec();
    state.line.offered.clear();
    state.events.clear();
    line
}

fn proven_effort(machine: &mut Machine, line: &[u8], wording: Wording) -> Option<Effort> {
    let plan = planning::command(machine, line, wording)?;
    let is_proven = perform(machine, &plan.presses) == plan.line;
    let is_suggested = !plan.needs_other_tab;
    is_proven.then_some(Effort { presses: plan.presses, items_read: plan.items_read, is_suggested })
}

/// Plans how a person would enter a line, and proves the plan by pressing it on a pad. The game does not
/// run. `None` if the picker cannot enter the line.
pub fn effort(machine: &mut Machine, line: &str) -> Option<Effort> {
    let line: Vec<_> = line.chars().filter_map(|letter| machine.game.charset.encode(letter)).collect();
    proven_effort(machine, &line, Wording::ToTheSameEffect)
}

/// The line of some groups' labels. `None` if no keyboard can give it either.
fn line_of(machine: &mut Machine, groups: &[u16]) -> Option<Vec<u8>> {
    let exact = machine.state.rules.exact();
    let mut live = machine.seat().live;
    let words = live.words();
    let vocabulary = words.vocabulary();
    let mut labels = Vec::new();
    for &number in groups {
        let group = vocabulary.group(number).filter(|_| vocabulary.can_say(number, exact))?;
        labels.push(if labels.is_empty() { group.verb } else { group.noun });
    }
    (!labels.is_empty()).then(|| words.compose(&labels))
}

/// Counts a person's presses for every test of every room, with that room's logic, logic 0 and the
/// logics that they call loaded, and proves each count by pressing it on a pad. The game has not been
/// played, so a word that the player could not know yet is spelt.
pub fn count_presses(game: Game, settings: &Settings) -> Tally {
    let mut tally = Tally::default();
    let mut machine = Machine::new(game, settings);
    machine.state.globals.input_on.set(true);
    // No trial can say what a room would answer before the game has set it up.
    machine.state.cycle.phase = Phase::Input;
    for room in rooms(&machine.game) {
        machine.state.memory[var::ROOM] = room;
        machine.state.loaded.logics.assign([0, room]);
        add_callees(&machine.game, &mut machine.state.loaded.logics);
        let is_literal = |test: &Vec<u16>| !test.contains(&ANY_WORD) && !test.contains(&REST_OF_LINE);
        let tests: Vec<_> = said_tests(&machine.game, room).filter(is_literal).collect();
        for test in tests {
            let Some(line) = line_of(&mut machine, &test) else {
                tally.impossible += 1;
                continue;
            };
            let is_heard =
                vocabulary::parse(&machine.game, machine.state.rules.exact(), &line).as_ref() == Some(&test);
            match proven_effort(&mut machine, &line, Wording::Whole).filter(|_| is_heard) {
                Some(effort) => tally.presses.push(effort.presses.len()),
                None => tally.failed.push((room, test)),
            }
        }
    }
    tally
}

/// Plays with no input but Enter for boxes, until the game has taken commands for a moment.
fn play_until_ready(machine: &mut Machine) -> bool {
    let mut steady = 0;
    for _ in 0..PATIENCE {
        let state = &mut *machine.state;
        if state.dialog.modal != Modal::None {
            state.events.push(Event::key(key::ENTER));
        }
        machine.frame(&Input::default());
        let state = &*machine.state;
        steady += usize::from(state.is_between_cycles() && state.globals.input_on.is_on());
        if steady == STEADY_FRAMES {
            return true;
        }
    }
    false
}

/// Starts a game, sends it to each of its rooms from there, and shows those in which it then takes commands.
/// Nothing has been done to earn them, so this is how they are at the least.
pub fn visit_rooms(machine: &mut Machine, visit: &mut dyn FnMut(&mut Machine)) {
    play_until_ready(machine);
    let mut start = vec![0; machine.state_size()];
    if machine.save_state(&mut start).is_err() {
        return;
    }
    for room in rooms(&machine.game) {
        if said_tests(&machine.game, room).next().is_none()
            || machine.load_state(&start, Origin::Player).is_err()
        {
            continue;
        }
        machine.frame(&Input::default());
        let mut interpreter = machine.interpreter();
        interpreter.ui().accept_input();
        interpreter.jump_to_room(room);
        if play_until_ready(machine) && machine.state.memory[var::ROOM] == room {
            visit(machine);
        }
    }
}

/// Every command that the suggestions lead to now, in the picker's order, as the labels of its words.
pub fn suggested_commands(machine: &mut Machine) -> Vec<Vec<String>> {
    let charset = machine.game.charset;
    let mut live = machine.seat().live;
    let mut words = live.words();
    let mut commands = Vec::new();
    let mut unvisited: Vec<(Vec<WordId>, bool)> = vec![(Vec::new(), false)];
    while let Some((so_far, is_ended)) = unvisited.pop() {
        let next = if is_ended { Vec::new() } else { words.suggestions(&so_far) };
        if next.is_empty() && !so_far.is_empty() {
            commands.push(so_far.iter().map(|&word| charset.chars(words.spelling(word)).collect()).collect());
        }
        let longer = next.iter().rev().map(|it| ([&so_far[..], &[it.word.get()]].concat(), it.ends_command));
        unvisited.extend(longer);
    }
    commands
}
