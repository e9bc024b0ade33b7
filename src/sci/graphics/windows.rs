//! Opening and closing windows.

use super::area::Area;
use super::canvas::Canvas;
use super::planes::{Ink, PlaneSet};
use super::ports::{MANAGER, MENUS, Port, PortId};
use super::text::{Alignment, Reader};

const TITLE_HEIGHT: i32 = 10;
const SCI0_TITLE_COLOUR: u8 = 8;

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq)]
    pub struct Style: u16 {
        const TRANSPARENT = 1;
        const FRAMELESS = 2;
        const TITLED = 4;
        /// The script draws it.
        const CUSTOM = 0x80;
    }
}

/// A window as a script asks for it, in the manager's port.
pub struct Window<'a> {
    pub inside: Area,
    /// In SCI1.1, the box to save under one that the script draws.
    pub extent: Option<Area>,
    pub title: Reader<'a>,
    pub style: Style,
    /// It keeps moving views of lower priority from being drawn over it.
    pub priority: Option<u8>,
    pub colour: u8,
    pub background: u8,
}

impl Window<'_> {
    fn is_framed(&self) -> bool {
        !self.style.intersects(Style::FRAMELESS | Style::CUSTOM)
    }

    /// With its outline, but not its shadow.
    fn outline(&self) -> Area {
        let grown = self.inside.grown(1);
        match self.style.contains(Style::TITLED) {
            _ if !self.is_framed() => self.inside,
            true => Area { top: self.inside.top - TITLE_HEIGHT, ..grown },
            false => Area { bottom: self.inside.bottom, ..grown },
        }
    }

    fn whole(&self) -> Area {
        let outline = self.outline();
        if self.is_framed() { outline.union(outline.moved(1, 1)) } else { outline }
    }

    /// One that overhangs is pushed inside. One that is too large keeps its left and its bottom there.
    fn keep_within(&mut self, bounds: Area) {
        let whole = self.whole();
        let across = (bounds.right - whole.right).min(0).max(bounds.left - whole.left);
        let down = (bounds.top - whole.top).max(0).min(bounds.bottom - whole.bottom);
        self.inside = self.inside.moved(across, down);
        self.extent = self.extent.map(|extent| extent.moved(across, down));
    }
}

impl Canvas<'_> {
    /// It becomes the current port. `None` if too many are open.
    pub fn open_window(&mut self, mut window: Window) -> Option<PortId> {
        let id = self.ports.free_place()?;
        let manager = *self.ports.get(MANAGER);
        window.keep_within(manager.bounds.get());
        let extent = window.extent.unwrap_or(window.whole());
        let under = self.in_port(MANAGER, |canvas| canvas.draw_window(&window, extent));

        // Its port starts at an even column, though its frame may not.
        let inside = manager.on_screen(window.inside);
        let inside = inside.moved(-(inside.left & 1), 0);
        let port = Port::new(inside, window.colour, window.background);
        *self.ports.get_mut(id) =
            Port { frame: manager.on_screen(extent).into(), under: under.into(), ..port };
        self.ports.windows.push(id);
        self.ports.current = id;
        Some(id)
    }

    /// The result is the handle of what was under it.
    fn draw_window(&mut self, window: &Window, extent: Area) -> u16 {
        let is_opaque = !window.style.contains(Style::TRANSPARENT);
        let mut under = 0;
        if is_opaque {
            let depth = if window.priority.is_some() { PlaneSet::PRIORITY } else { PlaneSet::empty() };
            under = self.save(extent, PlaneSet::VISUAL | depth, false);
            if !window.style.contains(Style::CUSTOM) {
                self.fill(
                    extent,
                    Ink { planes: depth, priority: window.priority.unwrap_or(0), ..Ink::colour(0) },
                );
            }
        }
        if window.style.contains(Style::CUSTOM) {
            return under;
        }
        let mut filled = window.outline();
        if window.is_framed() {
            self.outline(filled.moved(1, 1), 0);
            self.outline(filled, 0);
            if window.style.contains(Style::TITLED) {
                self.draw_title(window.title, Area { bottom: filled.top + TITLE_HEIGHT, ..filled });
                filled.top += TITLE_HEIGHT - 1;
            }
            filled = filled.grown(-1);
        }
        if is_opaque {
            self.paint(filled, window.background);
        }
        self.show(extent);
        under
    }

    fn draw_title(&mut self, title: Reader, bar: Area) {
        self.outline(bar, 0);
        self.paint(bar.grown(-1), if self.game.is_sci0() { SCI0_TITLE_COLOUR } else { 0 });
        self.write(title, bar.grown(-1), Alignment::Centre);
    }

    /// Without `redraws`, the moving views under it stay away until they are next drawn.
    pub fn close_window(&mut self, id: PortId, redraws: bool) {
        let Some(place) = self.ports.windows.iter().position(|&open| open == id) else { return };
        self.ports.windows[place..].rotate_left(1);
        self.ports.windows.pop();
        let port = *self.ports.get(id);
        self.restore(port.under.get());
        if redraws {
            self.redraw(port.frame.get());
        } else {
            self.in_port(MENUS, |canvas| canvas.show(port.frame.get()));
        }
        self.ports.current = self.ports.front();
    }

    /// Takes the windows out of the planes, so that what is drawn next lies under them.
    pub fn lift_windows(&mut self) {
        let windows = self.ports.windows;
        windows.iter().rev().for_each(|&id| self.swap_window(id));
    }

    pub fn lower_windows(&mut self) {
        let windows = self.ports.windows;
        windows.iter().for_each(|&id| self.swap_window(id));
    }

    fn swap_window(&mut self, id: PortId) {
        if let Some(area) = self.stash.swap(self.planes, self.ports.get(id).under.get()) {
            self.charge_area(area);
        }
    }
}
