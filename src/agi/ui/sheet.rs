//! The white, framed sheet that the core's own dialogs about saves are drawn on, over a copy of the screen.

use crate::engine::input::Device;
use crate::screen::cells::{Cell, ROWS, Screen};
use crate::screen::colour::{BLACK, LIGHT_GREY, RED, WHITE};
use crate::screen::rect::Rect;

/// A sheet's first column of text, and their number.
pub const LEFT: usize = 2;
pub const WIDTH: usize = 36;
/// It reaches the screen's edges, so that no slivers of the game's text show around a sheet.
const MARGIN: i32 = 8;
/// How far down in its row a rule lies.
const RULE_DEPTH: i32 = 3;
const BUTTON_MARGIN: i32 = 3;

/// What the player would press. A finger has no name for Enter or Escape, and gets buttons.
pub struct KeyNames {
    pub enter: &'static str,
    pub escape: &'static str,
    pub delete: &'static str,
}

impl KeyNames {
    pub const KEYBOARD: Self = Self { enter: "ENTER", escape: "ESC", delete: "DEL" };

    pub fn of(device: Device) -> Self {
        match device {
            Device::Keyboard | Device::Mouse => Self::KEYBOARD,
            Device::Pad => Self { enter: "A", escape: "B", delete: "Y" },
            Device::Finger => Self { enter: "", escape: "", delete: "Delete" },
        }
    }
}

/// A colour on the sheet's white.
pub fn ink(colour: u8) -> Cell {
    Cell::new(b' ', colour, WHITE)
}

/// The first row of a sheet that lies in the middle of the screen.
pub fn top_of(rows: usize) -> usize {
    (ROWS - rows) / 2
}

pub fn draw_sheet(screen: &mut Screen, top: usize, rows: usize) {
    let text = Rect::text(top as i32, LEFT as i32, rows as i32, WIDTH as i32);
    screen.framed_box(text.grown(MARGIN, MARGIN), WHITE, RED);
}

pub fn draw_rule(screen: &mut Screen, row: usize) {
    let rule = Rect { height: 1, ..Rect::text(row as i32, LEFT as i32, 1, WIDTH as i32).down(RULE_DEPTH) };
    screen.fill(rule, LIGHT_GREY);
}

/// Text on grey, for a finger to press.
pub fn draw_button(screen: &mut Screen, row: usize, column: usize, text: &str) {
    let area = Rect::text(row as i32, column as i32, 1, text.len() as i32);
    screen.fill(area.grown(BUTTON_MARGIN, BUTTON_MARGIN), LIGHT_GREY);
    screen.write(row, column, text.as_bytes(), Cell::new(b' ', BLACK, LIGHT_GREY));
}
