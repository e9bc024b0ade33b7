//! The button in the screen's corner by which a finger or a mouse opens the core's menu.

use crate::agi::state::{Mouse, State};
use crate::agi::ui::sheet::draw_button;
use crate::engine::input::Device;
use crate::panels::Panels;
use crate::screen::cells::{COLUMNS, ROWS, Screen};
use crate::screen::rect::{CELL_HEIGHT, CELL_WIDTH};

const LABEL: &str = "Menu";
const ARROW: &str = "\x1E";
const ROW: usize = ROWS - 1;
const COLUMN: usize = COLUMNS - 1 - LABEL.len();
/// It takes touches from this line of pixels down, and from this many across.
const TOP: i32 = ((ROW - 1) * CELL_HEIGHT) as i32;
const LEFT: i32 = ((COLUMN - 1) * 2 * CELL_WIDTH) as i32;
/// A mouse calls it up from below this line, where pictures end.
const BELOW_PICTURE: i32 = TOP - CELL_HEIGHT as i32;

pub fn is_shown(state: &State, panels: &Panels) -> bool {
    let mouse = &state.controls.mouse;
    let [_, y] = mouse.position();
    let mouse_is_near = mouse.shown > 0 && y >= BELOW_PICTURE;
    let is_covered = panels.is_open() || state.dialog.modal.is_drawn_over_game();
    (panels.device() == Device::Finger || mouse_is_near) && !is_covered
}

pub fn is_pointed_at(mouse: &Mouse) -> bool {
    let [x, y] = mouse.position();
    x >= LEFT && y >= TOP
}

/// Over the game's text it shrinks to an arrow, and takes the same touches.
pub fn draw(screen: &mut Screen) {
    let has_text =
        |row| (COLUMN - 1..COLUMNS).any(|column| screen.glyph(row, column).is_some_and(|glyph| glyph > b' '));
    if has_text(ROW) || has_text(ROW - 1) {
        draw_button(screen, ROW, COLUMNS - 1, ARROW);
    } else {
        draw_button(screen, ROW, COLUMN, LABEL);
    }
}
