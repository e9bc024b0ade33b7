//! Dividing the floor into patches, within each of which the room's logic cannot tell one place from another.

use super::moves::Quarry;
use super::rulers::Rulers;
use super::surface::{ROUGH, Surface};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::hints::digest::{Table, digest};
use crate::agi::objects::routes::{Marks, RoutePoint};

/// A patch's number is a byte. Further ones are taken for the last.
const MOST_PATCHES: usize = 255;

/// What comes of stepping into a patch.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Toll {
    None,
    Something,
    /// The room changes, or the game takes ego over.
    EndOfWalk,
}

pub struct Patch {
    /// Some place in it.
    pub sample: RoutePoint,
    pub toll: Toll,
    pub quarry: Option<Quarry>,
}

pub struct Patchwork {
    pub patches: Vec<Patch>,
    /// By cell.
    pub numbers: Vec<u8>,
    /// The logic tests which way ego walks or faces.
    pub minds_direction: bool,
}

impl Patchwork {
    /// No patch has a toll yet.
    pub fn new(surface: &Surface, rulers: &Rulers) -> Self {
        let mut patches = Vec::new();
        let mut numbers = vec![0; WIDTH * HEIGHT];
        let mut known = Table::default();
        let mut last = None;
        let mut number = 0;
        for cell in (0..WIDTH * HEIGHT).filter(|&cell| !surface.marks.of_cell(cell).contains(Marks::WALL)) {
            let marks = surface.marks.of_cell(cell);
            let place = RoutePoint::from_cell(cell);
            let signs = (rulers.measure(place), (marks & (Marks::WATER | Marks::TRIGGER)).bits());
            if last.replace(signs) != Some(signs) {
                let key = digest(signs);
                if !known.has(key) && patches.len() < MOST_PATCHES {
                    known.set(key, patches.len() as u32);
                    patches.push(Patch { sample: place, toll: Toll::None, quarry: rulers.quarry(place) });
                }
                number = known.get(key).map_or(MOST_PATCHES - 1, |number| number as usize);
            }
            numbers[cell] = number as u8;
            let sample = &mut patches[number].sample;
            if !marks.intersects(ROUGH) && surface.marks.at(*sample).intersects(ROUGH) {
                *sample = place;
            }
        }
        Self { patches, numbers, minds_direction: rulers.minds_direction }
    }

    pub fn toll(&self, number: u8) -> Toll {
        self.patches.get(usize::from(number)).map_or(Toll::None, |patch| patch.toll)
    }
}
