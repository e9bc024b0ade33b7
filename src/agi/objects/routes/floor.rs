//! The room's floor as a player would be shown it: where ego's feet can be, and the ways out.

use zerocopy::IntoBytes;

use super::doors::mark_doors;
use super::edges::leading_edges;
use super::marks::{MarkPlane, Marks};
use super::point::RoutePoint;
use super::reach::Places;
use super::walker::{Caution, Walker};
use super::zones::zones;
use crate::agi::game::{Game, HEIGHT, WIDTH};
use crate::agi::objects::priority::{TOP_PRIORITY, WATER};
use crate::agi::state::{ObjectFlags, State};
use crate::engine::direction;
use crate::engine::way::Way;
use crate::flat::same_bytes;

/// Water that is fewer rows deep than this is a line, which games use as a second kind of trigger.
const SHALLOWEST_WATER: usize = 3;
/// Openings in an edge that are no further apart than this are shown as one.
const NARROW_POST: i32 = 8;
/// The flags before these bytes are the interpreter's.
const OWN_FLAG_BYTES: usize = 2;

/// Its sets are of the picture's cells.
pub struct Floor {
    pub walkable: Places,
    pub water: Places,
    pub doors: Places,
    /// A cell in each opening of an edge by which ego can leave.
    pub exits: Vec<(Way, RoutePoint)>,
    /// Ego has this same floor wherever among these it stands.
    reached: Places,
    start: RoutePoint,
}

/// All that a floor follows from, but for where ego is.
#[derive(Default)]
pub struct FloorCause {
    priorities: Vec<u8>,
    /// Ego's shape and limits, and the logics' doors and edges.
    terms: Vec<u8>,
    /// What those were read from. Most changes to it change nothing.
    sources: Vec<u8>,
    scratch: Vec<u8>,
}

#[inline(never)]
fn add_limits(bytes: &mut Vec<u8>, state: &State, walker: &Walker) {
    let telling = ObjectFlags::IGNORES_BLOCKS
        | ObjectFlags::FIXED_PRIORITY
        | ObjectFlags::ON_WATER
        | ObjectFlags::ON_LAND;
    let is_on_top = walker.ego.priority == TOP_PRIORITY;
    let flags = (walker.flags & telling).bits();
    bytes.extend(
        [walker.narrowest, walker.widest, walker.rows.start, flags.into(), is_on_top.into()].as_bytes(),
    );
    bytes.extend(state.globals.block.as_bytes());
    bytes.extend(state.globals.blocking.as_bytes());
}

impl FloorCause {
    /// True if it has changed since this was last asked.
    pub fn follow(&mut self, game: &Game, state: &State) -> bool {
        let walker = Walker::new(game, state, Caution::Wary);
        let priorities = &state.scene.background.priority[..];
        let is_redrawn = !same_bytes(&self.priorities[..], priorities);
        if is_redrawn {
            self.priorities.clear();
            self.priorities.extend(priorities);
        }

        self.scratch.clear();
        add_limits(&mut self.scratch, state, &walker);
        self.scratch.extend(state.memory.vars.iter().map(|&value| u8::from(value != 0)).skip(1));
        self.scratch.push(state.memory.vars[0]);
        self.scratch.extend(&state.memory.flags.as_bytes()[OWN_FLAG_BYTES..]);
        self.scratch.extend(state.loaded.logics.iter());
        if self.scratch == self.sources {
            return is_redrawn;
        }
        std::mem::swap(&mut self.scratch, &mut self.sources);

        self.scratch.clear();
        add_limits(&mut self.scratch, state, &walker);
        self.scratch.extend(leading_edges(game, state).0.as_bytes());
        for zone in zones(game, state, &walker) {
            let sides = zone
                .area
                .map(|it| [*it.columns.start(), *it.columns.end(), *it.rows.start(), *it.rows.end()]);
            self.scratch.extend(sides.unwrap_or([-1; 4]).as_bytes());
            self.scratch.extend([zone.effect as u8, zone.needs_trigger.into(), zone.changes_view.into()]);
        }
        std::mem::swap(&mut self.scratch, &mut self.terms);
        is_redrawn || self.scratch != self.terms
    }
}

fn every_cell() -> impl Iterator<Item = RoutePoint> {
    (0..WIDTH * HEIGHT).map(RoutePoint::from_cell)
}

fn water_of(state: &State) -> Places {
    let priorities = &state.scene.background.priority;
    let mut water = Places::NONE;
    for top in 0..priorities.len() - (SHALLOWEST_WATER - 1) * WIDTH {
        let column = (top..).step_by(WIDTH).take(SHALLOWEST_WATER);
        if column.clone().all(|cell| priorities[cell] == WATER) {
            column.for_each(|cell| water.put(RoutePoint::from_cell(cell), true));
        }
    }
    water
}

impl Floor {
    /// What lies beyond a door is no part of it.
    pub fn new(game: &Game, state: &State) -> Self {
        let walker = Walker::new(game, state, Caution::Wary);
        let mut marks = MarkPlane::survey(state, &walker);
        mark_doors(&mut marks, &walker, &zones(game, state, &walker));
        let open = Places::open_to(state, &walker);
        let mut short_of_doors = open.clone();
        for place in every_cell().filter(|&place| marks.at(place).contains(Marks::DOOR)) {
            short_of_doors.put(place, false);
        }
        let start = RoutePoint::of(walker.ego);
        let reached = short_of_doors.joined_to(start);
        let beyond = open.joined_to(start);

        let mut floor = Self {
            walkable: Places::NONE,
            water: water_of(state),
            doors: Places::NONE,
            exits: Vec::new(),
            reached,
            start,
        };
        for place in every_cell().filter(|&place| beyond.has(place)) {
            if !short_of_doors.has(place) {
                floor.doors.put(place.moved(direction::RIGHT, walker.middle()), true);
            } else if floor.reached.has(place) {
                let continues = floor.reached.has(place.moved(direction::RIGHT, 1));
                for along in 0..if continues { 1 } else { walker.narrowest.max(1) } {
                    floor.walkable.put(place.moved(direction::RIGHT, along), true);
                }
            }
        }
        for edge in leading_edges(game, state).iter() {
            floor.add_exits(edge, &walker);
        }
        floor
    }

    #[inline(never)]
    fn add_exits(&mut self, edge: Way, walker: &Walker) {
        let places: Vec<_> = self.reached.along(edge, walker).collect();
        for opening in places.chunk_by(|one, next| one.steps_to(*next) <= NARROW_POST) {
            let place = opening[opening.len() / 2];
            self.exits.push((edge, place.moved(direction::RIGHT, walker.narrowest / 2)));
        }
    }

    /// Whether it would come out the same from where ego now is.
    pub fn holds_ego(&self, state: &State) -> bool {
        let ego = RoutePoint::of(&state.objects[0]);
        ego == self.start || (self.reached.has(self.start) && self.reached.has(ego))
    }
}
