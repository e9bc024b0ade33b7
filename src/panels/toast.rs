//! A line that shows for a moment, and stops nothing.

use super::drawing::{cells, draw_frame};
use super::page::ink;
use crate::flat::{flat, offsets};
use crate::screen::cells::{COLUMNS, Screen};
use crate::screen::colour::BLACK;

const FRAMES: u8 = 120;
const ROW: usize = 2;
const MARGIN: i32 = 5;

flat! {
    pub enum Toast {
        None = 0,
        NoInput = 1,
        NothingToUndo = 2,
        Undone = 3,
        Calibrated = 4,
        OffCentre = 5,
        PadCanPoint = 6,
        PadPoints = 7,
        Uncalibrated = 8,
    }

    pub struct ShownToast {
        toast: Toast,
        frames_left: u8,
    }
}

offsets! {
    ShownToast[2] { toast: 0, frames_left: 1 }
}

impl Toast {
    fn text(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::NoInput => Some("The game takes no commands now."),
            Self::NothingToUndo => Some("There is nothing to undo yet."),
            Self::Undone => Some("Undone."),
            Self::Calibrated => Some("The stick is calibrated."),
            Self::Uncalibrated => Some("The calibration is forgotten."),
            Self::OffCentre => Some("Let go of the stick first."),
            Self::PadCanPoint => Some("The right stick points. A clicks."),
            Self::PadPoints => Some("A and B click. R2 to walk again."),
        }
    }
}

impl ShownToast {
    pub fn show(&mut self, toast: Toast) {
        self.toast = toast;
        self.frames_left = if toast == Toast::None { 0 } else { FRAMES };
    }

    pub fn is_shown(&self) -> bool {
        self.toast != Toast::None
    }

    /// This uses up one of its frames.
    pub fn draw(&mut self, screen: &mut Screen) {
        let Some(text) = self.toast.text() else { return };
        let column = (COLUMNS - text.len()) / 2;
        draw_frame(screen, cells(ROW, column, 1, text.len()), MARGIN);
        screen.write(ROW, column, text.as_bytes(), ink(BLACK));
        self.frames_left = self.frames_left.saturating_sub(1);
        if self.frames_left == 0 {
            self.toast = Toast::None;
        }
    }
}
