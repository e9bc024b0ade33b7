//! Ports: an origin, a box to draw within, and a pen. Each window has one.

use zerocopy::FromZeros;

use super::area::{Area, PICTURE, SCREEN, StoredArea};
use crate::flat::{I16, List, U16, flat, offsets};

const COUNT: usize = 16;
/// A port's handle is this plus its place.
const FIRST_HANDLE: u16 = 0x4C0;

/// A port's place.
pub type PortId = u8;
/// Windows' frames are drawn in it. It covers the picture.
pub const MANAGER: PortId = 0;
/// It covers the screen.
pub const MENUS: PortId = 1;
pub const PICTURE_PORT: PortId = 2;
const FIRST_WINDOW: PortId = 3;

flat! {
    pub struct Port {
        /// On the screen.
        pub left: I16,
        pub top: I16,
        /// From there.
        pub bounds: StoredArea,
        pub colour: u8,
        pub background: u8,
        /// Where the last text ended.
        pub pen: [I16; 2],
        /// A window's box on the screen, with its frame, and what was under that.
        pub frame: StoredArea,
        pub under: U16,
    }

    pub struct Ports {
        /// A window's is left as it was when it closes, because scripts go on using it.
        all: [Port; COUNT],
        pub current: PortId,
        /// From the back to the front.
        pub windows: List<PortId, COUNT>,
    }
}

offsets! {
    Port[28] { left: 0, top: 2, bounds: 4, colour: 12, background: 13, pen: 14, frame: 18, under: 26 }
    Ports[467] { all: 0, current: 448, windows: 449 }
}

impl Port {
    /// Covering a box of the screen.
    pub fn new(area: Area, colour: u8, background: u8) -> Self {
        Self {
            left: (area.left as i16).into(),
            top: (area.top as i16).into(),
            bounds: area.moved(-area.left, -area.top).into(),
            colour,
            background,
            ..Self::new_zeroed()
        }
    }

    pub fn origin(&self) -> (i32, i32) {
        (self.left.get().into(), self.top.get().into())
    }

    pub fn on_screen(&self, area: Area) -> Area {
        let (left, top) = self.origin();
        area.moved(left, top)
    }

    /// The part of a box that is within the port, on the screen.
    pub fn clip(&self, area: Area) -> Area {
        self.on_screen(area.within(self.bounds.get()))
    }
}

impl Ports {
    pub fn new(white: u8) -> Self {
        let mut ports = Self::new_zeroed();
        *ports.get_mut(MANAGER) = Port::new(PICTURE, 0, white);
        *ports.get_mut(MENUS) = Port::new(SCREEN, 0, white);
        *ports.get_mut(PICTURE_PORT) = Port::new(PICTURE, 0, white);
        ports.current = PICTURE_PORT;
        ports
    }

    pub fn get(&self, id: PortId) -> &Port {
        &self.all[usize::from(id) % COUNT]
    }

    pub fn get_mut(&mut self, id: PortId) -> &mut Port {
        &mut self.all[usize::from(id) % COUNT]
    }

    pub fn port(&self) -> &Port {
        self.get(self.current)
    }

    pub fn handle(id: PortId) -> u16 {
        FIRST_HANDLE + u16::from(id)
    }

    /// Scripts name the manager's by 0, and the menus' by -1.
    pub fn named(handle: u16) -> Option<PortId> {
        match handle {
            0 => Some(MANAGER),
            u16::MAX => Some(MENUS),
            _ => {
                PortId::try_from(handle.checked_sub(FIRST_HANDLE)?).ok().filter(|&id| usize::from(id) < COUNT)
            }
        }
    }

    pub fn free_place(&self) -> Option<PortId> {
        (FIRST_WINDOW..COUNT as PortId).find(|id| !self.windows.contains(id))
    }

    pub fn front(&self) -> PortId {
        self.windows.last().copied().unwrap_or(PICTURE_PORT)
    }

    pub fn place_picture(&mut self, bounds: Area, left: i32, top: i32) {
        let picture = self.get_mut(PICTURE_PORT);
        picture.bounds = bounds.into();
        picture.left.set(left as i16);
        picture.top.set(top as i16);
    }
}
