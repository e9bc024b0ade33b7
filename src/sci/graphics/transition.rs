//! The ways in which a new picture takes the place of the old. Their shapes follow from their names: no
//! recording shows one under way.

use super::area::Area;
use super::canvas::Canvas;
use super::planes::PlaneSet;
use super::ports::PICTURE_PORT;
use crate::sci::game::Version;

/// In SCI1.1, the old picture goes to black first.
const BLACKOUT: u16 = 0x8000;
const TILE: i32 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Sideways,
    UpAndDown,
    FromRight,
    FromLeft,
    FromBottom,
    FromTop,
    Inwards,
    Outwards,
    Tiles,
}

#[derive(Clone, Copy)]
pub struct Transition {
    shape: Shape,
    blacks_out: bool,
}

impl Transition {
    /// `None` for one that takes no time.
    pub fn numbered(version: Version, style: u16) -> Option<Self> {
        use Shape::*;
        const SHAPES: [Shape; 9] =
            [Sideways, UpAndDown, FromRight, FromLeft, FromBottom, FromTop, Inwards, Outwards, Tiles];
        let number = usize::from(style as u8);
        let (place, blacks_out) = match version {
            Version::Sci0 if number >= SHAPES.len() => (number - SHAPES.len(), true),
            Version::Sci0 => (number, false),
            Version::Sci11 => (number, style & BLACKOUT != 0),
        };
        Some(Self { shape: *SHAPES.get(place)?, blacks_out })
    }

    pub fn ticks(self) -> u16 {
        match self.shape {
            Shape::Sideways | Shape::UpAndDown | Shape::Inwards | Shape::Outwards => 20,
            Shape::FromRight | Shape::FromLeft | Shape::FromBottom | Shape::FromTop => 40,
            Shape::Tiles => 64,
        }
    }

    /// What has been uncovered after some of its ticks.
    fn uncovered(self, whole: Area, ticks: u16) -> Vec<Area> {
        let share = |length: i32| length * i32::from(ticks) / i32::from(self.ticks());
        let across = share(whole.width());
        let down = share(whole.height());
        let middle = |width, height| {
            Area::at(
                whole.left + (whole.width() - width) / 2,
                whole.top + (whole.height() - height) / 2,
                width,
                height,
            )
        };
        match self.shape {
            Shape::Sideways => vec![middle(across, whole.height())],
            Shape::UpAndDown => vec![middle(whole.width(), down)],
            Shape::FromRight => vec![Area { left: whole.right - across, ..whole }],
            Shape::FromLeft => vec![Area { right: whole.left + across, ..whole }],
            Shape::FromBottom => vec![Area { top: whole.bottom - down, ..whole }],
            Shape::FromTop => vec![Area { bottom: whole.top + down, ..whole }],
            Shape::Outwards => vec![middle(across, down)],
            Shape::Inwards => {
                let covered = middle(whole.width() - across, whole.height() - down);
                vec![
                    Area { bottom: covered.top, ..whole },
                    Area { top: covered.bottom, ..whole },
                    Area { right: covered.left, ..whole },
                    Area { left: covered.right, ..whole },
                ]
            }
            Shape::Tiles => tiles(whole, share(TILE_ORDER_LENGTH)).collect(),
        }
    }
}

/// A shift register goes through so many numbers, which is more than the screen has tiles.
const TILE_ORDER_LENGTH: i32 = 1023;

fn tiles(whole: Area, count: i32) -> impl Iterator<Item = Area> {
    const TAPS: i32 = 0x240;
    let columns = super::area::WIDTH as i32 / TILE;
    let order =
        std::iter::successors(Some(1), |number| Some(number >> 1 ^ if number & 1 != 0 { TAPS } else { 0 }));
    let tile =
        move |number: i32| Area::at((number - 1) % columns * TILE, (number - 1) / columns * TILE, TILE, TILE);
    order.take(count as usize).map(move |number| tile(number).within(whole))
}

impl Canvas<'_> {
    fn picture_area(&self) -> Area {
        let port = self.ports.get(PICTURE_PORT);
        port.clip(port.bounds.get()).within(super::area::SCREEN)
    }

    /// As it is after some of its ticks.
    pub fn show_transition(&mut self, transition: Transition, ticks: u16) {
        let whole = self.picture_area();
        if ticks == 0 {
            if transition.blacks_out {
                whole.rows().for_each(|row| self.screen.pixels[row].fill(0));
            }
            self.screen.colours = self.palette.shown();
        }
        for area in transition.uncovered(whole, ticks) {
            self.show_on_screen(PlaneSet::VISUAL, area);
        }
    }

    pub fn show_picture(&mut self) {
        self.scene.is_stale.set(0);
        self.show_colours();
        self.show_on_screen(PlaneSet::VISUAL, self.picture_area());
    }
}
