//! When to make an autosave: on entering a room and every few minutes, with the player in control.
//!
//! A game does not say that its hero has died. It takes away control, ego, the input line or its Save
//! command, so an autosave waits until the player has had all of those for a while, and is withdrawn
//! if one of them goes soon afterwards.

use zerocopy::FromZeros;

use super::keyboard::scan;
use crate::agi::game::{Extensions, Game};
use crate::agi::logic::Interpreter;
use crate::agi::state::{
    Autosaving, EventKind, FRAMES_PER_TICK, MenuItem, Motion, ObjectFlags, State, flag, var,
};
use crate::engine::input::PointerButton;
use crate::store::kept::KeptName;

const FRAMES_BETWEEN: u32 = 3 * 60 * 60;
/// For how much longer than a cycle the player must have had control.
const STEADY_FRAMES: u8 = 30;
/// For how long they must then keep it.
const TRIAL_FRAMES: u16 = 5 * 60;
/// F5, in nearly every game.
const SAVE_KEY: u16 = u16::from_le_bytes([0, scan::F1 + 4]);
const SAVE_LABEL: &[u8] = b"save";

/// Whether the game's menu has a Save command that is turned off, as it is after a death.
fn forbids_saving(game: &Game, state: &State) -> bool {
    let saves = |item: &MenuItem| {
        let start = item.label.text(game).trim_ascii_start().get(..SAVE_LABEL.len());
        state.globals.controller_for(SAVE_KEY) == Some(item.controller)
            || start.is_some_and(|start| start.eq_ignore_ascii_case(SAVE_LABEL))
    };
    state.menus.items.iter().any(|item| !item.enabled && saves(item))
}

/// Whether this is play, and not a title, a cut scene or a death.
pub fn is_in_play(game: &Game, state: &State) -> bool {
    let ego = state.ego();
    let ego_shows = ego.has(ObjectFlags::SHOWN);
    let walks_to_click = state.rules.has(Extensions::MOUSE) && ego_shows && ego.motion == Motion::MoveTo;
    let is_heeded = state.globals.input_on.is_on() || state.autosaving.has_steered;
    // A title may take commands too, but gets none.
    let needs_no_ego =
        !state.controls.arrival.has_ego && (!game.survey.draws_ego || state.autosaving.has_typed);
    (state.player_has_control() || walks_to_click)
        && is_heeded
        && (ego_shows || needs_no_ego)
        && !forbids_saving(game, state)
}

fn follow_player(state: &mut State) {
    let clicks = state.controls.mouse.button != PointerButton::None;
    let steers = state.has_queued(EventKind::Direction)
        || state.has_queued(EventKind::Steer)
        || (clicks && state.rules.has(Extensions::MOUSE));
    let room = state.memory[var::ROOM];
    let autosaving = &mut state.autosaving;
    autosaving.has_acted |= clicks || !state.events.is_empty();
    autosaving.has_steered = !state.globals.input_on.is_on() && (autosaving.has_steered || steers);
    autosaving.has_typed |= state.memory.flags.get(flag::LINE_ENTERED);
    if autosaving.room != room {
        autosaving.has_typed = false;
        autosaving.room = room;
        autosaving.entry_due = true;
        autosaving.steady = 0;
        autosaving.has_steered &= state.rules.has(Extensions::MOUSE);
    }
}

/// As the game starts.
pub fn begin(interpreter: &mut Interpreter) {
    let can_continue = interpreter.slots.catalogue().autosaves().next().is_some();
    interpreter.state.autosaving = Autosaving { entry_due: true, can_continue, ..Autosaving::new_zeroed() };
}

/// What has just been restored needs no autosave.
pub fn note_restore(state: &mut State) {
    let room = state.memory[var::ROOM];
    state.autosaving = Autosaving { room, counted_from: state.cycle.frame, ..Autosaving::new_zeroed() };
}

/// Makes the autosave that is due, or withdraws the latest.
pub fn keep(interpreter: &mut Interpreter) {
    let state = &mut *interpreter.state;
    follow_player(state);
    let Autosaving { entry_due, counted_from, trial_left, can_continue, has_acted, .. } = state.autosaving;
    let is_time = state.cycle.frame.get().wrapping_sub(counted_from.get()) >= FRAMES_BETWEEN;
    // A game that is only started and left must not push out the autosaves of the last run.
    let is_due = entry_due || (is_time && (has_acted || !can_continue));
    if (!is_due && trial_left == 0) || !state.is_between_cycles() {
        return;
    }
    if !is_in_play(interpreter.game, state) {
        state.autosaving.steady = 0;
        withdraw_if_on_trial(interpreter);
        return;
    }

    let cycle_frames = state.memory[var::DELAY].saturating_mul(FRAMES_PER_TICK);
    let has_commanded_ego = state.ego().has(ObjectFlags::SHOWN) && state.globals.input_on.is_on();
    state.controls.arrival.has_ego |= has_commanded_ego;
    let autosaving = &mut state.autosaving;
    autosaving.trial_left.set(trial_left.get().saturating_sub(1));
    if is_due && autosaving.steady < cycle_frames.saturating_add(STEADY_FRAMES) {
        autosaving.steady += 1;
    } else if is_due && entry_due && can_continue && !autosaving.has_arrived {
        autosaving.has_arrived = true;
        autosaving.entry_due = false;
        autosaving.has_acted = false;
    } else if is_due {
        save(interpreter);
    }
}

fn latest(interpreter: &Interpreter) -> Option<KeptName> {
    let catalogue = interpreter.slots.catalogue();
    let sequence = interpreter.state.autosaving.latest.get();
    catalogue
        .autosaves()
        .find(|kept| kept.sequence == sequence && catalogue.is_own(kept.name))
        .map(|kept| kept.name)
}

fn save(interpreter: &mut Interpreter) {
    let before = interpreter.state.autosaving;
    // While nobody plays, one autosave follows the clock, and the two before it stay.
    let is_idle = !before.entry_due && before.latest_was_timed && !before.has_acted;
    let replaced = latest(interpreter).filter(|_| is_idle);
    let saved = interpreter.slots.autosave(interpreter.game, interpreter.state, replaced);
    if let Err(why) = &saved {
        log::warn!("no autosave was made: {why}");
    }
    interpreter.state.autosaving = Autosaving {
        room: before.room,
        has_steered: before.has_steered,
        has_typed: before.has_typed,
        counted_from: interpreter.state.cycle.frame,
        trial_left: if saved.is_ok() { TRIAL_FRAMES } else { 0 }.into(),
        latest: saved.unwrap_or(0).into(),
        latest_was_timed: !before.entry_due,
        ..Autosaving::new_zeroed()
    };
}

/// It is made again when the player has control again.
fn withdraw_if_on_trial(interpreter: &mut Interpreter) {
    let autosaving = &mut interpreter.state.autosaving;
    if autosaving.trial_left == 0 {
        return;
    }
    autosaving.trial_left.set(0);
    autosaving.entry_due = true;
    if let Some(name) = latest(interpreter) {
        interpreter.slots.delete(interpreter.game, name);
    }
}
