//! Finding ego the cheapest way to a goal, by Dijkstra's search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::terrain::{RoomTerrain, RouteMove, RoutePoint};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::engine::direction;

#[derive(Clone, Copy, Debug)]
pub enum RouteGoal {
    Place(RoutePoint),
    /// Out of the room.
    Edge {
        direction: u8,
    },
}

/// The cheapest way to a point that the search has found so far.
#[derive(Clone, Copy)]
struct CheapestWay {
    cost: u32,
    /// `None` at the start, and where no way is known.
    last_move: Option<RouteMove>,
}

/// The cost of a point to which no way is known.
const UNREACHED: u32 = u32::MAX;

/// The cheapest moves to a goal, last first; or why there are none.
pub fn find_route(terrain: &RoomTerrain, goal: RouteGoal) -> Result<Vec<RouteMove>, String> {
    let start = terrain.ego_position();
    if !start.is_in_picture() {
        return Err("ego is off the picture".into());
    }
    let mut ways = vec![CheapestWay { cost: UNREACHED, last_move: None }; WIDTH * HEIGHT];
    ways[start.cell()].cost = 0;
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((spent, from))) = queue.pop() {
        if spent > ways[from.cell()].cost {
            // A cheaper way here was found after this one was queued.
            continue;
        }
        if reaches(terrain, from, goal) {
            return Ok(trace_back(&ways, from, goal));
        }
        for direction in direction::UP..=direction::HOME {
            let step = RouteMove { from, direction };
            let Some(cost) = terrain.cost(step) else { continue };
            let to = terrain.after(step);
            let total = spent.saturating_add(cost);
            if total < ways[to.cell()].cost {
                ways[to.cell()] = CheapestWay { cost: total, last_move: Some(step) };
                queue.push(Reverse((total, to)));
            }
        }
    }
    match goal {
        RouteGoal::Edge { .. } => Err("there is no way to that edge".into()),
        RouteGoal::Place(place) => {
            let RoutePoint { x, y } = nearest_reached(&ways, place).unwrap_or(start);
            Err(format!("there is no way there, and the nearest place is {x} {y}"))
        }
    }
}

/// Whether a route can end at a point: less than a stride from the place, or one move from the edge.
fn reaches(terrain: &RoomTerrain, at: RoutePoint, goal: RouteGoal) -> bool {
    match goal {
        RouteGoal::Place(place) => {
            let distance = (at.x - place.x).abs().max((at.y - place.y).abs());
            distance < terrain.stride()
        }
        RouteGoal::Edge { direction } => terrain.leaves_room(RouteMove { from: at, direction }),
    }
}

/// The moves of a route that ends at a point, last first.
fn trace_back(ways: &[CheapestWay], end: RoutePoint, goal: RouteGoal) -> Vec<RouteMove> {
    let mut moves = Vec::new();
    if let RouteGoal::Edge { direction } = goal {
        moves.push(RouteMove { from: end, direction });
    }
    let mut at = end;
    while let Some(step) = ways[at.cell()].last_move {
        moves.push(step);
        at = step.from;
    }
    moves
}

fn nearest_reached(ways: &[CheapestWay], place: RoutePoint) -> Option<RoutePoint> {
    let reached_cells = (0..ways.len()).filter(|&cell| ways[cell].cost != UNREACHED);
    let squared_distance = |at: &RoutePoint| (at.x - place.x).pow(2) + (at.y - place.y).pow(2);
    reached_cells.map(RoutePoint::from_cell).min_by_key(squared_distance)
}
