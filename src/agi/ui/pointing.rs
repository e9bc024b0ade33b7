//! Choosing in the dialogs with a mouse or a finger.

use super::borrowed::Ui;
use crate::agi::state::{Modal, key};

impl Ui<'_> {
    /// Selects whatever lies in a text cell. The result is the key that a click there stands for.
    pub fn point_at(&mut self, row: usize, column: usize, clicks: bool) -> Option<u16> {
        let accepts = match self.dialog.modal {
            Modal::Menu => return self.point_in_menu(row, column),
            Modal::Inventory => self.point_in_inventory(row, column),
            Modal::SaveSlots
            | Modal::SaveDescription
            | Modal::RestoreSlots
            | Modal::ConfirmRestore
            | Modal::ConfirmDelete
            | Modal::ConfirmDeleteInSave => {
                return self.point_in_slots(row, column, clicks);
            }
            Modal::StringPrompt | Modal::NumberPrompt | Modal::InputBox | Modal::Shake => return None,
            // A stray click must not answer these.
            Modal::ConfirmQuit | Modal::ConfirmRestart | Modal::Fault => false,
            Modal::None
            | Modal::Message
            | Modal::Pause
            | Modal::Preview
            | Modal::Ended
            | Modal::PriorityScreen
            | Modal::Hold
            | Modal::Trace
            | Modal::SlotNotice
            | Modal::SaveRamFull => true,
        };
        if accepts { Some(key::ENTER) } else { self.key_named_at(row, column) }
    }

    /// In a line such as "ENTER to quit, ESC to play on", the key whose part the column lies in.
    fn key_named_at(&self, row: usize, column: usize) -> Option<u16> {
        match (self.display.screen.find(row, b"ENTER"), self.display.screen.find(row, b"ESC")) {
            (Some(_), Some(escape_column)) if column < escape_column => Some(key::ENTER),
            (_, Some(_)) => Some(key::ESCAPE),
            (Some(_), None) => Some(key::ENTER),
            (None, None) => None,
        }
    }
}
