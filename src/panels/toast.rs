//! A line that shows for a moment, and stops nothing.

use super::page::frame;
use crate::agi::state::{Controls, Toast};
use crate::agi::ui::text::BLACK_ON_WHITE;
use crate::screen::cells::{COLUMNS, Screen};

const FRAMES: u8 = 120;
const ROW: usize = 2;

impl Controls {
    pub(crate) fn say(&mut self, toast: Toast) {
        (self.toast.text, self.toast.frames) = (toast, if toast == Toast::None { 0 } else { FRAMES });
    }
}

pub fn draw(screen: &mut Screen, controls: &mut Controls) {
    let text = match controls.toast.text {
        Toast::None => return,
        Toast::NoInput => "The game takes no commands now.",
        Toast::NothingToUndo => "There is nothing to undo yet.",
        Toast::Undone => "Undone.",
        Toast::Calibrated => "The stick is calibrated.",
        Toast::OffCentre => "Let go of the stick first.",
        Toast::PadCanPoint => "For a mouse pointer, press R2.",
        Toast::PadPoints => "A and B click. R2 to walk again.",
    };
    let column = (COLUMNS - text.len()) / 2;
    frame(screen, [ROW, column, 1, text.len()], 5);
    screen.write(ROW, column, text.as_bytes(), BLACK_ON_WHITE);
    controls.toast.frames = controls.toast.frames.saturating_sub(1);
    if controls.toast.frames == 0 {
        controls.toast.text = Toast::None;
    }
}
