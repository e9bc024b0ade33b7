//! The cheapest way from ego to every place, by Dijkstra's search.

use super::point::{RouteMove, RoutePoint};
use super::queue::BucketQueue;
use super::terrain::{Terrain, cost};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::engine::direction;

/// The cost of a place to which there is no way.
const UNREACHED: u32 = u32::MAX;

pub struct Flood<'a> {
    pub(super) terrain: &'a Terrain<'a>,
    costs: Vec<u32>,
}

impl<'a> Flood<'a> {
    /// `None` if ego is off the picture.
    pub fn new(terrain: &'a Terrain<'a>) -> Option<Self> {
        let start = terrain.ego_position().cell()?;
        let mut costs = vec![UNREACHED; WIDTH * HEIGHT];
        let mut queue = BucketQueue::with_capacity(costs.len());
        costs[start] = 0;
        queue.push(0, start);
        while let Some((spent, cell)) = queue.pop() {
            if spent > costs[cell] {
                // A cheaper way here was found after this one was queued.
                continue;
            }
            let from = RoutePoint::from_cell(cell);
            let least = spent.saturating_add(cost::STRAIGHT);
            for direction in direction::UP..direction::LAST + 1 {
                let step = RouteMove { from, direction };
                let Some(to) = terrain.after(step).cell().filter(|&to| least < costs[to]) else { continue };
                let total = terrain.cost(step).map_or(UNREACHED, |cost| spent.saturating_add(cost));
                if total < costs[to] {
                    costs[to] = total;
                    queue.push(total, to);
                }
            }
        }
        Some(Self { terrain, costs })
    }

    #[inline(never)]
    pub fn cost_to(&self, place: RoutePoint) -> Option<u32> {
        place.cell().map(|cell| self.costs[cell]).filter(|&cost| cost != UNREACHED)
    }

    /// Each place that ego can get to, row by row, with its cost.
    pub fn reached(&self) -> impl Iterator<Item = (RoutePoint, u32)> {
        let reached = self.costs.iter().enumerate().filter(|&(_, &cost)| cost != UNREACHED);
        reached.map(|(cell, &cost)| (RoutePoint::from_cell(cell), cost))
    }

    /// The moves of a cheapest route to a place, last first. Between moves that serve equally, it takes
    /// the least by `rank`, which is also given the direction of the move that follows.
    pub fn route_to<Rank: Ord>(
        &self,
        end: RoutePoint,
        rank: impl Fn(RouteMove, u8) -> Rank,
    ) -> Vec<RouteMove> {
        let mut moves = Vec::new();
        let mut next = RouteMove { from: end, direction: direction::NONE };
        loop {
            let ways = direction::UP..=direction::LAST;
            let steps = ways.filter_map(|way| self.cheapest_move_into(next.from, way));
            let Some(step) = steps.min_by_key(|&step| rank(step, next.direction)) else { return moves };
            moves.push(step);
            next = step;
        }
    }

    /// The move in a direction, if a cheapest route to a place can end with it.
    #[inline(never)]
    fn cheapest_move_into(&self, place: RoutePoint, direction: u8) -> Option<RouteMove> {
        let step = RouteMove { from: place.moved(direction, -self.terrain.stride()), direction };
        let total = self.cost_to(step.from)?.checked_add(self.terrain.cost(step)?)?;
        (total == self.cost_to(place)?).then_some(step)
    }
}
