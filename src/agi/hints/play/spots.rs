//! The places worth walking to: the middle of each patch, and each stretch of an edge.

use super::patches::Patchwork;
use super::paths::Paths;
use super::surface::{EDGE_WAYS, ROUGH, Surface};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::objects::routes::RoutePoint;
use crate::agi::objects::{distance_between, edge};
use crate::engine::direction::{LEFT, RIGHT};
use crate::few;

pub struct Walkable {
    pub surface: Surface,
    pub patchwork: Patchwork,
    pub paths: Paths,
}

/// A stretch of an edge that ego can get to, within one patch.
pub struct Crossing {
    pub direction: u8,
    pub edge: u8,
    pub places: Vec<RoutePoint>,
}

/// The part of a patch that can be reached with the least risk.
pub struct Spot {
    pub patch: usize,
    /// The place in it that is nearest its middle, and is not rough if any is not.
    pub place: RoutePoint,
    risk: u8,
    sum: RoutePoint,
    count: i32,
    /// Of that place.
    demerit: (bool, u32),
}

impl Crossing {
    pub fn middle(&self) -> RoutePoint {
        self.places[self.places.len() / 2]
    }
}

impl Walkable {
    fn patch_at(&self, place: RoutePoint) -> usize {
        place.cell().map_or(0, |cell| self.patchwork.numbers[cell].into())
    }

    /// The easiest to reach come first.
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots = Vec::new();
        let mut numbers = [None; 256];
        for place in self.paths.places() {
            let patch = self.patch_at(place);
            let risk = self.paths.risk(place);
            let number = *numbers[patch].get_or_insert_with(|| {
                let sum = RoutePoint { x: 0, y: 0 };
                spots.push(Spot { patch, place, risk, sum, count: 0, demerit: (true, u32::MAX) });
                spots.len() - 1
            });
            let spot = &mut spots[number];
            if spot.risk == risk {
                spot.sum = RoutePoint { x: spot.sum.x + place.x, y: spot.sum.y + place.y };
                spot.count += 1;
            }
        }
        let middles: Vec<_> =
            spots.iter().map(|spot| (spot.sum.x / spot.count, spot.sum.y / spot.count)).collect();
        for place in self.paths.places() {
            let Some(number) = numbers[self.patch_at(place)] else { continue };
            let spot = &mut spots[number];
            let is_rough = self.surface.marks.at(place).intersects(ROUGH);
            let demerit = (is_rough, distance_between((place.x, place.y), middles[number]));
            if demerit < spot.demerit && spot.risk == self.paths.risk(place) {
                spot.demerit = demerit;
                spot.place = place;
            }
        }
        spots
    }

    /// The places from which a step in a direction crosses an edge.
    fn along_edge(&self, direction: u8, bound: i32) -> impl Iterator<Item = RoutePoint> {
        let is_side = matches!(direction, LEFT | RIGHT);
        let length = if is_side { HEIGHT } else { WIDTH };
        (0..length as i32).filter_map(move |along| {
            let last =
                if is_side { RoutePoint { x: bound, y: along } } else { RoutePoint { x: along, y: bound } };
            (0..self.surface.stride)
                .map(|back| last.moved(direction, -back))
                .find(|&place| self.paths.reaches(place))
        })
    }

    /// The safest come first, and then the widest.
    pub fn crossings(&self) -> Vec<Crossing> {
        let mut crossings = Vec::new();
        let adjoin = |&one: &RoutePoint, &next: &RoutePoint| {
            one.steps_to(next) <= self.surface.stride && self.patch_at(one) == self.patch_at(next)
        };
        for ((edge, direction), bound) in (edge::TOP..).zip(EDGE_WAYS).zip(self.surface.bounds) {
            let places: Vec<_> = self.along_edge(direction, bound).collect();
            crossings.extend(places.chunk_by(adjoin).map(|places| Crossing {
                direction,
                edge,
                places: places.into(),
            }));
        }
        few::sort_by_key(&mut crossings, |it| {
            (self.paths.risk(it.middle()), std::cmp::Reverse(it.places.len()))
        });
        crossings
    }
}
