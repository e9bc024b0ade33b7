//! Undo: saves taken before the last command and on entering the last two rooms.

use std::cmp::Reverse;

use zerocopy::FromZeros;

use super::page::{Item, Page, WIDTH};
use crate::agi::game::Game;
use crate::agi::logic::Interpreter;
use crate::agi::objects::EGO;
use crate::agi::save::envelope;
use crate::agi::state::{Event, EventKind, ObjectFlags, State, Toast, key, var};
use crate::engine::direction;
use crate::engine::input::Buttons;
use crate::flat::{Line, ascii};
use crate::screen::colour::BLACK;
use crate::store::shelf::{Place, Shelf};

/// The rooms' points take turns in places 0 and 1. A place's sequence number is its frame.
pub const PLACES: usize = 3;
const COMMAND: usize = 2;
/// For how much longer than a cycle the player must have had control in a new room.
const STEADY_FRAMES: u8 = 6;
const AGE_WIDTH: usize = 6;

/// The places that hold a point, newest first.
fn points(shelf: &Shelf) -> Vec<usize> {
    let mut places: Vec<_> = (0..PLACES).filter(|&place| !shelf.get(place).save.is_empty()).collect();
    places.sort_by_key(|&place| Reverse((shelf.get(place).sequence, place)));
    places
}

pub fn is_empty(shelf: &Shelf) -> bool {
    (0..PLACES).all(|place| shelf.get(place).save.is_empty())
}

/// Whether the next cycle will take a command from the queue.
fn command_is_coming(state: &State) -> bool {
    let mut typed = !state.line.text.is_empty();
    let enters = |event: &Event| match (event.kind, event.value.get()) {
        (EventKind::Key, key) if state.globals.controller_for(key).is_some() => false,
        (EventKind::Key, key) => {
            typed |= (0x20..=0xFF).contains(&key);
            typed && key == key::ENTER
        }
        (kind, _) => kind == EventKind::Command,
    };
    state.globals.input_on.is_on() && state.events.iter().any(enters)
}

/// A new room gives the player control even if it only shows their death. In a game that has an
/// ego, such a room is known by the lack of one.
fn is_worth_going_back_to(state: &mut State) -> bool {
    let (shown, control) =
        (state.objects[usize::from(EGO)].has(ObjectFlags::SHOWN), state.player_has_control());
    state.controls.arrival.has_ego |= control && shown && state.globals.input_on.is_on();
    control && (shown || !state.controls.arrival.has_ego)
}

/// Takes the points that are due, but only while the player has control.
pub fn keep_points(game: &Game, state: &mut State, shelf: &mut Shelf) {
    if !state.controls.undo.entry_due && state.events.is_empty() || !state.is_between_cycles() {
        return;
    } else if !is_worth_going_back_to(state) {
        return state.controls.arrival.steady = 0;
    }
    // A room may start its cut scene in its second cycle, so control must outlast that.
    let (undo, cycle_frames) = (&state.controls.undo, state.memory[var::DELAY].saturating_mul(3));
    let arrival = &mut state.controls.arrival;
    let entry = undo.entry_due && arrival.steady >= cycle_frames.saturating_add(STEADY_FRAMES);
    arrival.steady = if undo.entry_due && !entry { arrival.steady + 1 } else { 0 };
    let mut take = |state: &mut State, place: usize| {
        shelf.put_with(place, state.cycle.frame.get(), |out| envelope::encode(game, state, b"Undo", out));
        state.controls.undo.rooms[place] = state.memory[var::ROOM];
    };
    if entry {
        let undo = &mut state.controls.undo;
        (undo.entry_due, undo.latest) = (false, 1 - undo.latest);
        take(state, state.controls.undo.latest.into());
    }
    if command_is_coming(state) {
        take(state, COMMAND);
        (state.controls.undo.command, state.controls.undo.command_due) = (Line::new(), true);
    }
}

pub fn page(state: &State, shelf: &Shelf) -> Page {
    let undo = &state.controls.undo;
    let item = |place: usize| {
        let here = place == undo.latest.into() && !undo.entry_due;
        let mut item = match place {
            COMMAND if undo.command.is_empty() => Item::new("Before the last command", BLACK),
            COMMAND => {
                Item::new([b"Before \"", &undo.command[..undo.command.len().min(20)], b"\""].concat(), BLACK)
            }
            _ if here => Item::new("Entering this room", BLACK),
            _ if undo.entry_due && place != undo.latest.into() => {
                Item::new("Entering an earlier room", BLACK)
            }
            _ => Item::new("Entering the room before", BLACK),
        };
        let seconds = (state.cycle.frame.get().saturating_sub(shelf.get(place).sequence) / 60).min(5999);
        let age = ascii::<AGE_WIDTH>(format_args!("-{}:{:02}", seconds / 60, seconds % 60));
        item.text.extend(std::iter::repeat_n(b' ', WIDTH - age.len() - item.text.len()));
        item.text.extend(age.iter().copied());
        item
    };
    let items: Vec<_> = points(shelf).into_iter().map(item).collect();
    let hints = &[(Buttons::A, "Go back"), (Buttons::B, "Play on")];
    Page { rows: items.len(), items, hints, ..Page::titled("Undo: go back to when?") }
}

/// Restores one of the listed points, and forgets those that came after it.
pub fn go_back(interpreter: &mut Interpreter, shelf: &mut Shelf, row: usize) {
    interpreter.state.controls.panel.zero();
    let points = points(shelf);
    if points.get(row).is_none_or(|&place| interpreter.restore(shelf.get(place).save).is_err()) {
        return interpreter.state.controls.say(Toast::NothingToUndo);
    }
    points[..row].iter().for_each(|&place| shelf.put(place, Place::default()));

    let state = &mut *interpreter.state;
    state.events.clear();
    state.line.offered.clear();
    // Ego may have been walking towards whatever went wrong.
    if state.globals.player_control.is_on() {
        state.memory[var::EGO_DIRECTION] = direction::NONE;
        state.objects[usize::from(EGO)].direction = direction::NONE;
    }
    let (controls, room) = (&mut state.controls, state.memory[var::ROOM]);
    let entry = points[row..].iter().find(|&&place| place != COMMAND);
    controls.undo.latest = entry.map_or(0, |&place| place as u8);
    controls.undo.entry_due = entry.is_none_or(|&place| controls.undo.rooms[place] != room);
    controls.undo.room = room;
    controls.walk.goal.zero();
    controls.say(Toast::Undone);
}
