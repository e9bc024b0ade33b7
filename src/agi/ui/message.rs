//! Message boxes.

use super::borrowed::Ui;
use super::format::Wrapped;
use super::outcome::Outcome;
use super::text::BLACK_ON_WHITE;
use crate::agi::state::{Modal, flag, var};
use crate::engine::notice::NoticeKind;

const USUAL_WIDTH: usize = 30;
/// The widest box whose frame is on the screen.
const GREATEST_WIDTH: usize = 36;
/// The variable that times a box counts half seconds.
const TICKS_PER_UNIT: u16 = 10;

/// Where `print.at` puts a box's text.
#[derive(Clone, Copy)]
pub struct Placement {
    /// Within the picture.
    pub row: u8,
    pub column: u8,
    /// Zero for the usual width.
    pub width: u8,
}

impl Ui<'_> {
    /// Shows a box as the game's flags ask: to stay while play goes on, for a time, or until a key.
    /// False if it does not wait.
    pub fn show_message(&mut self, modal: Modal, message: &[u8], placement: Option<Placement>) -> bool {
        let wrapped = self.draw_message(message, placement);
        self.notices.add(NoticeKind::Message, wrapped.unwrapped());
        if self.memory.flags.get(flag::BOX_STAYS) {
            self.memory.flags.reset(flag::BOX_STAYS);
            return false;
        }
        let ticks = u16::from(self.memory[var::BOX_TIMEOUT]) * TICKS_PER_UNIT;
        self.dialog.modal = modal;
        self.dialog.countdown.set(ticks);
        self.dialog.timed = ticks != 0;
        if !self.dialog.timed {
            self.events.clear();
        }
        true
    }

    /// A box of the core's own, which always waits for a key. Its text holds no codes.
    pub fn show_notice(&mut self, modal: Modal, text: &str) {
        let escaped = text.replace('\\', "\\\\").replace('%', "\\%");
        let ascii = escaped.replace(|character: char| !character.is_ascii(), "?");
        self.draw_message(ascii.as_bytes(), None);
        self.events.clear();
        self.dialog.modal = modal;
    }

    /// Draws a message in the window, which is centred unless it has a placement.
    fn draw_message(&mut self, message: &[u8], mut placement: Option<Placement>) -> Wrapped {
        let width = match placement {
            Some(Placement { width, .. }) if width != 0 => usize::from(width),
            _ => USUAL_WIDTH,
        };
        let max_lines = self.max_window_lines();
        let mut wrapped = self.wrap(message, width, max_lines + 1);
        // The original refused a longer message. This shows as much of it as the screen can hold.
        if wrapped.height > max_lines {
            wrapped = self.wrap(message, GREATEST_WIDTH, max_lines);
            wrapped.height = wrapped.height.min(max_lines);
            placement = None;
        }
        let start = match placement {
            Some(Placement { row, column, .. }) => {
                self.draw_window(row.into(), column.into(), wrapped.height, wrapped.width)
            }
            None => self.draw_centred_window(wrapped.height, wrapped.width),
        };
        let old_position = self.display.position;
        self.display.position = start;
        self.print_from(&wrapped.text, BLACK_ON_WHITE, start.column);
        self.display.position = old_position;
        wrapped
    }

    pub(super) fn update_message(&mut self) -> Option<Outcome> {
        let expired = self.dialog.timed && self.dialog.countdown == 0;
        let outcome = if expired { Outcome::Accepted } else { self.wait_for_reply()? };
        if self.dialog.timed {
            self.memory[var::BOX_TIMEOUT] = 0;
        }
        self.close_window();
        Some(outcome)
    }
}
