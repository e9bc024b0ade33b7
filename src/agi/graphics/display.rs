//! Showing the picture on the screen.

use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{Area, Card, Display, Globals, Planes};
use crate::screen::cells::{SCREEN_HEIGHT, WHOLE_SCREEN};
use crate::screen::cga;
use crate::screen::rect::Rect;

pub const WHOLE_PICTURE: Rect = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

impl Display {
    /// Whether nothing but text can show. The Hercules card draws its text screen as graphics.
    pub fn shows_only_text(&self, card: Card) -> bool {
        self.text_mode && card != Card::Hercules
    }

    /// Shows part of a plane, if the screen can.
    pub fn show_picture(&mut self, plane: &[u8; WIDTH * HEIGHT], rect: Rect, globals: &Globals, card: Card) {
        if self.shows_only_text(card) {
            return;
        }
        if card != Card::Ega {
            self.show_pairs(plane, rect, globals, card);
            return;
        }
        let top = globals.picture_top() as usize;
        let (rows, columns) = rect.within(WHOLE_PICTURE);
        for row in rows {
            if row + top >= SCREEN_HEIGHT {
                break;
            }
            let cells = &plane[row * WIDTH..][columns.clone()];
            self.screen.pixels[row + top][columns.clone()].copy_from_slice(cells);
        }
    }

    /// The other cards have two cells in a byte, and show whole bytes.
    #[inline(never)]
    fn show_pairs(&mut self, plane: &[u8; WIDTH * HEIGHT], rect: Rect, globals: &Globals, card: Card) {
        let (rows, columns) = rect.within(WHOLE_PICTURE);
        if columns.is_empty() {
            return;
        }
        let columns = columns.start / 2 * 2..columns.end.next_multiple_of(2);
        for y in rows {
            let (lines, _) = card.on_screen(Rect::new(0, y as i32, 0, 1), globals).within(WHOLE_SCREEN);
            for line in &mut self.screen.pixels[lines] {
                for x in columns.clone() {
                    line[x] = card.pixel(plane[y * WIDTH + x], x, y);
                }
            }
        }
    }

    /// Shows the priority plane. The CGA takes each priority for a cell's bits.
    pub fn show_priorities(&mut self, planes: &Planes, globals: &Globals, card: Card) {
        self.show_picture(&planes.priority, WHOLE_PICTURE, globals, card);
        if card == Card::Cga && !self.text_mode {
            let (lines, _) = card.on_screen(WHOLE_PICTURE, globals).within(WHOLE_SCREEN);
            for pixel in self.screen.pixels[lines].as_flattened_mut() {
                *pixel = cga::of_bits(*pixel);
            }
        }
    }
}

impl From<Area> for Rect {
    fn from(area: Area) -> Self {
        Self::new(area.x.into(), area.y.into(), area.width.into(), area.height.into())
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        let narrow = |value: i32| (value as i16).into();
        Self { x: narrow(rect.x), y: narrow(rect.y), width: narrow(rect.width), height: narrow(rect.height) }
    }
}
