//! What a player has pointed at: the floor, a control line, an edge, or the scenery above them.

use super::flood::Flood;
use super::marks::Marks;
use super::point::RoutePoint;
use super::terrain::cost;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::objects::priority::{TRIGGER, WATER};
use crate::engine::direction::{self, DOWN, LEFT, RIGHT, UP};

/// A point this near an edge means to leave by it: any point, and one on the scenery.
const EDGE_MARGIN: i32 = 5;
const SCENERY_MARGIN: i32 = 14;
/// A point this near a trigger is on it.
const TRIGGER_MARGIN: i32 = 1;
/// How far above its threshold a door's picture may reach.
const TALLEST_DOOR: i32 = 60;
/// Ground that is this wide at the top of the picture, past a doorway, is the outside of the walls.
const OUTSIDE_WIDTH: i32 = 120;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// Ego can stand on it, and meets no trigger on the way.
    Floor,
    /// Ego can stand on it, after crossing something.
    FarFloor,
    Trigger,
    Scenery,
}

/// How plainly the player means to leave by an edge.
#[derive(Clone, Copy, PartialEq)]
pub enum EdgeWish {
    None,
    Likely,
    Certain,
}

pub struct Aim<'a> {
    flood: &'a Flood<'a>,
    pub point: RoutePoint,
    pub target: Target,
    /// It is on water or a trigger, so the player knows what ego will meet.
    pub is_on_line: bool,
    /// Ego can stand on it with any of its cels.
    pub is_roomy: bool,
    has_outside: bool,
}

fn is_past_doorway(cost: u32) -> bool {
    cost % cost::INTO_PERIL >= cost::PAST_DOORWAY
}

/// Many rooms are only an outline with a trigger in its gap, so that all the rest seems to be floor.
fn has_outside(flood: &Flood) -> bool {
    let Some((first, cost)) = flood.reached().next() else { return false };
    let top_row = flood.reached().take_while(|(place, _)| place.y == first.y);
    is_past_doorway(cost) && top_row.last().is_some_and(|(last, _)| last.x - first.x >= OUTSIDE_WIDTH)
}

impl<'a> Aim<'a> {
    /// The point may lie off the picture.
    pub fn new(flood: &'a Flood<'a>, point: RoutePoint) -> Self {
        let x = point.x.clamp(0, WIDTH as i32 - 1);
        let y = point.y.clamp(0, HEIGHT as i32 - 1);
        let mut aim = Self {
            flood,
            point: RoutePoint { x, y },
            target: Target::Scenery,
            is_on_line: false,
            is_roomy: false,
            has_outside: has_outside(flood),
        };
        let is_on_trigger = aim.is_near(TRIGGER, TRIGGER_MARGIN);
        aim.is_on_line = is_on_trigger || aim.is_near(WATER, 0);
        aim.target = match aim.try_standing() {
            None => Target::Scenery,
            Some(_) if is_on_trigger => Target::Trigger,
            Some(..cost::ONTO_TRIGGER) => Target::Floor,
            Some(_) => Target::FarFloor,
        };
        aim
    }

    /// The least cost of the places at which ego's baseline covers the point, or comes within a stride
    /// of it. This also finds whether there is room.
    fn try_standing(&mut self) -> Option<u32> {
        let RoutePoint { x, y } = self.point;
        let terrain = self.flood.terrain;
        let stride = terrain.stride();
        let mut least = None;
        for x in x + 1 - terrain.walker.widest.max(stride)..x + 1 {
            for y in y..y + stride {
                let place = RoutePoint { x, y };
                if let Some(cost) = self.flood.cost_to(place).filter(|&cost| !self.is_outside(cost)) {
                    least = Some(cost.min(least.unwrap_or(cost)));
                    self.is_roomy |= !terrain.marks.at(place).contains(Marks::TIGHT);
                }
            }
        }
        least
    }

    /// Whether a place with some cost lies outside the room's walls.
    pub fn is_outside(&self, cost: u32) -> bool {
        self.has_outside && is_past_doorway(cost)
    }

    #[inline(never)]
    fn priority_at(&self, point: RoutePoint) -> Option<u8> {
        point.cell().map(|cell| self.flood.terrain.state.scene.background.priority[cell])
    }

    /// Whether a control line lies within some cells of the point.
    fn is_near(&self, line: u8, margin: i32) -> bool {
        (direction::NONE..=direction::LAST)
            .any(|way| self.priority_at(self.point.moved(way, margin)) == Some(line))
    }

    pub fn wish_for(&self, edge: u8) -> EdgeWish {
        let RoutePoint { x, y } = self.point;
        let distance = match edge {
            // The horizon cannot be seen, and there is much above it to point at.
            UP if y < self.flood.terrain.walker.rows.start + EDGE_MARGIN => return EdgeWish::Likely,
            DOWN => HEIGHT as i32 - 1 - y,
            LEFT => x,
            RIGHT => WIDTH as i32 - 1 - x,
            _ => return EdgeWish::None,
        };
        match distance {
            ..EDGE_MARGIN => EdgeWish::Certain,
            EDGE_MARGIN..SCENERY_MARGIN if self.target == Target::Scenery => EdgeWish::Likely,
            _ => EdgeWish::None,
        }
    }

    /// The threshold of a door whose picture the point is on: no floor shows between the two. There may be
    /// floor behind the house.
    pub fn door_below(&self) -> Option<RoutePoint> {
        let terrain = self.flood.terrain;
        let middle = terrain.walker.middle();
        let is_door = |&place: &RoutePoint| {
            let is_first_trigger =
                self.flood.cost_to(place).is_some_and(|cost| cost < 2 * cost::ONTO_TRIGGER);
            is_first_trigger && terrain.marks.at(place).contains(Marks::DOOR)
        };
        for point in (0..TALLEST_DOOR).map(|rows| self.point.moved(DOWN, rows)) {
            let is_hidden = self.priority_at(point)? > terrain.state.scene.priority_at(point.y);
            let centred = point.moved(LEFT, middle);
            if !is_hidden && self.flood.cost_to(centred).is_some_and(|cost| cost < cost::ONTO_TRIGGER) {
                return None;
            }
            let door = [centred, point, centred.moved(LEFT, middle)].into_iter().find(is_door);
            if door.is_some() {
                return door;
            }
        }
        None
    }
}
