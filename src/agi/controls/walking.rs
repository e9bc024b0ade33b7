//! Walking: by holding a direction, by tapping it, or to where the player pointed.
//!
//! A box or a new room empties the event queue, so nothing here counts on an event's arrival. It
//! keeps what ego should be doing, and says so when the interpreter is between cycles.

use zerocopy::FromZeros;

use super::events::send;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::logic::Interpreter;
use crate::agi::state::{Event, EventKind, Goal, Modal, Motion, State, Walk, var};
use crate::engine::direction;
use crate::engine::input::Buttons;

/// With tap to walk, the frames for which what is left of a diagonal must be held to count.
const SETTLE_FRAMES: u8 = 8;
/// A click this near an edge of the picture means to leave by it.
const EDGE: i32 = 4;
/// How far beyond that edge ego then aims.
const BEYOND_EDGE: i16 = 64;

impl Walk {
    fn want(&mut self, way: u8) {
        self.wanted = way;
        self.due = true;
    }

    fn want_nothing(&mut self) {
        self.wanted = direction::NONE;
        self.due = false;
    }
}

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
    if is_held || !is_free {
        walk.goal.zero();
    }
    let resumed = walk.interrupted;
    walk.interrupted = !is_free;
    if !is_free {
        walk.want_nothing();
        return;
    }

    if walk.goal.set {
        approach_goal(state);
    } else if holds_to_walk && is_held {
        // Where the game stops ego itself, perhaps to move a cursor, a held direction repeats as a key does.
        if held != held_before || resumed || (repeats && ego_direction == direction::NONE) {
            walk.want(held);
        }
    } else if walk.steered != direction::NONE {
        // A tap that is shorter than a cycle still takes its step first.
        if !walk.due {
            walk.want(direction::NONE);
        }
    } else if is_held && !resumed {
        tap(walk, held_before, ego_direction);
    }
    steer(state, holds_to_walk);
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
        // The step that is queued comes first, and the stop in the cycle after it.
        Some(_) if way == direction::NONE && stops_when_let_go => return,
        Some(queued) => *queued = event,
        None => send(state, event),
    }
    let walk = &mut state.controls.walk;
    walk.want_nothing();
    walk.steered = if stops_when_let_go { way } else { direction::NONE };
}

/// A new room has emptied the queue, and the place that was pointed at is gone.
pub fn enter_room(walk: &mut Walk) {
    walk.goal.zero();
    walk.interrupted = true;
}

pub fn stop(state: &mut State) {
    let is_moving = state.memory[var::EGO_DIRECTION] != direction::NONE;
    state.controls.walk.goal.zero();
    if is_moving && state.ego().motion == Motion::Normal {
        state.controls.walk.want(direction::NONE);
    }
}

/// Sets ego off towards a place in the picture.
pub fn walk_to(interpreter: &mut Interpreter, x: i32, y: i32) {
    let aim = |at: i32, size: usize| match at {
        ..EDGE => -BEYOND_EDGE,
        _ if at >= size as i32 - EDGE => size as i16 + BEYOND_EDGE,
        _ => at as i16,
    };
    let point = [aim(x, WIDTH).into(), aim(y, HEIGHT).into()];
    interpreter.state.controls.walk.goal = Goal { set: true, point, ..Goal::new_zeroed() };
}

/// Steering, unlike `move.obj`, leaves the game free to stop ego or to take it over.
fn approach_goal(state: &mut State) {
    if !state.is_between_cycles() || state.has_queued(EventKind::Steer) {
        return;
    }
    let ego = *state.ego();
    let walk = &mut state.controls.walk;
    let goal = &mut walk.goal;
    let here = [ego.x, ego.y];
    let has_started = goal.last != [0, 0];
    goal.stuck = if goal.last == here { goal.stuck.saturating_add(1) } else { 0 };
    goal.last = here;
    if has_started && state.memory[var::EGO_DIRECTION] != walk.steered {
        // The game or a key has turned ego.
        walk.steered = direction::NONE;
        goal.zero();
        return;
    }

    let (x, y) = ego.centre();
    let [goal_x, goal_y] = goal.point.map(i32::from);
    let step_size = i32::from(ego.step_size.max(1));
    let steps_across = (goal_x - x) / step_size;
    let steps_down = (goal_y - y) / step_size;
    // Against a wall, it tries each half of a diagonal before it gives up.
    let failed_steps = goal.stuck / ego.step_time.max(1);
    let way = match failed_steps {
        0 => direction::of(steps_across, steps_down),
        1 => direction::of(steps_across, 0),
        2 => direction::of(0, steps_down),
        _ => direction::NONE,
    };
    if way == direction::NONE {
        goal.zero();
    }
    walk.want(way);
}
