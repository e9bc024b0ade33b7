//! The ways from ego to every place, which keep out of the patches where something happens while they can.

use super::patches::{Patchwork, Toll};
use super::surface::{ROUGH, Surface};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::hints::digest::{Digest, digest};
use crate::agi::objects::routes::{Marks, RoutePoint};
use crate::engine::direction::{self, DOWN, END, HOME, LEFT, PAGE_DOWN, PAGE_UP, RIGHT, UP};

const UNREACHED: u8 = u8::MAX;
/// A region is known by which squares of this side it touches.
const SQUARE: usize = 8;

pub struct Paths {
    /// By cell, the direction of the last step to it.
    last_steps: Vec<u8>,
    risks: Vec<u8>,
    /// The cells, from the easiest to reach.
    reached: Vec<u16>,
    stride: i32,
}

struct Stride {
    cell: u16,
    direction: u8,
    risk: u8,
}

impl Paths {
    pub fn new(surface: &Surface, patchwork: &Patchwork, start: RoutePoint) -> Self {
        let mut paths = Self {
            last_steps: vec![UNREACHED; WIDTH * HEIGHT],
            risks: vec![0; WIDTH * HEIGHT],
            reached: Vec::new(),
            stride: surface.stride,
        };
        let first = |cell| Stride { cell: cell as u16, direction: direction::NONE, risk: 0 };
        // Each of these waits until all that is easier has been reached.
        let mut awkward: Vec<_> = start.cell().map(first).into_iter().collect();
        let mut risky = Vec::new();
        let mut next = 0;
        while !awkward.is_empty() || !risky.is_empty() {
            for step in std::mem::take(if awkward.is_empty() { &mut risky } else { &mut awkward }) {
                paths.take(step);
            }
            while let Some(&cell) = paths.reached.get(next) {
                paths.spread(surface, patchwork, cell.into(), [&mut awkward, &mut risky]);
                next += 1;
            }
        }
        paths
    }

    #[inline]
    fn take(&mut self, Stride { cell, direction, risk }: Stride) {
        if self.last_steps[usize::from(cell)] == UNREACHED {
            self.last_steps[usize::from(cell)] = direction;
            self.risks[usize::from(cell)] = risk;
            self.reached.push(cell);
        }
    }

    #[inline]
    fn spread(
        &mut self,
        surface: &Surface,
        patchwork: &Patchwork,
        cell: usize,
        [awkward, risky]: [&mut Vec<Stride>; 2],
    ) {
        let from = RoutePoint::from_cell(cell);
        let left = surface.marks.of_cell(cell);
        let patch = patchwork.numbers[cell];
        let risk = self.risks[cell];
        for direction in [UP, RIGHT, DOWN, LEFT, PAGE_UP, PAGE_DOWN, END, HOME] {
            let Some(to) = from.moved(direction, self.stride).cell() else { continue };
            if self.last_steps[to] != UNREACHED {
                continue;
            }
            let met = surface.marks.of_cell(to);
            if met.contains(Marks::WALL) || (left ^ met).contains(Marks::IN_BLOCK) {
                continue;
            }
            let step = Stride { cell: to as u16, direction, risk };
            let changes_patch = patchwork.numbers[to] != patch;
            if changes_patch && risk > 0 && patchwork.toll(patch) == Toll::EndOfWalk {
                continue;
            }
            if changes_patch && patchwork.toll(patchwork.numbers[to]) != Toll::None {
                risky.push(Stride { risk: risk.saturating_add(1), ..step });
            } else if met.intersects(ROUGH) || (met - left).intersects(Marks::WATER | Marks::TRIGGER) {
                awkward.push(step);
            } else {
                self.take(step);
            }
        }
    }

    pub fn reaches(&self, place: RoutePoint) -> bool {
        place.cell().is_some_and(|cell| self.last_steps[cell] != UNREACHED)
    }

    /// How many eventful patches the way to a place enters.
    pub fn risk(&self, place: RoutePoint) -> u8 {
        place.cell().map_or(u8::MAX, |cell| self.risks[cell])
    }

    /// From the easiest to reach.
    pub fn places(&self) -> impl Iterator<Item = RoutePoint> {
        self.reached.iter().map(|&cell| RoutePoint::from_cell(cell.into()))
    }

    /// The places on the way to the one nearest a goal, last first.
    pub fn path_to(&self, goal: RoutePoint) -> Vec<RoutePoint> {
        let end =
            if self.reaches(goal) { Some(goal) } else { self.places().min_by_key(|it| it.steps_to(goal)) };
        let before = |place: &RoutePoint| {
            let last_step = self.last_steps[place.cell()?];
            (last_step != direction::NONE).then(|| place.moved(last_step, -self.stride))
        };
        std::iter::successors(end, before).collect()
    }

    /// The same from wherever in a region the ways start.
    pub fn region(&self) -> Digest {
        let mut squares = [0u32; HEIGHT / SQUARE];
        for RoutePoint { x, y } in self.places() {
            squares[y as usize / SQUARE] |= 1 << (x as usize / SQUARE);
        }
        digest(squares)
    }
}
