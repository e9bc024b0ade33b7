//! What a room's tests of ego's place make of each cell.

use super::moves::Quarry;
use super::sandbox::Sandbox;
use super::surface::is_moving;
use crate::agi::game::opcodes::Test;
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::hints::study::{Check, Gauge};
use crate::agi::objects::routes::RoutePoint;
use crate::agi::objects::{EGO, distance_between};
use crate::agi::state::{Memory, ObjectFlags, State, var};
use crate::flat::Bits;

/// Each has a byte of [`Measures::distances`].
const MOST_SIGHTINGS: usize = 4;
const MOST_GAUGES: usize = 48;
const MOST_COPIES: usize = 8;

/// For each value of a variable, how many of the limits that tests put on it lie at or below.
type Bands = [u8; 256];

/// An object from which the logic measures ego's distance.
struct Sighting {
    object: u8,
    centre: (i32, i32),
    is_moving: bool,
    bands: Bands,
}

/// The tests cannot tell two places with the same measures apart.
#[derive(Clone, Copy, PartialEq, Hash)]
pub struct Measures {
    boxes: u128,
    column: u8,
    row: u8,
    distances: u32,
}

pub struct Rulers {
    width: i32,
    box_count: u32,
    /// By column and by row, a bit for each box that takes it in.
    column_boxes: Vec<u128>,
    row_boxes: Vec<u128>,
    column_bands: Bands,
    row_bands: Bands,
    sightings: Vec<Sighting>,
    /// The logic tests which way ego walks or faces.
    pub minds_direction: bool,
}

/// The values of a variable from which on some test's answer differs.
pub fn steps_of(var: u8, checks: &[Check], memory: &Memory) -> Bits<32> {
    let mut steps = Bits::default();
    for check in checks {
        if let Some(limit) = check.limit_of(var, memory) {
            check.steps(limit).for_each(|step| steps.set(step));
        }
    }
    steps
}

fn add_step(bands: &mut Bands, step: usize) {
    for band in &mut bands[step..] {
        *band = band.saturating_add(1);
    }
}

impl Sighting {
    fn band(&self, centre: (i32, i32)) -> u8 {
        self.bands[distance_between(centre, self.centre).min(u8::MAX.into()) as usize]
    }
}

impl Rulers {
    /// For an ego of some width.
    pub fn new(sandbox: &Sandbox, checks: &[Check], width: i32) -> Self {
        let state = &*sandbox.state;
        let mut rulers = Self {
            width,
            box_count: 0,
            column_boxes: vec![0; WIDTH],
            row_boxes: vec![0; HEIGHT],
            column_bands: [0; 256],
            row_bands: [0; 256],
            sightings: Vec::new(),
            minds_direction: !steps_of(var::EGO_DIRECTION, checks, &state.memory).is_empty(),
        };
        checks.iter().for_each(|check| rulers.add_box(check));
        for (var, gauge) in sandbox.gauges() {
            let steps = steps_of(var, checks, &state.memory);
            if !steps.is_empty() {
                rulers.add_gauge(state, gauge, steps);
            }
        }
        rulers
    }

    fn add_box(&mut self, check: &Check) {
        let [object, left, top, right, bottom] = check.operands.map(i32::from);
        let middle = self.width / 2;
        let last = self.width - 1;
        let columns = match check.test {
            _ if object != EGO.into() || self.box_count == u128::BITS => return,
            Test::Posn => left..=right,
            Test::CenterPosn => left - middle..=right - middle,
            Test::RightPosn => left - last..=right - last,
            Test::ObjInBox => left..=(right - last).max(left),
            _ => return,
        };
        for (ruler, inside) in [(&mut self.column_boxes, columns), (&mut self.row_boxes, top..=bottom)] {
            for (at, boxes) in (0..).zip(ruler) {
                *boxes |= u128::from(inside.contains(&at)) << self.box_count;
            }
        }
        self.box_count += 1;
    }

    fn add_gauge(&mut self, state: &State, gauge: Gauge, steps: Bits<32>) {
        let first_row =
            |priority| (0..HEIGHT).find(|&y| usize::from(state.scene.priority_at(y as i32)) >= priority);
        match gauge {
            Gauge::Column => steps.numbers().for_each(|step| add_step(&mut self.column_bands, step)),
            Gauge::Row => steps.numbers().for_each(|step| add_step(&mut self.row_bands, step)),
            Gauge::Priority => {
                steps.numbers().filter_map(first_row).for_each(|row| add_step(&mut self.row_bands, row))
            }
            Gauge::Facing => self.minds_direction = true,
            Gauge::DistanceTo(object) => {
                let other = &state.objects[usize::from(object)];
                if other.has(ObjectFlags::DRAWN) && self.sightings.len() < MOST_SIGHTINGS {
                    let mut bands = [0; 256];
                    steps.numbers().for_each(|step| add_step(&mut bands, step));
                    self.sightings.push(Sighting {
                        object,
                        centre: other.centre(),
                        is_moving: is_moving(other),
                        bands,
                    });
                }
            }
        }
    }

    /// For a place in the picture.
    #[inline]
    pub fn measure(&self, RoutePoint { x, y }: RoutePoint) -> Measures {
        let mut distances = 0;
        for sighting in &self.sightings {
            distances = distances << u8::BITS | u32::from(sighting.band((x + self.width / 2, y)));
        }
        Measures {
            boxes: self.column_boxes[x as usize] & self.row_boxes[y as usize],
            column: self.column_bands[x as usize],
            row: self.row_bands[y as usize],
            distances,
        }
    }

    /// The first moving object that a place is near.
    pub fn quarry(&self, RoutePoint { x, y }: RoutePoint) -> Option<Quarry> {
        self.sightings.iter().filter(|sighting| sighting.is_moving).find_map(|sighting| {
            let band = sighting.band((x + self.width / 2, y));
            let beyond = sighting.bands.iter().position(|&further| further > band)?;
            Some(Quarry { object: sighting.object, within: beyond as u8 - 1 })
        })
    }
}

impl Sandbox<'_> {
    /// The variables that the room's logics measure ego with, and their copies.
    fn gauges(&self) -> Vec<(u8, Gauge)> {
        let mut gauges = Vec::new();
        for &(var, gauge) in self.lens.briefs(self.study).flat_map(|brief| &brief.gauges).take(MOST_GAUGES) {
            for var in self.copies_of(var) {
                if !gauges.contains(&(var, gauge)) {
                    gauges.push((var, gauge));
                }
            }
        }
        gauges
    }

    /// A variable, and those that the room's logics copy it to.
    pub(super) fn copies_of(&self, var: u8) -> Vec<u8> {
        let copies = self.lens.briefs(self.study).flat_map(|brief| &brief.copies);
        copies.filter(|&&(_, from)| from == var).map(|&(to, _)| to).take(MOST_COPIES).chain([var]).collect()
    }
}
