//! Where a player who points at the picture means ego to go.
//!
//! People point at the floor, but also at a door's picture, the top of the stairs or the sky. So each
//! place that ego can reach is scored by how far it seems from the point, and ways out count as nearer.

use super::flood::Flood;
use super::marks::Marks;
use super::point::{RouteMove, RoutePoint};
use super::terrain::{Terrain, cost};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::objects::priority::{TRIGGER, WATER};
use crate::engine::direction::{self, DOWN, LEFT, RIGHT, UP};

/// A cell is twice as wide as it is high, and a thing's foot lies straight below it.
const ACROSS_WEIGHT: i32 = 3;
/// Ego goes in front of a thing sooner than behind it.
const BEHIND_WEIGHT: i32 = 2;
/// How much further a place seems if only ego's narrow cels fit there, or if a trigger is on the way.
const TIGHT_HANDICAP: i32 = 12;
const TRIGGER_HANDICAP: i32 = 16;
/// The same for an edge that was not pointed at, since the very rim is often outside the walls.
const RIM_HANDICAP: i32 = 200;
/// How much nearer a way out seems.
const EXIT_PULL: i32 = 24;
/// A point this near an edge means to leave by it: one on the floor, and one on the scenery.
const EDGE_MARGIN: i32 = 5;
const SCENERY_MARGIN: i32 = 14;
/// A point this near a trigger is on it.
const TRIGGER_MARGIN: i32 = 1;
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

/// What the player has pointed at.
struct Aim<'a> {
    flood: &'a Flood<'a>,
    terrain: &'a Terrain<'a>,
    point: RoutePoint,
    /// Ego could stand on it.
    is_floor: bool,
    wants_trigger: bool,
    /// The edges that it is at or beyond.
    edges: [Option<u8>; 4],
}

#[derive(Clone, Copy)]
struct Choice {
    /// Less is better: the seeming distance, and then the cost.
    score: (i32, u32),
    place: RoutePoint,
    edge: Option<u8>,
}

/// Ego stops at water that is not the target. With `may_ford`, it crosses to floor on the far side if it
/// stands at the bank already.
pub fn destination(flood: &Flood, point: RoutePoint, may_ford: bool) -> Option<Destination> {
    let terrain = flood.terrain;
    let aim = Aim::new(flood, point);
    let wants_water = aim.is_near(WATER, 0);
    let mut choice = aim.best(wants_water)?;
    let is_at_bank = choice.place.steps_to(terrain.ego_position()) <= AT_THE_BANK * terrain.stride();
    if may_ford && aim.is_floor && is_at_bank && !wants_water {
        choice = aim.best(true)?;
    }
    let Choice { place, edge, .. } = choice;
    let (onward, pushes) = match edge {
        // A narrow cel has further to go to the right edge.
        Some(edge) => (edge, PUSHES + terrain.walker.widest - terrain.walker.narrowest),
        None => aim.facing(place).map_or((direction::NONE, 0), |way| (way, PUSHES)),
    };
    Some(Destination { place, onward, pushes: pushes.try_into().unwrap_or(u8::MAX) })
}

impl<'a> Aim<'a> {
    fn new(flood: &'a Flood<'a>, point: RoutePoint) -> Self {
        let terrain = flood.terrain;
        let x = point.x.clamp(0, WIDTH as i32 - 1);
        let y = point.y.clamp(0, HEIGHT as i32 - 1);
        let stride = terrain.stride();
        let covers = |left| (y..y + stride).any(|y| flood.cost_to(RoutePoint { x: left, y }).is_some());
        let is_floor = (x + 1 - terrain.walker.widest.max(stride)..=x).any(covers);

        let margin = if is_floor { EDGE_MARGIN } else { SCENERY_MARGIN };
        let edges = [
            (y < terrain.walker.rows.start + EDGE_MARGIN).then_some(UP),
            (y >= HEIGHT as i32 - margin).then_some(DOWN),
            (x < margin).then_some(LEFT),
            (x >= WIDTH as i32 - margin).then_some(RIGHT),
        ];
        let point = RoutePoint { x, y };
        let mut aim = Self { flood, terrain, point, is_floor, wants_trigger: false, edges };
        aim.wants_trigger = !is_floor || aim.is_near(TRIGGER, TRIGGER_MARGIN);
        aim
    }

    /// Whether a control line lies within some cells of the point.
    fn is_near(&self, line: u8, margin: i32) -> bool {
        let priorities = &self.terrain.state.scene.background.priority;
        let around = (direction::NONE..=direction::LAST).map(|way| self.point.moved(way, margin));
        around.filter_map(RoutePoint::cell).any(|cell| priorities[cell] == line)
    }

    /// From the middle of ego's baseline at a place to the point: across and down.
    fn offset(&self, place: RoutePoint) -> (i32, i32) {
        (self.point.x - place.x - self.terrain.walker.middle(), self.point.y - place.y)
    }

    fn seeming_distance(&self, place: RoutePoint) -> i32 {
        let (across, down) = self.offset(place);
        let across = across.abs() * ACROSS_WEIGHT;
        let down = if down > 0 { down * BEHIND_WEIGHT } else { -down };
        across.max(down) + (across.min(down) + 1) / 2
    }

    fn best(&self, may_get_wet: bool) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        for (place, cost) in self.flood.reached() {
            let distance = self.seeming_distance(place);
            let is_too_far = best.is_some_and(|best| distance - EXIT_PULL > best.score.0);
            if is_too_far || (cost >= cost::INTO_WATER && !may_get_wet) {
                continue;
            }
            if let Some(choice) = self.weigh(place, distance, cost)
                && best.is_none_or(|best| choice.score < best.score)
            {
                best = Some(choice);
            }
        }
        best
    }

    /// `None` for a place at which ego should not end.
    fn weigh(&self, place: RoutePoint, mut distance: i32, cost: u32) -> Option<Choice> {
        let marks = self.terrain.marks.at(place);
        let leaves = |&direction: &u8| self.terrain.leaves_room(RouteMove { from: place, direction });
        let edge = self.edges.into_iter().flatten().find(leaves);
        if marks.contains(Marks::BY_OBJECT) && cost != 0 {
            return None;
        }
        let is_unasked = |way: &u8| !self.edges.contains(&Some(*way));
        if [UP, DOWN, LEFT, RIGHT].iter().any(|way| leaves(way) && is_unasked(way)) {
            distance += RIM_HANDICAP;
        }
        if edge.is_some() || (self.wants_trigger && marks.contains(Marks::TRIGGER)) {
            distance -= EXIT_PULL;
        }
        if marks.contains(Marks::TIGHT) {
            distance += TIGHT_HANDICAP;
        }
        if !self.wants_trigger && cost % cost::INTO_WATER >= cost::ONTO_TRIGGER {
            distance += TRIGGER_HANDICAP;
        }
        Some(Choice { score: (distance, cost), place, edge })
    }

    /// The way to a point that ego cannot stand on, if it can push that way and come to no harm.
    fn facing(&self, place: RoutePoint) -> Option<u8> {
        let (across, down) = self.offset(place);
        let is_beside = across.abs() * ACROSS_WEIGHT > down.abs();
        let direction = if is_beside { direction::of(across, 0) } else { direction::of(0, down) };
        let step = RouteMove { from: place, direction };
        let is_on_trigger = self.terrain.marks.at(place).contains(Marks::TRIGGER);
        let is_at_wall = self.terrain.is_stopped(step) && !self.terrain.leaves_room(step);
        (!self.is_floor && (is_on_trigger || is_at_wall)).then_some(direction)
    }
}
