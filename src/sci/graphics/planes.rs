//! The visual, priority and control planes.

use super::area::{Area, PIXELS, SCREEN, WIDTH};
use crate::flat::{offsets, plain};

pub const PRIORITY_BITS: u8 = 0x0F;
pub const CONTROL_SHIFT: u8 = 4;

bitflags::bitflags! {
    /// Numbered as scripts do.
    #[derive(Clone, Copy, PartialEq)]
    pub struct PlaneSet: u8 {
        const VISUAL = 1;
        const PRIORITY = 2;
        const CONTROL = 4;
    }
}

plain! {
    pub struct Planes {
        pub visual: [u8; PIXELS],
        /// The priority in the low half of each byte, and the control in the high half.
        pub depth: [u8; PIXELS],
    }
}

offsets! {
    Planes[128000] { visual: 0, depth: 64000 }
}

/// What to draw in each plane.
#[derive(Clone, Copy)]
pub struct Ink {
    pub planes: PlaneSet,
    /// Where `x + y` is even, and where it is odd.
    pub colours: [u8; 2],
    pub priority: u8,
    pub control: u8,
}

impl PlaneSet {
    /// The bits of [`Planes::depth`] that are among them.
    pub fn depth_mask(self) -> u8 {
        let priority = if self.contains(Self::PRIORITY) { PRIORITY_BITS } else { 0 };
        let control = if self.contains(Self::CONTROL) { !PRIORITY_BITS } else { 0 };
        priority | control
    }
}

impl Ink {
    pub fn colour(colour: u8) -> Self {
        Self { planes: PlaneSet::VISUAL, colours: [colour; 2], priority: 0, control: 0 }
    }

    pub fn depth(self) -> u8 {
        (self.priority & PRIORITY_BITS | self.control << CONTROL_SHIFT) & self.planes.depth_mask()
    }
}

/// With both ends.
pub fn line(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    let across = to.0 - from.0;
    let down = to.1 - from.1;
    let is_wide = across.abs() > down.abs();
    let major = across.abs().max(down.abs());
    let minor = across.abs().min(down.abs());
    let mut error = 2 * minor - major;
    let (mut x, mut y) = from;
    (0..=major).map(move |_| {
        let here = (x, y);
        let steps_aside = error >= 0;
        error += 2 * minor - if steps_aside { 2 * major } else { 0 };
        x += if is_wide || steps_aside { across.signum() } else { 0 };
        y += if !is_wide || steps_aside { down.signum() } else { 0 };
        here
    })
}

impl Planes {
    /// At a place in the planes, in the colour for some parity.
    #[inline]
    pub fn put(&mut self, place: usize, parity: i32, ink: Ink) {
        if place >= PIXELS {
            return;
        }
        if ink.planes.contains(PlaneSet::VISUAL) {
            self.visual[place] = ink.colours[(parity & 1) as usize];
        }
        self.depth[place] = self.depth[place] & !ink.planes.depth_mask() | ink.depth();
    }

    #[inline]
    pub fn plot(&mut self, x: i32, y: i32, ink: Ink) {
        if SCREEN.contains(x, y) {
            self.put(y as usize * WIDTH + x as usize, x + y, ink);
        }
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        let kept = !ink.planes.depth_mask();
        let depth = ink.depth();
        for row in area.rows() {
            if ink.planes.contains(PlaneSet::VISUAL) {
                let parity = row.start % WIDTH + row.start / WIDTH;
                let pixels = &mut self.visual[row.clone()];
                pixels.fill(ink.colours[parity % 2]);
                if ink.colours[0] != ink.colours[1] {
                    pixels
                        .iter_mut()
                        .skip(1)
                        .step_by(2)
                        .for_each(|pixel| *pixel = ink.colours[1 - parity % 2]);
                }
            }
            if kept != u8::MAX {
                self.depth[row].iter_mut().for_each(|pixel| *pixel = *pixel & kept | depth);
            }
        }
    }

    pub fn recolour(&mut self, area: Area, change: impl Fn(u8) -> u8) {
        for row in area.rows() {
            self.visual[row].iter_mut().for_each(|pixel| *pixel = change(*pixel));
        }
    }

    /// A pixel of the first of some planes.
    #[inline]
    pub fn value(&self, planes: PlaneSet, place: usize) -> u8 {
        if planes.contains(PlaneSet::VISUAL) {
            self.visual[place]
        } else if planes.contains(PlaneSet::PRIORITY) {
            self.depth[place] & PRIORITY_BITS
        } else {
            self.depth[place] >> CONTROL_SHIFT
        }
    }

    /// A bit for each value that a plane has in an area.
    pub fn values_in(&self, planes: PlaneSet, area: Area) -> u16 {
        area.rows().flatten().fold(0, |bits, place| bits | 1 << (self.value(planes, place) & 0xF))
    }
}
