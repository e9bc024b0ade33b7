//! A gamepad's sticks: their centres, their dead zones, and the ways that they lean.

use crate::engine::direction;
use crate::flat::{I16, U16, offsets, plain};

pub const FULL_LEAN: i32 = 0x8000;
/// How far a stick must lean, until it has been calibrated.
const USUAL_DEAD_ZONE: i32 = 10_000;
/// A stick that is absent, as under netplay, reads exactly this.
pub const NO_STICK: [i16; 2] = [0, 0];

plain! {
    /// Where a stick rests. All zero until it has been calibrated.
    pub struct Centring {
        pub centre: [I16; 2],
        pub dead_zone: U16,
    }
}

offsets! {
    Centring[6] { centre: 0, dead_zone: 4 }
}

/// How far a stick is from its centre, with right and down positive.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Lean(pub [i32; 2]);

impl Centring {
    /// `percent` is the player's own choice of dead zone, or 0.
    pub fn dead_zone(&self, percent: u8) -> i32 {
        match (percent, self.dead_zone.get()) {
            (0, 0) => USUAL_DEAD_ZONE,
            (0, measured) => measured.into(),
            _ => i32::from(percent) * FULL_LEAN / 100,
        }
    }

    /// Zero within the dead zone.
    pub fn lean(&self, stick: [i16; 2], percent: u8) -> Lean {
        if stick == NO_STICK {
            return Lean::default();
        }
        let lean = Lean::between(self.centre, stick);
        if lean.exceeds(self.dead_zone(percent)) { lean } else { Lean::default() }
    }
}

/// Whether a lean along one axis counts beside that along the other: within 67.5 degrees of it.
fn leans_along(this: i32, other: i32) -> bool {
    // The tangent of 22.5 degrees is close to 5/12.
    12 * this.abs() > 5 * other.abs()
}

impl Lean {
    pub fn between(from: [I16; 2], to: [i16; 2]) -> Self {
        Self([0, 1].map(|axis| i32::from(to[axis]) - i32::from(from[axis])))
    }

    fn squared_length(self) -> i64 {
        self.0.iter().map(|&along| i64::from(along).pow(2)).sum()
    }

    pub fn length(self) -> i32 {
        self.squared_length().isqrt() as i32
    }

    pub fn exceeds(self, length: i32) -> bool {
        self.squared_length() > i64::from(length).pow(2)
    }

    /// In eight equal sectors.
    pub fn direction(self) -> u8 {
        let [x, y] = self.0;
        let across = if leans_along(x, y) { x } else { 0 };
        let down = if leans_along(y, x) { y } else { 0 };
        direction::of(across, down)
    }

    /// In four.
    pub fn straight_direction(self) -> u8 {
        let [x, y] = self.0;
        if x.abs() > y.abs() { direction::of(x, 0) } else { direction::of(0, y) }
    }
}
