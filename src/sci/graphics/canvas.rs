//! Drawing in the current port's coordinates, and showing what has been drawn.

use super::area::{Area, PIXELS, StoredArea};
use super::palette::{Palette, ShownColours};
use super::picture;
use super::planes::{Ink, PlaneSet, Planes, line};
use super::ports::{Port, PortId, Ports};
use super::stash::{Handle, Stash};
use crate::flat::{List, U16, flat, offsets, plain};
use crate::sci::game::Game;
use crate::sci::game::colours::Colours;

pub const MOST_VIEWS: usize = 128;
/// So many pixels in a row cost as much as an instruction.
const PIXELS_PER_UNIT: usize = 16;

plain! {
    pub struct Screen {
        pub pixels: [u8; PIXELS],
        pub colours: ShownColours,
    }

    /// A cel and where it goes.
    pub struct Sprite {
        pub view: U16,
        pub loop_number: U16,
        pub cel: U16,
        /// In a port. A cel of another size is scaled to it.
        pub area: StoredArea,
        /// Above 15, it is drawn over everything and leaves that plane alone.
        pub priority: u8,
    }
}

flat! {
    pub struct Scene {
        /// Not 0 while the picture in the planes has not been shown.
        pub is_stale: U16,
        /// How it is to be shown.
        pub transition: U16,
        /// The moving views as they were last shown. They are not in the planes.
        pub sprites: List<Sprite, MOST_VIEWS>,
    }
}

offsets! {
    Screen[64768] { pixels: 0, colours: 64000 }
    Sprite[15] { view: 0, loop_number: 2, cel: 4, area: 6, priority: 14 }
    Scene[1926] { is_stale: 0, transition: 2, sprites: 4 }
}

pub struct Canvas<'a> {
    pub game: &'a Game,
    pub planes: &'a mut Planes,
    pub screen: &'a mut Screen,
    pub scene: &'a mut Scene,
    pub stash: Stash<'a>,
    pub ports: &'a mut Ports,
    pub palette: &'a mut Palette,
    /// For a cel's pixels.
    pub scratch: &'a mut Vec<u8>,
    /// What is left of the frame's.
    pub work: &'a mut i32,
}

impl Canvas<'_> {
    pub fn port(&self) -> &Port {
        self.ports.port()
    }

    pub fn white(&self) -> u8 {
        picture::white(self.game.version)
    }

    /// A script's number as a colour that the screen has.
    pub fn colour(&self, number: u16) -> u8 {
        number as u8 & self.white()
    }

    pub fn charge(&mut self, units: usize) {
        *self.work = self.work.saturating_sub_unsigned(units as u32);
    }

    pub fn charge_area(&mut self, area: Area) {
        self.charge(area.size() / PIXELS_PER_UNIT + area.rows().count());
    }

    pub fn in_port<T>(&mut self, port: PortId, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.ports.current, port);
        let result = draw(self);
        self.ports.current = before;
        result
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        let area = self.port().clip(area);
        self.charge_area(area);
        self.planes.fill(area, ink);
    }

    pub fn paint(&mut self, area: Area, colour: u8) {
        self.fill(area, Ink::colour(colour));
    }

    pub fn erase(&mut self, area: Area) {
        self.paint(area, self.port().background);
    }

    pub fn outline(&mut self, area: Area, colour: u8) {
        for edge in area.edges() {
            self.paint(edge, colour);
        }
    }

    /// In SCI1.1, the port's two colours change places.
    pub fn invert(&mut self, area: Area) {
        let Port { colour: ink, background, .. } = *self.port();
        let area = self.port().clip(area);
        self.charge_area(area);
        if self.game.is_sci0() {
            self.planes.recolour(area, |colour| colour ^ 0xF);
        } else {
            self.planes.recolour(area, |colour| match colour {
                _ if colour == ink => background,
                _ if colour == background => ink,
                other => other,
            });
        }
    }

    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), ink: Ink) {
        let (left, top) = self.port().origin();
        for (x, y) in line(from, to) {
            self.planes.plot(left + x, top + y, ink);
            self.charge(1);
        }
    }

    pub fn show(&mut self, area: Area) {
        self.show_plane(PlaneSet::VISUAL, area);
    }

    pub fn show_plane(&mut self, plane: PlaneSet, area: Area) {
        self.show_on_screen(plane, self.port().clip(area));
    }

    pub fn show_on_screen(&mut self, plane: PlaneSet, area: Area) {
        if area.is_empty() {
            return;
        }
        let area = area.aligned(if self.game.is_sci0() { 8 } else { 2 });
        self.charge_area(area);
        for row in area.rows() {
            if plane.contains(PlaneSet::VISUAL) {
                self.screen.pixels[row.clone()].copy_from_slice(&self.planes.visual[row]);
            } else {
                row.for_each(|place| self.screen.pixels[place] = self.planes.value(plane, place));
            }
        }
    }

    /// `is_scripts` as in [`Stash::save`].
    pub fn save(&mut self, area: Area, planes: PlaneSet, is_scripts: bool) -> Handle {
        let area = self.port().clip(area);
        if area.is_empty() {
            return 0;
        }
        self.charge_area(area);
        self.stash.save(self.planes, area.aligned(2), planes, is_scripts)
    }

    /// The result is where it lay on the screen.
    pub fn restore(&mut self, handle: Handle) -> Option<Area> {
        let area = self.stash.restore(self.planes, handle)?;
        self.charge_area(area);
        Some(area)
    }

    /// Until a new picture is shown, the screen keeps the old one's colours.
    pub fn show_colours(&mut self) {
        const COST: usize = 500;
        if self.scene.is_stale == 0 {
            self.screen.colours = self.palette.shown();
            self.charge(COST);
        }
    }

    pub fn take_colours(&mut self, colours: Colours) {
        const COST: usize = 150;
        self.charge(COST);
        if self.palette.insert(colours) {
            self.show_colours();
        }
    }
}
