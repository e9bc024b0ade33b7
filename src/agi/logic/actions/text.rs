//! Actions that put text on the screen.

use crate::agi::logic::interpreter::{Flow, Interpreter};
use crate::agi::objects::cost;
use crate::agi::state::Modal;
use crate::agi::ui::Placement;

impl Interpreter<'_> {
    pub(super) fn print(&mut self, message: u8) -> Flow {
        self.show_box(Modal::Message, self.message(message), None)
    }

    pub(super) fn print_at(&mut self, message: u8, placement: Placement) -> Flow {
        self.show_box(Modal::Message, self.message(message), Some(placement))
    }

    pub(super) fn display(&mut self, row: u8, column: u8, message: u8) {
        let message = self.message(message);
        self.charge(cost::display(message));
        let is_new = self.ui().display(row, column, message);
        if is_new && !is_readout(message) {
            self.note_unread_text(row);
        }
    }

    /// `status`.
    pub(super) fn show_inventory(&mut self) -> Flow {
        self.ui().open_inventory();
        Flow::Changed
    }

    pub(super) fn configure_screen(&mut self, picture_row: u8, input_row: u8, status_row: u8) {
        self.state.globals.lay_out_screen(picture_row, input_row, status_row);
    }
}

/// A line that shows a variable is a readout, which changes all the time and is no story.
fn is_readout(message: &[u8]) -> bool {
    message.windows(2).any(|code| code == b"%v")
}
