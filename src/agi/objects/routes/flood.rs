//! The cheapest way from ego to every place, by Dijkstra's search.

use super::point::{RouteMove, RoutePoint};
use super::queue::BucketQueue;
use super::terrain::{Terrain, cost};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::engine::direction;
use crate::flat::boxed;

/// The cost of a place to which there is no way.
const UNREACHED: u32 = u32::MAX;

struct Neighbour {
    direction: u8,
    /// From a cell's number to this one's.
    offset: isize,
    /// What the step costs on open ground.
    length: u32,
}

const ROW: isize = WIDTH as isize;
const NEIGHBOURS: [Neighbour; 8] = [
    Neighbour { direction: direction::UP, offset: -ROW, length: cost::STRAIGHT },
    Neighbour { direction: direction::RIGHT, offset: 1, length: cost::STRAIGHT },
    Neighbour { direction: direction::DOWN, offset: ROW, length: cost::STRAIGHT },
    Neighbour { direction: direction::LEFT, offset: -1, length: cost::STRAIGHT },
    Neighbour { direction: direction::PAGE_UP, offset: -ROW + 1, length: cost::DIAGONAL },
    Neighbour { direction: direction::PAGE_DOWN, offset: ROW + 1, length: cost::DIAGONAL },
    Neighbour { direction: direction::END, offset: ROW - 1, length: cost::DIAGONAL },
    Neighbour { direction: direction::HOME, offset: -ROW - 1, length: cost::DIAGONAL },
];

pub struct Flood<'a> {
    pub(super) terrain: &'a Terrain<'a>,
    costs: Box<[u32; WIDTH * HEIGHT]>,
}

impl<'a> Flood<'a> {
    /// `None` if ego is off the picture.
    pub fn new(terrain: &'a Terrain<'a>) -> Option<Self> {
        let start = terrain.ego_position().cell()?;
        let mut flood = Self { terrain, costs: boxed() };
        flood.costs.fill(UNREACHED);
        let mut queue = BucketQueue::with_capacity(flood.costs.len());
        flood.offer(start, 0, &mut queue);
        while let Some((spent, cell)) = queue.pop() {
            if spent > flood.costs[cell] {
                // A cheaper way here was found after this one was queued.
                continue;
            }
            match terrain.toll_of_even_ground(terrain.marks.of_cell(cell)) {
                Some(toll) => flood.spread_evenly(cell, toll, &mut queue),
                None => flood.spread(cell, &mut queue),
            }
        }
        Some(flood)
    }

    /// Keeps a way to a cell, if it is the cheapest so far.
    #[inline]
    fn offer(&mut self, cell: usize, total: u32, queue: &mut BucketQueue) {
        if total < self.costs[cell] {
            self.costs[cell] = total;
            queue.push(total, cell);
        }
    }

    #[inline(never)]
    fn try_move(&mut self, step: RouteMove, spent: u32, to: usize, queue: &mut BucketQueue) {
        if let Some(cost) = self.terrain.cost(step) {
            self.offer(to, spent.saturating_add(cost), queue);
        }
    }

    #[inline(never)]
    fn spread(&mut self, cell: usize, queue: &mut BucketQueue) {
        let from = RoutePoint::from_cell(cell);
        let spent = self.costs[cell];
        for Neighbour { direction, length, .. } in NEIGHBOURS {
            let step = RouteMove { from, direction };
            if let Some(to) = self.terrain.after(step).cell()
                && spent.saturating_add(length) < self.costs[to]
            {
                self.try_move(step, spent, to, queue);
            }
        }
    }

    /// A bit for each neighbour to which a step over open ground would be a cheaper way. Few are.
    #[inline]
    fn costlier_neighbours(&self, cell: usize, spent: u32) -> u32 {
        const REACH: usize = WIDTH + 1;
        let around = &self.costs[cell - REACH..][..=2 * REACH];
        let mut bits = 0;
        for (place, Neighbour { offset, length, .. }) in NEIGHBOURS.iter().enumerate() {
            let is_costlier = around[REACH.wrapping_add_signed(*offset)] > spent.saturating_add(*length);
            bits |= u32::from(is_costlier) << place;
        }
        bits
    }

    /// As [`spread`](Self::spread), with no coordinates to work out.
    #[inline]
    fn spread_evenly(&mut self, cell: usize, toll: u32, queue: &mut BucketQueue) {
        let marks = &self.terrain.marks;
        let ground = marks.of_cell(cell);
        let spent = self.costs[cell];
        let mut left_to_try = self.costlier_neighbours(cell, spent);
        while let Some(&Neighbour { direction, offset, length }) =
            NEIGHBOURS.get(left_to_try.trailing_zeros() as usize)
        {
            left_to_try &= left_to_try - 1;
            let to = cell.wrapping_add_signed(offset);
            if marks.of_cell(to) == ground {
                self.offer(to, spent.saturating_add(length + toll), queue);
            } else {
                self.try_move(RouteMove { from: RoutePoint::from_cell(cell), direction }, spent, to, queue);
            }
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::agi::game::Game;
    use crate::agi::objects::routes::walker::Caution;
    use crate::agi::state::State;

    /// Walls, water, triggers and blocking lines, in patches on open ground.
    fn patchy_room(seed: usize) -> Box<State> {
        const GROUNDS: [u8; 9] = [4, 4, 3, 4, 0, 4, 2, 4, 1];
        let mut state: Box<State> = boxed();
        for (cell, priority) in state.scene.background.priority.iter_mut().enumerate() {
            let patch = cell % WIDTH / 11 * seed + (cell / WIDTH / 7).pow(2);
            *priority = GROUNDS[patch % GROUNDS.len()];
        }
        state.objects[0].x = 3.into();
        state.objects[0].y = 150.into();
        state
    }

    /// Every cost is the least that [`Terrain::cost`] allows, which the short cut over even ground does not ask.
    #[test]
    fn each_place_costs_what_its_cheapest_move_does() {
        let game = Game::built_in().unwrap();
        let mut reached = 0;
        for (seed, caution) in (1..9).zip([Caution::Wary, Caution::Rehearsed].into_iter().cycle()) {
            let state = patchy_room(seed);
            // Straight ahead of ego, where no other way is as cheap.
            let failed = |x| RouteMove { from: RoutePoint { x, y: 150 }, direction: direction::RIGHT };
            let stumbles = [5, 6, 20].map(failed);
            let terrain = Terrain::new(&game, &state, caution, &stumbles);
            let flood = Flood::new(&terrain).unwrap();
            for place in
                (0..WIDTH * HEIGHT).map(RoutePoint::from_cell).filter(|&it| it != terrain.ego_position())
            {
                let total_by = |direction| {
                    let step = RouteMove { from: place.moved(direction, -1), direction };
                    flood.cost_to(step.from)?.checked_add(terrain.cost(step)?)
                };
                assert_eq!(
                    flood.cost_to(place),
                    (direction::UP..=direction::LAST).filter_map(total_by).min()
                );
            }
            reached += flood.reached().count();
        }
        assert!(reached > 2 * WIDTH * HEIGHT, "only {reached} places were reached");
    }
}
