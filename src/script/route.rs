//! Finding ego a way round control lines, blocks and other objects.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::machine::Machine;
use crate::agi::objects::{BARRIER, BLOCK, EGO, TOP_PRIORITY, TRIGGER, WATER};
use crate::agi::state::{Object, ObjectFlags, State};
use crate::engine::direction;

type Point = (i32, i32);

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

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// For the left end of ego's baseline.
    Place(i32, i32),
    /// Out of the room, in a direction.
    Edge(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    pub from: Point,
    pub direction: u8,
}

/// The room as ego meets it.
pub struct Map<'a> {
    state: &'a State,
    ego: &'a Object,
    /// Of ego's narrowest and widest cels.
    widths: [i32; 2],
    solids: Vec<&'a Object>,
    stumbles: &'a [Move],
}

fn index((x, y): Point) -> usize {
    y as usize * WIDTH + x as usize
}

impl<'a> Map<'a> {
    pub fn new(machine: &'a Machine, stumbles: &'a [Move]) -> Self {
        let state = &*machine.state;
        let ego = &state.objects[usize::from(EGO)];
        let mut widths = [ego.size().0; 2];
        if let Some(view) = machine.game.view(ego.view, state.rules.view_format()) {
            let walking_loops = 0..view.loop_count().min(4);
            for cel in walking_loops.filter_map(|number| view.cel(number, 0)) {
                widths = [widths[0].min(cel.width.into()), widths[1].max(cel.width.into())];
            }
        }
        let solid =
            |object: &Object| object.has(ObjectFlags::SHOWN) && !object.has(ObjectFlags::IGNORES_OBJECTS);
        let solids = state.objects[1..].iter().filter(|other| solid(ego) && solid(other)).collect();
        Self { state, ego, widths, solids, stumbles }
    }

    /// The cheapest moves to a goal, last first; or why there are none.
    pub fn route(&self, goal: Goal) -> Result<Vec<Move>, String> {
        let start = self.ego.position();
        if !(0..WIDTH as i32).contains(&start.0) || !(0..HEIGHT as i32).contains(&start.1) {
            return Err("ego is off the picture".into());
        }
        let mut best = vec![(u32::MAX, None::<Move>); WIDTH * HEIGHT];
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        best[index(start)].0 = 0;
        while let Some(Reverse((spent, from))) = queue.pop() {
            if spent > best[index(from)].0 {
                continue;
            }
            if self.reaches(from, goal) {
                let exit =
                    if let Goal::Edge(direction) = goal { Some(Move { from, direction }) } else { None };
                let way = std::iter::successors(best[index(from)].1, |step| best[index(step.from)].1);
                return Ok(exit.into_iter().chain(way).collect());
            }
            for step in (direction::UP..=direction::HOME).map(|direction| Move { from, direction }) {
                let to = self.after(step);
                if let Some(total) = self.cost(step, to).map(|cost| spent.saturating_add(cost))
                    && total < best[index(to)].0
                {
                    best[index(to)] = (total, Some(step));
                    queue.push(Reverse((total, to)));
                }
            }
        }
        let Goal::Place(x, y) = goal else { return Err("there is no way to that edge".into()) };
        let places = (0..HEIGHT as i32).flat_map(|y| (0..WIDTH as i32).map(move |x| (x, y)));
        let reached = places.filter(|&at| best[index(at)].0 != u32::MAX);
        let (x, y) = reached.min_by_key(|at| (at.0 - x).pow(2) + (at.1 - y).pow(2)).unwrap_or(start);
        Err(format!("there is no way there, and the nearest place is {x} {y}"))
    }

    fn stride(&self) -> i32 {
        self.ego.step_size.max(1).into()
    }

    fn after(&self, Move { from, direction }: Move) -> Point {
        let (across, down) = direction::step(direction);
        (from.0 + across * self.stride(), from.1 + down * self.stride())
    }

    fn reaches(&self, at: Point, goal: Goal) -> bool {
        match goal {
            Goal::Place(x, y) => (at.0 - x).abs().max((at.1 - y).abs()) < self.stride(),
            Goal::Edge(direction) => {
                let width = self.widths[usize::from(direction == direction::RIGHT)];
                !self.is_inside(self.after(Move { from: at, direction }), width)
            }
        }
    }

    fn is_inside(&self, (x, y): Point, width: i32) -> bool {
        let below_horizon =
            self.ego.has(ObjectFlags::IGNORES_HORIZON) || y > self.state.globals.horizon.get().into();
        let rows = (self.ego.size().1 - 1).max(0)..HEIGHT as i32;
        below_horizon && rows.contains(&y) && (0..=WIDTH as i32 - width.max(1)).contains(&x)
    }

    /// `None` where ego cannot step.
    fn cost(&self, step: Move, to: Point) -> Option<u32> {
        let [narrow, wide] = self.widths;
        if self.in_block(step.from) != self.in_block(to) {
            return None;
        }
        let footing = self.footing(to, wide).or_else(|| Some(self.footing(to, narrow)? + cost::TIGHT))?;
        let meets = |other: &&Object| {
            let ((x, y), width) = (other.position(), other.size().0);
            (x - wide..=x + width).contains(&to.0) && (to.1 == y || (to.1 - y) * (step.from.1 - y) < 0)
        };
        let obstacles = self.solids.iter().copied().filter(meets).count()
            + self.stumbles.iter().filter(|&&failed| failed == step).count();
        let at_edge = [-1, 1].into_iter().any(|by| !self.is_inside((to.0 + by, to.1 + by), wide));
        let length = if step.direction % 2 == 1 { cost::STRAIGHT } else { cost::DIAGONAL };
        Some(length + footing + u32::from(at_edge) * cost::EDGE + obstacles as u32 * cost::OBSTACLE)
    }

    fn in_block(&self, (x, y): Point) -> bool {
        let [left, top, right, bottom] = self.state.globals.block.map(|side| i32::from(side.get()));
        self.state.globals.blocking.is_on()
            && !self.ego.has(ObjectFlags::IGNORES_BLOCKS)
            && (left + 1..right).contains(&x)
            && (top + 1..bottom).contains(&y)
    }

    /// What it costs to stand with a baseline of some width, if the control lines allow it.
    fn footing(&self, at: Point, width: i32) -> Option<u32> {
        if !self.is_inside(at, width) {
            return None;
        }
        if self.ego.has(ObjectFlags::FIXED_PRIORITY) && self.ego.priority == TOP_PRIORITY {
            return Some(0);
        }
        let cells = &self.state.scene.background.priority[index(at)..][..width as usize];
        let water = cells.iter().all(|&cell| cell == WATER);
        let barred = cells.contains(&BARRIER)
            || cells.contains(&BLOCK) && !self.ego.has(ObjectFlags::IGNORES_BLOCKS)
            || self.ego.has(if water { ObjectFlags::ON_LAND } else { ObjectFlags::ON_WATER });
        (!barred).then_some(if water || cells.contains(&TRIGGER) { cost::SIGNAL } else { 0 })
    }
}
