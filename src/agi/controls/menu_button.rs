//! The button in the screen's corner by which a finger or a mouse opens the core's menu. The Hercules card has
//! no rows below its picture to open the word picker, so it has a second button for that, in the other corner.

use crate::agi::state::{Card, Modal, State};
use crate::agi::ui::sheet::draw_button;
use crate::engine::input::Device;
use crate::panels::{PanelKind, Panels};
use crate::screen::cells::{COLUMNS, ROWS, Screen};
use crate::screen::rect::{CELL_HEIGHT, CELL_WIDTH};

const LABEL: &str = "Menu";
const ARROW: &str = "\x1E";
const WORDS_LABEL: &str = "Words";
const WORDS_COLUMN: usize = 1;
const ROW: usize = ROWS - 1;
const COLUMN: usize = COLUMNS - 1 - LABEL.len();
/// It takes touches from this line of pixels down, and from this many across.
const TOP: i32 = ((ROW - 1) * CELL_HEIGHT) as i32;
const LEFT: i32 = ((COLUMN - 1) * 2 * CELL_WIDTH) as i32;
/// The second button takes them up to this many.
const WORDS_RIGHT: i32 = ((WORDS_COLUMN + WORDS_LABEL.len() + 1) * 2 * CELL_WIDTH) as i32;
/// A mouse calls it up from below this line, where pictures end.
const BELOW_PICTURE: i32 = TOP - CELL_HEIGHT as i32;

pub fn is_shown(state: &State, panels: &Panels) -> bool {
    let mouse = &state.controls.mouse;
    let [_, y] = mouse.position();
    let mouse_is_near = mouse.shown > 0 && y >= BELOW_PICTURE;
    let is_covered = panels.is_open() || state.dialog.modal.is_drawn_over_game();
    (panels.device() == Device::Finger || mouse_is_near) && !is_covered
}

fn offers_words(state: &State) -> bool {
    let takes_commands = state.globals.input_on.is_on() && state.dialog.modal == Modal::None;
    state.rules.card == Card::Hercules && takes_commands && !state.display.text_mode
}

/// The panel whose button the pointer is on, if the buttons [show](is_shown).
pub fn pointed_at(state: &State) -> Option<PanelKind> {
    let [x, y] = state.controls.mouse.position();
    match x {
        _ if y < TOP => None,
        LEFT.. => Some(PanelKind::Menu),
        ..WORDS_RIGHT if offers_words(state) => Some(PanelKind::Picker),
        _ => None,
    }
}

pub fn draw(state: &State, screen: &mut Screen) {
    draw_in_corner(screen, LABEL, COLUMN, COLUMNS - 1);
    if offers_words(state) {
        draw_in_corner(screen, WORDS_LABEL, WORDS_COLUMN, 0);
    }
}

/// Over the game's text a button shrinks to an arrow in the corner's column, and takes the same touches.
fn draw_in_corner(screen: &mut Screen, label: &str, column: usize, corner: usize) {
    let has_ink = |row, column| screen.glyph(row, column).is_some_and(|glyph| glyph > b' ');
    let has_text = |row| (column - 1..=column + label.len()).any(|column| has_ink(row, column));
    if has_text(ROW) || has_text(ROW - 1) {
        draw_button(screen, ROW, corner, ARROW);
    } else {
        draw_button(screen, ROW, column, label);
    }
}
