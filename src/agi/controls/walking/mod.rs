//! Walking: by holding a direction, by tapping it, or to where the player pointed.
//!
//! A box or a new room empties the event queue, so nothing here counts on an event's arrival. It
//! keeps what ego should be doing, and says so when the interpreter is between cycles.

mod holding;
mod pointing;

use zerocopy::FromZeros;

use super::events::send;
use crate::agi::logic::Interpreter;
use crate::agi::state::{Event, EventKind, Modal, Motion, State, Walk, var};
use crate::engine::direction;
use crate::engine::input::Buttons;
pub use pointing::walk_to;

/// With tap to walk, the frames for which what is left of a diagonal must be held to count.
const SETTLE_FRAMES: u8 = 8;

/// The direction that several pads hold between them.
pub fn combined(directions: impl Iterator<Item = u8>) -> u8 {
    let mut across = 0;
    let mut down = 0;
    for (step_across, step_down) in directions.map(direction::step) {
        across += step_across;
        down += step_down;
    }
    direction::of(across, down)
}

/// `held` is the pads' direction, and `repeats` whether it counts as a new press in this frame.
pub fn update(interpreter: &mut Interpreter, held: u8, repeats: bool) {
    let state = &mut *interpreter.state;
    let is_free = state.dialog.modal == Modal::None && state.globals.player_control.is_on();
    let holds_to_walk = !state.rules.habits.tap_to_walk || state.globals.hold_key != 0;
    let is_held = held != direction::NONE;
    let ego_direction = state.memory[var::EGO_DIRECTION];
    let walk = &mut state.controls.walk;
    let held_before = walk.held;
    walk.held = held;
    walk.held_for = if is_held && held == held_before { walk.held_for.saturating_add(1) } else { 0 };
    if walk.goal.set && (is_held || !is_free) {
        walk.forget_goal();
    }
    let resumed = walk.interrupted;
    walk.interrupted = !is_free;
    if !is_free {
        walk.want_nothing();
        walk.tap.zero();
        return;
    }
    if holds_to_walk && is_held && held_before == direction::NONE {
        holding::begin_press(state);
    }
    if holding::take_first_step(interpreter) {
        steer(interpreter.state, true);
        return;
    }

    let walk = &mut interpreter.state.controls.walk;
    if walk.goal.set {
        pointing::approach_goal(interpreter);
    } else if holds_to_walk && is_held {
        // Where the game stops ego itself, perhaps to move a cursor, a held direction repeats as a key does.
        let is_new = held != held_before || resumed || (repeats && ego_direction == direction::NONE);
        holding::go_on(interpreter, is_new);
    } else if walk.steered != direction::NONE {
        walk.want(direction::NONE);
    } else if is_held && !resumed {
        tap(walk, held_before, ego_direction);
    }
    steer(interpreter.state, holds_to_walk);
}

/// Thumbs reach and leave a diagonal one button at a time, so a tap lasts until all are up.
fn tap(walk: &mut Walk, held_before: u8, ego_direction: u8) {
    if held_before == direction::NONE {
        walk.before_tap = ego_direction;
    }
    let has_new_button = !Buttons::towards(held_before).contains(Buttons::towards(walk.held));
    let goes_elsewhere = ego_direction != direction::NONE && ego_direction != walk.held;
    if has_new_button {
        let stops = walk.held == walk.before_tap;
        walk.want(if stops { direction::NONE } else { walk.held });
    } else if walk.held_for == SETTLE_FRAMES && goes_elsewhere {
        walk.want(walk.held);
    }
}

/// Gives ego one direction a cycle.
fn steer(state: &mut State, holds_to_walk: bool) {
    let walk = &state.controls.walk;
    if !walk.due || !state.is_between_cycles() {
        return;
    }
    let way = walk.wanted;
    let stops_when_let_go = holds_to_walk || walk.goal.set;
    let event = Event::new(EventKind::Steer, way);
    match state.events.iter_mut().find(|queued| queued.kind == EventKind::Steer) {
        Some(queued) => *queued = event,
        None => send(state, event),
    }
    let walk = &mut state.controls.walk;
    walk.want_nothing();
    walk.steered = if stops_when_let_go { way } else { direction::NONE };
}

/// A new room has emptied the queue, and the place that was pointed at is gone.
pub fn enter_room(walk: &mut Walk) {
    walk.forget_goal();
    walk.tap.zero();
    walk.interrupted = true;
}

pub fn stop(state: &mut State) {
    let is_moving = state.memory[var::EGO_DIRECTION] != direction::NONE;
    state.controls.walk.forget_goal();
    if is_moving && state.ego().motion == Motion::Normal {
        state.controls.walk.want(direction::NONE);
    }
}
