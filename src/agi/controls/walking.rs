//! Walking: by holding a direction, by tapping it, or to where the player pointed.
//!
//! A box or a new room empties the event queue, so nothing here counts on an event's arrival. It
//! keeps what ego should be doing, and says so when the interpreter is between cycles.

use zerocopy::FromZeros;

use super::send;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::objects::EGO;
use crate::agi::state::{Event, EventKind, Goal, Modal, Motion, State, Walk, var};
use crate::engine::direction;
use crate::engine::input::Buttons;
use crate::engine::input::Devices;
use crate::panels::pad::Press;

/// With tap to walk, the frames for which what is left of a diagonal must be held to count.
const SETTLE_FRAMES: u8 = 8;
/// A click this near an edge of the picture means to leave by it.
const EDGE: i32 = 4;

impl Walk {
    fn want(&mut self, way: u8) {
        (self.wanted, self.due) = (way, true);
    }
}

/// The direction of the pads that are not working a panel or the pointer.
fn held_direction(state: &State, input: &Devices) -> u8 {
    let walkers = (0..2).filter(|&pad| !state.panel_takes(pad) && !state.pad_points()).map(usize::from);
    let steps =
        walkers.map(|pad| direction::step(state.controls.gamepads.pads[pad].direction(&input.pads[pad])));
    let (across, down) = steps.fold((0, 0), |sum, step| (sum.0 + step.0, sum.1 + step.1));
    direction::of(across, down)
}

pub fn update(state: &mut State, input: &Devices, presses: [Press; 2]) {
    let held = held_direction(state, input);
    let free = state.dialog.modal == Modal::None && state.globals.player_control.is_on();
    let holds = !state.rules.habits.tap_to_walk || state.globals.hold_key != 0;
    let (ego_direction, walk) = (state.memory[var::EGO_DIRECTION], &mut state.controls.walk);
    let before = std::mem::replace(&mut walk.held, held);
    walk.held_for =
        if held == before && held != direction::NONE { walk.held_for.saturating_add(1) } else { 0 };
    if held != direction::NONE || !free {
        walk.goal.zero();
    }
    if !free {
        (walk.interrupted, walk.due, walk.wanted) = (true, false, direction::NONE);
        return;
    }

    let resumed = std::mem::take(&mut walk.interrupted);
    if walk.goal.set {
        approach_goal(state);
    } else if holds && held != direction::NONE {
        // Where the game stops ego itself, perhaps to move a cursor, a held direction repeats as a key does.
        let repeats = presses.iter().any(|press| !press.arrows.is_empty());
        if held != before || resumed || repeats && ego_direction == direction::NONE {
            walk.want(held);
        }
    } else if walk.steered != direction::NONE {
        // A tap that is shorter than a cycle still takes its step first.
        if !walk.due {
            walk.want(direction::NONE);
        }
    } else if held != direction::NONE && !resumed {
        tap(walk, before, ego_direction);
    }
    steer(state, holds);
}

/// Thumbs reach and leave a diagonal one button at a time, so a tap lasts until all are up.
fn tap(walk: &mut Walk, before: u8, ego_direction: u8) {
    if before == direction::NONE {
        walk.before_tap = ego_direction;
    }
    if !Buttons::towards(before).contains(Buttons::towards(walk.held)) {
        walk.want(if walk.held == walk.before_tap { direction::NONE } else { walk.held });
    } else if walk.held_for == SETTLE_FRAMES && ![direction::NONE, walk.held].contains(&ego_direction) {
        walk.want(walk.held);
    }
}

/// Gives ego one direction a cycle.
fn steer(state: &mut State, until_released: bool) {
    if !state.controls.walk.due || !state.is_between_cycles() {
        return;
    }
    let walk = &mut state.controls.walk;
    let (way, releases) = (walk.wanted, until_released || walk.goal.set);
    let event = Event::new(EventKind::Steer, way);
    match state.events.iter_mut().find(|queued| queued.kind == EventKind::Steer) {
        Some(queued) if way != direction::NONE || !releases => *queued = event,
        Some(_) => return,
        None => send(state, event),
    }
    let walk = &mut state.controls.walk;
    (walk.wanted, walk.due, walk.steered) = (direction::NONE, false, if releases { way } else { 0 });
}

/// A new room has emptied the queue, and the place that was pointed at is gone.
pub fn enter_room(walk: &mut Walk) {
    walk.goal.zero();
    walk.interrupted = true;
}

pub fn stop(state: &mut State) {
    let moving = state.memory[var::EGO_DIRECTION] != direction::NONE;
    state.controls.walk.goal.zero();
    if moving && state.objects[usize::from(EGO)].motion == Motion::Normal {
        state.controls.walk.want(direction::NONE);
    }
}

/// Sets ego off towards a place in the picture.
pub fn walk_to(state: &mut State, x: i32, y: i32) {
    let beyond = |at: i32, size: usize| match at {
        ..EDGE => -64,
        _ if at >= size as i32 - EDGE => size as i16 + 64,
        _ => at as i16,
    };
    let point = [beyond(x, WIDTH), beyond(y, HEIGHT)].map(Into::into);
    state.controls.walk.goal = Goal { set: true, point, ..Goal::new_zeroed() };
}

/// Steering, unlike `move.obj`, leaves the game free to stop ego or to take it over.
fn approach_goal(state: &mut State) {
    if !state.is_between_cycles() || state.has_queued(EventKind::Steer) {
        return;
    }
    let (ego, walk) = (&state.objects[usize::from(EGO)], &mut state.controls.walk);
    let goal = &mut walk.goal;
    let here = [ego.x, ego.y];
    let started = goal.last != [0; 2];
    goal.stuck =
        if std::mem::replace(&mut goal.last, here) == here { goal.stuck.saturating_add(1) } else { 0 };
    if started && state.memory[var::EGO_DIRECTION] != walk.steered {
        // The game or a key has turned ego.
        walk.steered = direction::NONE;
        return goal.zero();
    }
    let ((x, y), step) = (ego.centre(), i32::from(ego.step_size.max(1)));
    let gap = |to: i16, from: i32| (i32::from(to) - from) / step;
    let (across, down) = (gap(goal.point[0].get(), x), gap(goal.point[1].get(), y));
    // Against a wall, it tries each half of a diagonal before it gives up.
    let way = match goal.stuck / ego.step_time.max(1) {
        0 => direction::of(across, down),
        1 => direction::of(across, 0),
        2 => direction::of(0, down),
        _ => direction::NONE,
    };
    if way == direction::NONE {
        goal.zero();
    }
    walk.want(way);
}
