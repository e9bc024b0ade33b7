//! When to take an undo point: on entering a room and before a command, with the player in control.
//! And going back to one.

use super::live::LiveGame;
use crate::agi::state::{EventKind, FRAMES_PER_TICK, ObjectFlags, State, key, var};
use crate::panels::Panels;

/// For how much longer than a cycle the player must have had control in a new room.
const STEADY_FRAMES: u8 = 6;

/// Whether the next cycle will take a command from the queue.
fn command_is_coming(state: &State) -> bool {
    if !state.globals.input_on.is_on() {
        return false;
    }
    let mut has_text = !state.line.text.is_empty();
    for event in state.events.iter() {
        let key = event.value.get();
        let is_typed = event.kind == EventKind::Key && state.globals.controller_for(key).is_none();
        has_text |= is_typed && key::CHARACTERS.contains(&key);
        if event.kind == EventKind::Command || (is_typed && has_text && key == key::ENTER) {
            return true;
        }
    }
    false
}

/// A new room gives the player control even if it only shows their death. In a game that has an
/// ego, such a room is known by the lack of one.
fn is_worth_going_back_to(state: &mut State) -> bool {
    let ego_shows = state.ego().has(ObjectFlags::SHOWN);
    let has_control = state.player_has_control();
    let arrival = &mut state.controls.arrival;
    arrival.has_ego |= has_control && ego_shows && state.globals.input_on.is_on();
    has_control && (ego_shows || !arrival.has_ego)
}

/// Takes the points that are due.
pub fn keep_points(live: &mut LiveGame, panels: &mut Panels) {
    let state = live.state_mut();
    let entry_due = panels.entry_point_is_due();
    let may_be_due = entry_due || !state.events.is_empty();
    if !may_be_due || !(state.is_between_cycles() || state.is_in_input_box()) {
        return;
    }
    if !is_worth_going_back_to(state) {
        state.controls.arrival.steady = 0;
        return;
    }

    // A room may start its cut scene in its second cycle, so control must outlast that.
    let cycle_frames = state.memory[var::DELAY].saturating_mul(FRAMES_PER_TICK);
    let arrival = &mut state.controls.arrival;
    let has_settled = arrival.steady >= cycle_frames.saturating_add(STEADY_FRAMES);
    arrival.steady = if entry_due && !has_settled { arrival.steady + 1 } else { 0 };
    if entry_due && has_settled {
        panels.keep_entry_point(live);
    }
    if command_is_coming(live.state()) {
        panels.keep_point_before_command(live);
    }
}

/// Restores a save that the game has not asked for, with ego standing still. False if it cannot.
pub fn restore_moment(live: &mut LiveGame, save: &[u8]) -> bool {
    if live.interpreter.restore(save).is_err() {
        return false;
    }
    live.interpreter.stand_still();
    let state = live.state_mut();
    state.events.clear();
    state.line.offered.clear();
    true
}
