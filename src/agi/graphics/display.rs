//! Showing the picture on the screen.

use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{Area, Display, Globals};
use crate::screen::cells::SCREEN_HEIGHT;
use crate::screen::rect::Rect;

pub const WHOLE_PICTURE: Rect = Rect::new(0, 0, WIDTH as i32, HEIGHT as i32);

impl Display {
    /// Shows part of a plane, unless the screen is in text mode.
    pub fn show_picture(&mut self, plane: &[u8; WIDTH * HEIGHT], rect: Rect, globals: &Globals) {
        if self.text_mode {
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
