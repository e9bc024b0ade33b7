//! Walking to where the player pointed.
//!
//! Ego is steered a cycle at a time, which unlike `move.obj` leaves the game free to stop it or to take
//! it over. The route is in the state, and is found again whenever ego is not where it should be.

use zerocopy::FromZeros;

use crate::agi::game::Game;
use crate::agi::logic::Interpreter;
use crate::agi::objects::Ahead;
use crate::agi::objects::routes::{Caution, Flood, RouteMove, RoutePoint, Terrain, destination};
use crate::agi::state::{EventKind, Goal, Journey, Leg, State, Stumble, var};
use crate::engine::direction;

/// For how many steps ego waits for something to get out of its way.
const PATIENCE: u8 = 40;
/// How much of that a step uses up when it fails with nothing in sight.
const STUMBLE_COST: u8 = 5;

/// Sets ego off towards a place in the picture.
pub fn walk_to(interpreter: &mut Interpreter, x: i32, y: i32) {
    let point = [x, y].map(|at| (at.clamp(i16::MIN.into(), i16::MAX.into()) as i16).into());
    let walk = &mut interpreter.state.controls.walk;
    walk.goal = Goal { set: true, point, ..Goal::new_zeroed() };
    walk.journey.zero();
    walk.tap.zero();
}

pub fn approach_goal(interpreter: &mut Interpreter) {
    let state = &mut *interpreter.state;
    if !state.is_between_cycles() || state.has_queued(EventKind::Steer) {
        return;
    }
    let walk = &mut state.controls.walk;
    if walk.goal.has_started() && state.memory[var::EGO_DIRECTION] != walk.steered {
        // The game or a key has turned ego.
        walk.steered = direction::NONE;
        walk.forget_goal();
        return;
    }
    if !state.ego_steps_next() {
        return;
    }
    let way = next_direction(interpreter);
    let ego = interpreter.state.ego();
    let here = [ego.x, ego.y];
    let walk = &mut interpreter.state.controls.walk;
    walk.goal.last = here;
    if way.is_none() {
        walk.forget_goal();
    }
    walk.want(way.unwrap_or(direction::NONE));
}

/// `None` when the walk is over.
fn next_direction(interpreter: &mut Interpreter) -> Option<u8> {
    let state = &mut *interpreter.state;
    let Journey { is_whole, is_pushing, .. } = state.controls.walk.journey;
    if !is_pushing {
        let has_strayed = note_straying(state);
        let has_run_out = !is_whole && state.controls.walk.journey.legs.is_empty();
        if has_strayed || has_run_out || is_hindered(interpreter) {
            plan(interpreter.game, interpreter.state)?;
        }
    }
    let must_wait = is_hindered(interpreter);
    let walk = &mut interpreter.state.controls.walk;
    if walk.goal.setbacks >= PATIENCE {
        return None;
    }
    if must_wait {
        walk.goal.setbacks += 1;
        return Some(direction::NONE);
    }
    walk.journey.take_step()
}

/// Whether another object stands in the way of the route's next step.
fn is_hindered(interpreter: &mut Interpreter) -> bool {
    let walk = &interpreter.state.controls.walk;
    let Some(&Leg { direction, .. }) = walk.journey.legs.last() else { return false };
    let confinement = walk.confinement();
    interpreter.stage().ahead_of_ego(direction, confinement) == Ahead::Object
}

/// Whether the last step has left ego off its route.
fn note_straying(state: &mut State) -> bool {
    let here = RoutePoint::of(state.ego());
    let stride = state.ego().step_size.max(1).into();
    let walk = &mut state.controls.walk;
    let [x, y] = walk.goal.last.map(i32::from);
    if !walk.goal.has_started() || here == (RoutePoint { x, y }).moved(walk.steered, stride) {
        return false;
    }
    // Once may be chance. The second time, the route goes another way.
    if walk.goal.setbacks > 0 {
        walk.journey.stumbles.push(Stumble { x: x as u8, y: y as u8, direction: walk.steered });
    }
    walk.goal.setbacks = walk.goal.setbacks.saturating_add(STUMBLE_COST);
    true
}

/// Finds a route from where ego is. `None` if it is off the picture.
#[inline(never)]
fn plan(game: &Game, state: &mut State) -> Option<()> {
    let Goal { point, .. } = state.controls.walk.goal;
    let mut journey = state.controls.walk.journey;
    let as_move = |&Stumble { x, y, direction }: &Stumble| RouteMove {
        from: RoutePoint { x: x.into(), y: y.into() },
        direction,
    };
    let stumbles: Vec<_> = journey.stumbles.iter().map(as_move).collect();
    let terrain = Terrain::new(game, state, Caution::Wary, &stumbles);
    let flood = Flood::new(&terrain)?;
    let [x, y] = point.map(i32::from);
    let is_first_plan = !state.controls.walk.goal.has_started();
    let end = destination(&flood, RoutePoint { x, y }, is_first_plan)?;

    // Ego turns as seldom as it can, and takes a diagonal before a straight line.
    let rank = |step: RouteMove, next: u8| (step.direction != next, direction::is_diagonal(step.direction));
    let moves = flood.route_to(end.place, rank);
    journey.set_route(moves.iter().rev().map(|step| step.direction));
    journey.onward = Leg { direction: end.onward, steps: end.pushes };

    let walk = &mut state.controls.walk;
    let length = moves.len() as u16;
    if is_first_plan || length < journey.shortest.get() {
        journey.shortest.set(length);
        walk.goal.setbacks = 0;
    }
    walk.journey = journey;
    Some(())
}
