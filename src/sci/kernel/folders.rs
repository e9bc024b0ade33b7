//! What the save dialogs ask about drives and folders. There is one hard disk.

use super::files::{CATALOGUE_ENDING, SAVE_ENDING};
use super::flow::Flow;
use super::interpreter::Interpreter;
use crate::sci::vm::heap::Address;

const DRIVE: &[u8] = b"c:";
const FOLDER: &[u8] = b"c:\\";

impl Interpreter<'_> {
    pub(super) fn current_folder(&mut self, buffer: Address) -> Address {
        self.heap_mut().set_string(buffer, FOLDER);
        buffer
    }

    pub(super) fn device_info(&mut self) -> Flow {
        const DRIVE_OF_PATH: u16 = 0;
        const CURRENT_DRIVE: u16 = 1;
        const ARE_EQUAL: u16 = 2;
        const IS_FLOPPY: u16 = 3;
        const HAS_SAVE_DISK: u16 = 6;
        const CATALOGUE_NAME: u16 = 7;
        const SAVE_NAME: u16 = 8;
        let [action, first, second, third] = self.arguments();
        let file_name =
            |ending: String| [self.string(second), ending.to_ascii_lowercase().into_bytes()].concat();
        match action {
            DRIVE_OF_PATH => self.heap_mut().set_string(second, DRIVE).into(),
            CURRENT_DRIVE => self.heap_mut().set_string(first, DRIVE).into(),
            ARE_EQUAL => self.heap().string(first).eq_ignore_ascii_case(self.heap().string(second)).into(),
            IS_FLOPPY => false.into(),
            HAS_SAVE_DISK => true.into(),
            CATALOGUE_NAME | SAVE_NAME => {
                let name = file_name(if action == SAVE_NAME {
                    format!("{SAVE_ENDING}{third:03}")
                } else {
                    CATALOGUE_ENDING.into()
                });
                self.heap_mut().set_string(first, &name);
                first.into()
            }
            _ => Flow::Done,
        }
    }
}
