//! The room as ego meets it: where control lines, blocks and other objects let it step, and at what cost.

use super::situation::ego;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::machine::Machine;
use crate::agi::objects::{BARRIER, BLOCK, TOP_PRIORITY, TRIGGER, WATER};
use crate::agi::state::{Object, ObjectFlags, State};
use crate::engine::direction;

/// What a step costs. Games hang deaths and doors on triggers, water and edges, so a route keeps
/// off them where it can.
mod cost {
    pub const STRAIGHT: u32 = 2;
    pub const DIAGONAL: u32 = 3;
    pub const EDGE: u32 = 20;
    /// Only ego's narrower cels fit.
    pub const TIGHT: u32 = 30;
    pub const SIGNAL: u32 = 200;
    /// An object is in the way, or the step has failed before. Either may pass.
    pub const OBSTACLE: u32 = 1000;
}

/// A place for the left end of a baseline. Its order, by `x` and then `y`, decides between routes of
/// equal cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoutePoint {
    pub x: i32,
    pub y: i32,
}

impl RoutePoint {
    pub fn of(object: &Object) -> Self {
        let (x, y) = object.position();
        Self { x, y }
    }

    pub fn from_cell(cell: usize) -> Self {
        Self { x: (cell % WIDTH) as i32, y: (cell / WIDTH) as i32 }
    }

    /// Its number in a plane. It must be in the picture.
    pub fn cell(self) -> usize {
        self.y as usize * WIDTH + self.x as usize
    }

    pub fn is_in_picture(self) -> bool {
        (0..WIDTH as i32).contains(&self.x) && (0..HEIGHT as i32).contains(&self.y)
    }

    fn moved(self, across: i32, down: i32) -> Self {
        Self { x: self.x + across, y: self.y + down }
    }
}

/// One stride of ego's.
#[derive(Clone, Copy, PartialEq)]
pub struct RouteMove {
    pub from: RoutePoint,
    pub direction: u8,
}

pub struct RoomTerrain<'a> {
    state: &'a State,
    ego: &'a Object,
    /// The widths of ego's narrowest and widest cels. Which one shows depends on the way that it faces.
    narrowest: i32,
    widest: i32,
    /// The objects that ego can bump into.
    solids: Vec<&'a Object>,
    /// The moves that have failed, each as often as it has.
    stumbles: &'a [RouteMove],
}

fn is_solid(object: &Object) -> bool {
    object.has(ObjectFlags::SHOWN) && !object.has(ObjectFlags::IGNORES_OBJECTS)
}

impl<'a> RoomTerrain<'a> {
    pub fn new(machine: &'a Machine, stumbles: &'a [RouteMove]) -> Self {
        const WALKING_LOOPS: u8 = 4;
        let state = &*machine.state;
        let ego = ego(state);

        let (width, _) = ego.size();
        let mut narrowest = width;
        let mut widest = width;
        if let Some(view) = machine.game.view(ego.view, state.rules.view_format()) {
            let loops = 0..view.loop_count().min(WALKING_LOOPS);
            for first_cel in loops.filter_map(|number| view.cel(number, 0)) {
                narrowest = narrowest.min(first_cel.width.into());
                widest = widest.max(first_cel.width.into());
            }
        }

        let [_ego, others @ ..] = &state.objects;
        let solids = others.iter().filter(|other| is_solid(ego) && is_solid(other)).collect();
        Self { state, ego, narrowest, widest, solids, stumbles }
    }

    pub fn ego_position(&self) -> RoutePoint {
        RoutePoint::of(self.ego)
    }

    pub fn stride(&self) -> i32 {
        self.ego.step_size.max(1).into()
    }

    /// Where a move ends.
    pub fn after(&self, step: RouteMove) -> RoutePoint {
        let (across, down) = direction::step(step.direction);
        step.from.moved(across * self.stride(), down * self.stride())
    }

    /// Whether a move takes ego over an edge of the picture, or over the horizon.
    pub fn leaves_room(&self, step: RouteMove) -> bool {
        let width = if step.direction == direction::RIGHT { self.widest } else { self.narrowest };
        !self.is_inside(self.after(step), width)
    }

    /// `None` where ego cannot step.
    pub fn cost(&self, step: RouteMove) -> Option<u32> {
        let to = self.after(step);
        if self.in_block(step.from) != self.in_block(to) {
            return None;
        }
        let footing = match self.footing(to, self.widest) {
            Some(footing) => footing,
            None => self.footing(to, self.narrowest)? + cost::TIGHT,
        };
        let length = match step.direction {
            direction::UP | direction::RIGHT | direction::DOWN | direction::LEFT => cost::STRAIGHT,
            _ => cost::DIAGONAL,
        };
        let edge = if self.is_at_edge(to) { cost::EDGE } else { 0 };
        let collisions = self.solids.iter().filter(|other| self.collides(step.from, to, other)).count();
        let failures = self.stumbles.iter().filter(|&&failed| failed == step).count();
        Some(length + footing + edge + (collisions + failures) as u32 * cost::OBSTACLE)
    }

    /// Whether a step brings ego's baseline onto another object's, or across it.
    fn collides(&self, from: RoutePoint, to: RoutePoint, other: &Object) -> bool {
        let (x, y) = other.position();
        let (width, _) = other.size();
        let in_line = (x - self.widest..=x + width).contains(&to.x);
        let crosses = || (to.y - y) * (from.y - y) < 0;
        in_line && (to.y == y || crosses())
    }

    /// Whether ego, with a cel of some width, is wholly in the picture and below the horizon.
    fn is_inside(&self, at: RoutePoint, width: i32) -> bool {
        let horizon = i32::from(self.state.globals.horizon.get());
        let below_horizon = self.ego.has(ObjectFlags::IGNORES_HORIZON) || at.y > horizon;
        let (_, height) = self.ego.size();
        let rows = (height - 1).max(0)..HEIGHT as i32;
        let columns = 0..=WIDTH as i32 - width.max(1);
        below_horizon && rows.contains(&at.y) && columns.contains(&at.x)
    }

    fn is_at_edge(&self, at: RoutePoint) -> bool {
        !self.is_inside(at.moved(-1, -1), self.widest) || !self.is_inside(at.moved(1, 1), self.widest)
    }

    /// Whether a point is within the rectangle of the `block` action, whose sides ego cannot cross.
    fn in_block(&self, at: RoutePoint) -> bool {
        let [left, top, right, bottom] = self.state.globals.block.map(|side| i32::from(side.get()));
        self.state.globals.blocking.is_on()
            && !self.ego.has(ObjectFlags::IGNORES_BLOCKS)
            && (left + 1..right).contains(&at.x)
            && (top + 1..bottom).contains(&at.y)
    }

    /// What it costs to stand with a baseline of some width, if the control lines allow it.
    fn footing(&self, at: RoutePoint, width: i32) -> Option<u32> {
        if !self.is_inside(at, width) {
            return None;
        }
        let above_everything = self.ego.has(ObjectFlags::FIXED_PRIORITY) && self.ego.priority == TOP_PRIORITY;
        if above_everything {
            return Some(0);
        }
        let baseline = &self.state.scene.background.priority[at.cell()..][..width as usize];
        let on_water = baseline.iter().all(|&cell| cell == WATER);
        let blocked = baseline.contains(&BLOCK) && !self.ego.has(ObjectFlags::IGNORES_BLOCKS);
        let kept_off = self.ego.has(if on_water { ObjectFlags::ON_LAND } else { ObjectFlags::ON_WATER });
        if baseline.contains(&BARRIER) || blocked || kept_off {
            return None;
        }
        Some(if on_water || baseline.contains(&TRIGGER) { cost::SIGNAL } else { 0 })
    }
}
