//! Telling the map where the player is, and how they left the last room.
//!
//! A room is one in which the player has had control for a moment, so titles, cut scenes, close-ups and
//! deaths are passed over.

use super::live::LiveGame;
use super::{autosave, looks};
use crate::agi::game::{Game, HEIGHT, WIDTH};
use crate::agi::logic::Interpreter;
use crate::agi::objects::routes::{EDGES, open_edges};
use crate::agi::state::{FRAMES_PER_TICK, Modal, ObjectFlags, State, flag, var};
use crate::engine::direction;
use crate::engine::way::{Sight, Way, Ways};
use crate::panels::Panels;

/// For how much longer than a cycle the player must have had control, standing still.
const STEADY_FRAMES: u8 = 30;
/// Walking counts for so many times as much, since a room can be crossed at its corner.
const WALKING_WEIGHT: u8 = 3;
/// Games often test for a place just short of an edge. Across, and down.
const NEAR_SIDE: i32 = 3;
const NEAR_END: i32 = 4;
/// How often it is checked that the map has the room, which a loaded state may have brought.
const CHECK_FRAMES: u32 = 64;

/// A close-up may leave ego in the picture, where nothing of it shows. At an edge, it has only come in
/// behind something.
fn is_ego_hidden(state: &State) -> bool {
    const RIM: i32 = 16;
    let ego = state.ego();
    let (x, y) = ego.centre();
    let rows = i32::from(state.globals.horizon.get()) + RIM..HEIGHT as i32 - RIM;
    let is_well_in = (RIM..WIDTH as i32 - RIM).contains(&x) && rows.contains(&y);
    state.memory.flags.get(flag::EGO_HIDDEN) && ego.has(ObjectFlags::SHOWN) && is_well_in
}

/// Whether the player steers ego, whatever else the game has taken away.
fn is_walking(state: &State) -> bool {
    let ego = state.ego();
    // A title may have set ego going by itself, but comes before any autosave.
    let has_played = state.autosaving.has_steered || state.autosaving.latest != 0;
    let moves = ego.direction != direction::NONE && !ego.has(ObjectFlags::STATIONARY);
    state.player_has_control()
        && ego.has(ObjectFlags::ACTIVE)
        && (state.globals.input_on.is_on() || has_played)
        && ((moves && !is_ego_hidden(state)) || touched_edge(state).is_some())
}

fn is_playing(game: &Game, state: &State) -> bool {
    is_walking(state) || (autosave::is_in_play(game, state) && !is_ego_hidden(state))
}

pub fn sight(interpreter: &Interpreter) -> Option<Sight> {
    let game = interpreter.game;
    let state = &*interpreter.state;
    let has_ego = state.ego().has(ObjectFlags::SHOWN);
    // The player may open the map over the message that greets them.
    let is_set_up =
        state.is_between_cycles() || (state.dialog.modal == Modal::Message && state.scene.visible);
    (is_set_up && is_playing(game, state)).then(|| Sight {
        room: state.memory[var::ROOM].into(),
        scene: state.globals.picture.get() as u8,
        ways: if has_ego { open_edges(game, state) } else { Ways::default() },
        look: looks::look(interpreter),
    })
}

fn touched_edge(state: &State) -> Option<Way> {
    EDGES.get(usize::from(state.memory[var::EGO_EDGE]).wrapping_sub(1)).copied()
}

/// The one that ego is walking into.
fn near_edge(state: &State) -> Option<Way> {
    let ego = state.ego();
    let (x, y) = ego.position();
    match direction::step(ego.direction) {
        (_, 1) if y >= HEIGHT as i32 - NEAR_END => Some(Way::South),
        (_, -1) if (y - i32::from(state.globals.horizon.get())).abs() <= NEAR_END => Some(Way::North),
        (-1, _) if x <= NEAR_SIDE => Some(Way::West),
        (1, _) if x + i32::from(ego.width) >= WIDTH as i32 - NEAR_SIDE => Some(Way::East),
        _ => None,
    }
}

/// The side of the room on which a door at ego's place would be.
fn side_of_ego(state: &State) -> Way {
    const QUARTER: i32 = WIDTH as i32 / 4;
    const FRONT: i32 = HEIGHT as i32 * 7 / 8;
    match state.ego().centre() {
        (x, _) if x < QUARTER => Way::West,
        (x, _) if x > 3 * QUARTER => Way::East,
        (_, y) if y > FRONT => Way::South,
        _ => Way::North,
    }
}

/// Whether ego, last seen at an edge, is now across the room, as in a maze that leads back to itself.
fn has_wrapped(state: &State, edge: Way) -> bool {
    const THIRD: i32 = WIDTH as i32 / 3;
    let (x, y) = state.ego().centre();
    let halfway = || (i32::from(state.globals.horizon.get()) + HEIGHT as i32) / 2;
    let is_across = match edge {
        Way::East => x < THIRD,
        Way::West => x > 2 * THIRD,
        Way::North => y > halfway() + NEAR_END,
        Way::South => y < halfway() - NEAR_END,
        _ => false,
    };
    is_across && touched_edge(state) != Some(edge)
}

/// Once a frame.
pub fn follow(live: &mut LiveGame, panels: &mut Panels) {
    // Only starting and restarting set the clock back.
    if live.state().globals.ticks == 0 {
        panels.lose_trail(live);
    }
    let state = live.state();
    let room = state.memory[var::ROOM].into();
    let trail = panels.trail_mut();
    if trail.room() != room || (trail.is_settled() && has_wrapped(state, trail.way())) {
        trail.enter(room);
    }
    if !state.is_between_cycles() {
        return;
    }
    if needs_mapping(live, panels) {
        panels.map_room(live);
    }

    let state = live.state();
    let trail = panels.trail_mut();
    if trail.is_settled() {
        // A game may take ego over at an edge, and change the room later.
        let taken_at = Some(trail.way()).filter(|_| !state.globals.player_control.is_on());
        let edge =
            taken_at.filter(|&way| way != Way::Door).or(touched_edge(state)).or_else(|| near_edge(state));
        trail.head(edge.unwrap_or(Way::Door), side_of_ego(state));
    }
}

fn needs_mapping(live: &LiveGame, panels: &mut Panels) -> bool {
    let state = live.state();
    let trail = panels.trail_mut();
    if trail.is_settled() {
        let Some(scene) = trail.scene_to_watch() else { return false };
        let is_check_due =
            state.cycle.frame.get().is_multiple_of(CHECK_FRAMES) || touched_edge(state).is_some();
        return state.globals.picture != u16::from(scene) || (is_check_due && !panels.has_mapped_room(live));
    }

    let is_walking = is_walking(state);
    trail.steady = match is_walking {
        true => trail.steady.saturating_add(WALKING_WEIGHT),
        false if is_playing(live.interpreter.game, state) => trail.steady.saturating_add(1),
        false => 0,
    };
    // A room may start its cut scene in its second cycle, so control must outlast that.
    let cycle_frames = state.memory[var::DELAY].saturating_mul(FRAMES_PER_TICK);
    let weight = if is_walking { WALKING_WEIGHT } else { 1 };
    let has_settled = trail.steady >= cycle_frames.saturating_mul(weight).saturating_add(STEADY_FRAMES);
    has_settled || (is_walking && touched_edge(state).is_some())
}
