//! Walking while a direction is held: one step for a tap, and sliding along walls.

use zerocopy::FromZeros;

use crate::agi::logic::Interpreter;
use crate::agi::objects::Ahead;
use crate::agi::state::{EventKind, FRAMES_PER_TICK, State, var};
use crate::engine::direction;
use crate::engine::input::Buttons;

/// The longest press that is sure to be one step: a tenth of a second, and a frame to spare.
const TAP_FRAMES: u8 = 7;

/// A direction has been pressed, with none held before it.
pub fn begin_press(state: &mut State) {
    let is_moving = state.memory[var::EGO_DIRECTION] != direction::NONE;
    let walk = &mut state.controls.walk;
    walk.tap.zero();
    walk.tap.direction = walk.held;
    if is_moving {
        walk.want(direction::NONE);
    }
}

/// Gives a press its first step: when it is let go, or else just so late that the second step falls
/// after the longest tap. Ego then never has to pause between the two. False once the press is past that.
pub fn take_first_step(interpreter: &mut Interpreter) -> bool {
    let state = &mut *interpreter.state;
    let lead = frames_between_steps(state);
    let can_step = state.is_between_cycles() && state.ego_steps_next();
    let is_queued = state.has_queued(EventKind::Steer);
    let walk = &mut state.controls.walk;
    let is_held = walk.held != direction::NONE;
    let before = walk.tap;
    if before.direction == direction::NONE {
        return false;
    }
    walk.tap.frames = before.frames.saturating_add(1);
    if before.is_sent && !is_queued {
        let may_be_tap = is_held && before.frames < TAP_FRAMES;
        if !may_be_tap {
            walk.tap.zero();
            if is_held && walk.held != before.direction {
                walk.want(walk.held);
            }
        }
        return may_be_tap;
    }

    // Thumbs reach and leave a diagonal one button at a time.
    let has_new_button = !Buttons::towards(before.direction).contains(Buttons::towards(walk.held));
    if has_new_button || (is_held && before.frames >= TAP_FRAMES) {
        walk.tap.direction = walk.held;
    }
    let pressed = walk.tap.direction;
    let is_time = !is_held || u32::from(before.frames) + lead >= TAP_FRAMES.into();
    if is_time && can_step && (!before.is_sent || pressed != before.direction) {
        walk.tap.is_sent = true;
        let way = along_walls(interpreter, pressed);
        interpreter.state.controls.walk.want(way);
    }
    true
}

/// At the least.
fn frames_between_steps(state: &State) -> u32 {
    let frames_a_cycle = u32::from(FRAMES_PER_TICK) * u32::from(state.memory[var::DELAY]);
    frames_a_cycle.max(1) * u32::from(state.ego().step_time.max(1))
}

/// Keeps ego going in the direction that is held. `is_new` if that is to be said again in any case.
pub fn go_on(interpreter: &mut Interpreter, is_new: bool) {
    let state = &*interpreter.state;
    let walk = &state.controls.walk;
    let held = walk.held;
    let steered = walk.steered;
    // Where the game has stopped or turned ego, a wall is no reason to overrule it.
    let obeys = steered != direction::NONE && state.memory[var::EGO_DIRECTION] == steered;
    let is_due = is_new || walk.due;
    if is_due || (obeys && state.is_between_cycles()) {
        let way = along_walls(interpreter, held);
        if is_due || way != steered {
            interpreter.state.controls.walk.want(way);
        }
    }
}

/// The direction itself or, for a diagonal that is barred, the half of it that is not.
fn along_walls(interpreter: &mut Interpreter, way: u8) -> u8 {
    if !direction::is_diagonal(way) || !interpreter.state.ego_walks() {
        return way;
    }
    let walk = &interpreter.state.controls.walk;
    let confinement = walk.confinement();
    let (across, down) = direction::step(way);
    let mut halves = [direction::of(across, 0), direction::of(0, down)];
    if halves[1] == walk.steered {
        halves.reverse();
    }
    let stage = interpreter.stage();
    let is_clear = |&way: &u8| stage.ahead_of_ego(way, confinement) == Ahead::Clear;
    [way, halves[0], halves[1]].into_iter().find(is_clear).unwrap_or(way)
}
