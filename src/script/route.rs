//! The route that a script's `walk` takes.

use crate::agi::machine::Machine;
use crate::agi::objects::routes::{Caution, Flood, RouteMove, RoutePoint, Terrain};

#[derive(Clone, Copy, Debug)]
pub enum RouteGoal {
    Place(RoutePoint),
    /// Out of the room.
    Edge {
        direction: u8,
    },
}

/// The cheapest moves to a goal, last first; or why there are none. `stumbles` are the moves that have failed.
///
/// Players' scripts depend on how ties are broken: by the cost so far, then by `x`, and then by `y`.
pub fn find_route(
    machine: &Machine,
    goal: RouteGoal,
    stumbles: &[RouteMove],
) -> Result<Vec<RouteMove>, String> {
    let terrain = Terrain::new(&machine.game, &machine.state, Caution::Rehearsed, stumbles);
    let flood = Flood::new(&terrain).ok_or("ego is off the picture")?;
    let ends = flood.reached().filter(|&(at, _)| reaches(&terrain, at, goal));
    let Some((end, _)) = ends.min_by_key(|&(at, cost)| (cost, at)) else {
        return Err(match goal {
            RouteGoal::Edge { .. } => "there is no way to that edge".into(),
            RouteGoal::Place(place) => {
                let RoutePoint { x, y } = nearest_reached(&flood, place).unwrap_or(terrain.ego_position());
                format!("there is no way there, and the nearest place is {x} {y}")
            }
        });
    };
    let mut moves = flood.route_to(end, |step, _| (flood.cost_to(step.from), step.from));
    if let RouteGoal::Edge { direction } = goal {
        moves.insert(0, RouteMove { from: end, direction });
    }
    Ok(moves)
}

/// Whether a route can end at a point: less than a stride from the place, or one move from the edge.
fn reaches(terrain: &Terrain, at: RoutePoint, goal: RouteGoal) -> bool {
    match goal {
        RouteGoal::Place(place) => at.steps_to(place) < terrain.stride(),
        RouteGoal::Edge { direction } => terrain.leaves_room(RouteMove { from: at, direction }),
    }
}

fn nearest_reached(flood: &Flood, place: RoutePoint) -> Option<RoutePoint> {
    let squared_distance = |at: &RoutePoint| (at.x - place.x).pow(2) + (at.y - place.y).pow(2);
    flood.reached().map(|(at, _)| at).min_by_key(squared_distance)
}
