//! Where a player who points at the picture means ego to go.
//!
//! People point at the floor, but also at a door's picture, the top of the stairs or the sky. So each
//! place that ego can reach is scored by how far it seems from the point, and ways out seem nearer.

use super::aim::{Aim, EdgeWish, Target};
use super::flood::Flood;
use super::marks::Marks;
use super::point::{RouteMove, RoutePoint};
use super::terrain::{Terrain, cost};
use crate::engine::direction::{self, DOWN, LEFT, RIGHT, UP};

/// A cell is twice as wide as it is high, and a thing's foot lies straight below it.
const ACROSS_WEIGHT: i32 = 3;
/// Ego goes in front of a thing sooner than behind it.
const BEHIND_WEIGHT: i32 = 2;

/// What is added to a place's seeming distance.
mod bias {
    /// The edge that the point is at.
    pub const EDGE: i32 = -72;
    /// An edge or a trigger that the point may be meant for.
    pub const EXIT: i32 = -24;
    /// A door, when the point is on the floor beside it.
    pub const DOOR: i32 = -10;
    /// Only ego's narrow cels fit, and the point does not call for that.
    pub const TIGHT: i32 = 12;
    /// A trigger is on the way there, and not on the way to the point.
    pub const BEYOND_TRIGGER: i32 = 16;
    /// An edge that was not pointed at. The very rim is often outside the walls that were drawn.
    pub const RIM: i32 = 200;
}

const SIDES: [u8; 4] = [UP, DOWN, LEFT, RIGHT];
/// Ego is already at the water's edge if it is no more strides than this from it.
const AT_THE_BANK: i32 = 2;
/// A game sees in one cycle where ego went in the last, and may ask that it is still going that way.
const PUSHES: i32 = 2;

pub struct Destination {
    pub place: RoutePoint,
    /// The direction in which ego then pushes on, to leave or to face the point, and for how many steps.
    pub onward: u8,
    pub pushes: u8,
}

#[derive(Clone, Copy)]
struct Choice {
    /// Less is better: the seeming distance, and then the cost.
    score: (i32, u32),
    place: RoutePoint,
    edge: Option<u8>,
}

struct Chooser<'a> {
    flood: &'a Flood<'a>,
    terrain: &'a Terrain<'a>,
    aim: Aim<'a>,
}

/// Ego stops at water or a brink that is not the target. With `may_insist`, it goes on to the far side
/// if it stands there already.
pub fn destination(flood: &Flood, point: RoutePoint, may_insist: bool) -> Option<Destination> {
    let terrain = flood.terrain;
    let chooser = Chooser { flood, terrain, aim: Aim::new(flood, point) };
    let (place, edge) = match chooser.aim.door_below() {
        Some(door) => (door, None),
        None => chooser.choose(may_insist).map(|choice| (choice.place, choice.edge))?,
    };
    let (onward, pushes) = match edge {
        // A narrow cel has further to go to the right edge.
        Some(edge) => (edge, PUSHES + terrain.walker.widest - terrain.walker.narrowest),
        None => chooser.facing(place).map_or((direction::NONE, 0), |way| (way, PUSHES)),
    };
    Some(Destination { place, onward, pushes: pushes.try_into().unwrap_or(u8::MAX) })
}

impl Chooser<'_> {
    fn choose(&self, may_insist: bool) -> Option<Choice> {
        let terrain = self.terrain;
        let choice = self.best(self.aim.is_on_line)?;
        let is_at_bank = choice.place.steps_to(terrain.ego_position()) <= AT_THE_BANK * terrain.stride();
        if !may_insist || !is_at_bank || self.aim.is_on_line {
            return Some(choice);
        }
        let is_dry = |risky: &Choice| !terrain.marks.at(risky.place).contains(Marks::WATER);
        self.best(true).filter(is_dry).or(Some(choice))
    }

    fn best(&self, takes_risks: bool) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        for (place, cost) in self.flood.reached() {
            let distance = self.seeming_distance(place);
            let is_too_far = best.is_some_and(|best| distance + bias::EDGE > best.score.0);
            if is_too_far || self.aim.is_outside(cost) || (cost >= cost::INTO_PERIL && !takes_risks) {
                continue;
            }
            let marks = self.terrain.marks.at(place);
            if marks.contains(Marks::BY_OBJECT) && cost != 0 {
                continue;
            }
            let may_leave = marks.contains(Marks::EDGE) || self.terrain.stride() > 1;
            let (edge, edge_bias) = if may_leave { self.weigh_edges(place) } else { (None, 0) };
            let score = (distance + edge_bias + self.ground_bias(marks, cost), cost);
            if best.is_none_or(|best| score < best.score) {
                best = Some(Choice { score, place, edge });
            }
        }
        best
    }

    /// From the middle of ego's baseline at a place to the point: across and down.
    fn offset(&self, place: RoutePoint) -> (i32, i32) {
        let point = self.aim.point;
        (point.x - place.x - self.terrain.walker.middle(), point.y - place.y)
    }

    fn seeming_distance(&self, place: RoutePoint) -> i32 {
        let (across, down) = self.offset(place);
        let across = across.abs() * ACROSS_WEIGHT;
        let down = if down > 0 { down * BEHIND_WEIGHT } else { -down };
        across.max(down) + (across.min(down) + 1) / 2
    }

    /// The edge by which ego would leave from a place, if the player wants that, and the bias.
    fn weigh_edges(&self, place: RoutePoint) -> (Option<u8>, i32) {
        let leaves = |&direction: &u8| self.terrain.leaves_room(RouteMove { from: place, direction });
        let mut edge = None;
        let mut pull = 0;
        let mut is_rim = false;
        for side in SIDES.into_iter().filter(leaves) {
            let side_pull = match self.aim.wish_for(side) {
                EdgeWish::None => 0,
                EdgeWish::Likely => bias::EXIT,
                EdgeWish::Certain => bias::EDGE,
            };
            // In the last columns, only a narrow cel fits before the edge or a wall that runs down it.
            is_rim |=
                side_pull == 0 || (side == RIGHT && self.terrain.marks.at(place).contains(Marks::TIGHT));
            if side_pull < pull {
                edge = Some(side);
                pull = side_pull;
            }
        }
        (edge, if is_rim { pull + bias::RIM } else { pull })
    }

    fn ground_bias(&self, marks: Marks, cost: u32) -> i32 {
        let target = self.aim.target;
        let is_beyond_trigger = cost % cost::INTO_PERIL >= cost::ONTO_TRIGGER;
        let lines = match target {
            Target::Scenery | Target::Trigger if marks.contains(Marks::TRIGGER) => bias::EXIT,
            _ if marks.contains(Marks::DOOR) => bias::DOOR,
            Target::Floor if is_beyond_trigger => bias::BEYOND_TRIGGER,
            _ => 0,
        };
        let may_be_roomier = target == Target::Scenery || self.aim.is_roomy;
        if may_be_roomier && marks.contains(Marks::TIGHT) { lines + bias::TIGHT } else { lines }
    }

    #[inline(never)]
    fn is_wall(&self, from: RoutePoint, direction: u8) -> bool {
        let step = RouteMove { from, direction };
        self.terrain.is_stopped(step) && !self.terrain.leaves_room(step)
    }

    /// The way to push at the end: towards the scenery or into a door, and never into harm.
    fn facing(&self, place: RoutePoint) -> Option<u8> {
        let terrain = self.terrain;
        let is_wall = |&way: &u8| self.is_wall(place, way);
        let (across, down) = self.offset(place);
        let is_beside = across.abs() * ACROSS_WEIGHT > down.abs() * BEHIND_WEIGHT;
        let towards = if is_beside { direction::of(across, 0) } else { direction::of(0, down) };
        let marks = terrain.marks.at(place);
        if self.aim.target == Target::Scenery && (marks.contains(Marks::TRIGGER) || is_wall(&towards)) {
            return Some(towards);
        }
        SIDES.into_iter().find(is_wall).filter(|_| marks.contains(Marks::DOOR))
    }
}
