//! The room as ego meets it: where control lines, blocks and other objects let it step, and at what cost.

use super::doors::mark_doors;
use super::marks::{MarkPlane, Marks};
use super::point::{RouteMove, RoutePoint};
use super::walker::{Caution, Walker};
use super::zones::zones;
use crate::agi::game::Game;
use crate::agi::state::{Object, State};
use crate::engine::direction;

/// What a step costs. Games hang deaths and doors on triggers, water and edges, so a route keeps
/// off them where it can.
pub mod cost {
    pub const STRAIGHT: u32 = 2;
    pub const DIAGONAL: u32 = 3;
    pub const EDGE: u32 = 20;
    /// Only ego's narrower cels fit.
    pub const TIGHT: u32 = 30;
    pub const SIGNAL: u32 = 200;
    /// An object is in the way, or the step has failed before. Either may pass.
    pub const OBSTACLE: u32 = 1000;
    /// What a wary route pays to step onto a trigger, out at the far side of a doorway, and into water or
    /// over a brink. Each is more than any way round, so a place's cost tells what lies on the way there.
    pub const ONTO_TRIGGER: u32 = 1 << 18;
    pub const PAST_DOORWAY: u32 = 1 << 22;
    pub const INTO_PERIL: u32 = 1 << 26;
}

pub struct Terrain<'a> {
    pub(super) state: &'a State,
    pub(super) walker: Walker<'a>,
    pub(super) marks: MarkPlane,
    /// The objects that ego can bump into.
    solids: Vec<&'a Object>,
    /// The moves that have failed, each as often as it has.
    stumbles: &'a [RouteMove],
}

impl<'a> Terrain<'a> {
    pub fn new(game: &Game, state: &'a State, caution: Caution, stumbles: &'a [RouteMove]) -> Self {
        let walker = Walker::new(game, state, caution);
        let mut marks = MarkPlane::survey(state, &walker);
        if caution == Caution::Wary {
            mark_doors(&mut marks, &walker, &zones(game, state, &walker));
        }
        let [ego, others @ ..] = &state.objects;
        let solids: Vec<_> = others.iter().filter(|other| ego.is_solid() && other.is_solid()).collect();
        let reach = walker.stride() - 1;
        for other in &solids {
            let (x, y) = other.position();
            let (width, _) = other.size();
            marks.mark(x - walker.widest..=x + width, y - reach..=y + reach, Marks::BY_OBJECT);
        }
        for stumble in stumbles {
            marks.add(stumble.from, Marks::STUMBLED);
        }
        Self { state, walker, marks, solids, stumbles }
    }

    pub fn ego_position(&self) -> RoutePoint {
        RoutePoint::of(self.walker.ego)
    }

    #[inline]
    pub fn stride(&self) -> i32 {
        self.walker.stride()
    }

    /// Where a move ends.
    #[inline]
    pub fn after(&self, step: RouteMove) -> RoutePoint {
        step.from.moved(step.direction, self.stride())
    }

    /// Whether a move takes ego over an edge of the picture, or over the horizon.
    #[inline(never)]
    pub fn leaves_room(&self, step: RouteMove) -> bool {
        let walker = &self.walker;
        let width = if step.direction == direction::RIGHT { walker.widest } else { walker.narrowest };
        let to = self.after(step);
        !walker.rows.contains(&to.y) || !Walker::columns(width).contains(&to.x)
    }

    /// Whether a wall, the block or an edge keeps ego from making a move.
    #[inline]
    pub(super) fn is_stopped(&self, step: RouteMove) -> bool {
        let met = self.marks.at(self.after(step));
        met.contains(Marks::WALL) || (self.marks.at(step.from) ^ met).contains(Marks::IN_BLOCK)
    }

    /// Most of a room is even ground: all eight neighbours are in the picture, and a step to one with the same
    /// marks costs its length and this much more. `None` for other ground.
    #[inline]
    pub(super) fn toll_of_even_ground(&self, marks: Marks) -> Option<u32> {
        let uneven = Marks::WALL | Marks::TIGHT | Marks::EDGE | Marks::BY_OBJECT | Marks::STUMBLED;
        let toll = if marks.intersects(Marks::WATER | Marks::TRIGGER) { cost::SIGNAL } else { 0 };
        (self.stride() == 1 && !marks.intersects(uneven)).then_some(toll)
    }

    /// `None` where ego cannot step, or should not.
    #[inline(never)]
    pub fn cost(&self, step: RouteMove) -> Option<u32> {
        if self.is_stopped(step) {
            return None;
        }
        let left = self.marks.at(step.from);
        let met = self.marks.at(self.after(step));
        let mut total = if direction::is_diagonal(step.direction) { cost::DIAGONAL } else { cost::STRAIGHT };
        if !(left | met).is_empty() {
            total += self.cost_of_marks(step, left, met);
        }
        if self.stride() > 1 && self.hops_over_wall(step) {
            return None;
        }
        let failures = self.stumbles.iter().filter(|&&failed| failed == step).count();
        Some(total + failures as u32 * cost::OBSTACLE)
    }

    #[inline]
    fn cost_of_marks(&self, step: RouteMove, left: Marks, met: Marks) -> u32 {
        let charge = |marks: Marks, wanted: Marks, cost: u32| if marks.intersects(wanted) { cost } else { 0 };
        let mut total = charge(met, Marks::EDGE, cost::EDGE)
            + charge(met, Marks::TIGHT, cost::TIGHT)
            + charge(met, Marks::WATER | Marks::TRIGGER, cost::SIGNAL);
        if met.contains(Marks::BY_OBJECT) {
            let collisions = self.solids.iter().filter(|other| self.collides(step, other)).count();
            total += collisions as u32 * cost::OBSTACLE;
        }
        if self.walker.caution == Caution::Wary {
            // Doors often ask that ego goes straight in.
            let slant = if direction::is_diagonal(step.direction) { cost::SIGNAL } else { 0 };
            total += charge(met - left, Marks::TRIGGER, cost::ONTO_TRIGGER + slant);
            total += charge(left - met, Marks::DOORWAY, cost::PAST_DOORWAY);
            total += charge(met - left, Marks::PERIL, cost::INTO_PERIL);
            if met.contains(Marks::TIGHT) && self.is_widest_facing(step.direction) {
                total += cost::SIGNAL;
            }
        }
        total
    }

    fn is_widest_facing(&self, way: u8) -> bool {
        let walker = &self.walker;
        let is_upright = matches!(way, direction::UP | direction::DOWN);
        walker.widest == if is_upright { walker.widest_upright } else { walker.widest_sideways }
    }

    /// The interpreter tests only where a stride ends, but a player expects walls to hold.
    fn hops_over_wall(&self, step: RouteMove) -> bool {
        let is_wall =
            |distance| self.marks.at(step.from.moved(step.direction, distance)).contains(Marks::WALL);
        self.walker.caution == Caution::Wary && (1..self.stride()).any(is_wall)
    }

    /// Whether a step brings ego's baseline onto another object's, or across it.
    fn collides(&self, step: RouteMove, other: &Object) -> bool {
        let to = self.after(step);
        let (x, y) = other.position();
        let (width, _) = other.size();
        let in_line = (x - self.walker.widest..=x + width).contains(&to.x);
        let crosses = || (to.y - y) * (step.from.y - y) < 0;
        in_line && (to.y == y || crosses())
    }
}
