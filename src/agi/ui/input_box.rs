//! The Hercules card's picture leaves no room for an input line. Commands and answers are typed in a box.

use super::borrowed::Ui;
use super::layout::CellBlock;
use super::outcome::Outcome;
use super::text::{BLACK_ON_WHITE, MAX_DISPLAY_LINES};
use crate::agi::game::until_nul;
use crate::agi::state::{Event, Modal, key, var};
use crate::engine::notice::NoticeKind;
use crate::screen::cells::COLUMNS;
use crate::screen::colour::BLACK;

const HEADING: &[u8] = b"ENTER COMMAND";
const INPUT_COLUMNS: usize = 36;
/// The widest box whose frame is on the screen. The original's could be wider.
const MOST_COLUMNS: usize = COLUMNS - 2;

impl Ui<'_> {
    /// Whether typing shows where the text position is. On the Hercules card it does only while a box is up, or
    /// `open.dialogue` is in force.
    pub(super) fn types_in_place(&self) -> bool {
        let is_prompting = matches!(self.dialog.modal, Modal::StringPrompt | Modal::NumberPrompt);
        !self.is_hercules() || self.line.fixed_width || is_prompting
    }

    /// Draws a centred box with a heading, and goes to the start of its last line, which is dark.
    fn open_typing_box(&mut self, heading: &[u8], indent: usize, rows: usize, columns: usize) {
        self.dialog.position = self.display.position;
        self.dialog.is_boxed = true;
        let start = self.draw_centred_window(rows, columns);
        self.go_to(start.row, start.column.wrapping_add(indent as u8));
        self.print_from(heading, BLACK_ON_WHITE, start.column);
        let row = start.row.wrapping_add(rows as u8 - 1);
        let right = start.column.wrapping_add(columns as u8).wrapping_sub(1);
        self.fill(CellBlock { top: row, left: start.column, bottom: row, right }.rect(), BLACK);
        self.go_to(row, start.column);
        self.line.cursor_hidden = true;
    }

    /// The cursor must be hidden.
    pub(super) fn close_typing_box(&mut self) {
        self.dialog.is_boxed = false;
        self.close_window();
        self.display.position = self.dialog.position;
    }

    /// With whatever the line holds already.
    pub fn open_input_box(&mut self) {
        self.dialog.modal = Modal::InputBox;
        self.open_typing_box(HEADING, (INPUT_COLUMNS - HEADING.len()) / 2, 3, INPUT_COLUMNS);
        self.line.text.truncate(INPUT_COLUMNS);
        let typed = self.line.text;
        self.print(until_nul(&typed));
        self.show_cursor();
    }

    pub(super) fn input_box_event(&mut self, event: Event) -> Option<Outcome> {
        match event.dialog_key()? {
            key::ENTER => return Some(self.close_input_box()),
            key::ESCAPE => {
                self.empty_line();
                return Some(self.close_input_box());
            }
            key::CTRL_C | key::CTRL_X => self.empty_line(),
            key::CTRL_E => self.echo_line(),
            other => self.type_key(other),
        }
        None
    }

    fn close_input_box(&mut self) -> Outcome {
        self.hide_cursor();
        self.close_typing_box();
        self.memory[var::KEY] = key::ENTER as u8;
        if self.line.text.is_empty() {
            self.draw_input_line();
        } else {
            self.enter_line();
        }
        Outcome::Accepted
    }

    /// For `get.string` and `get.num`, whose limit the dialog holds.
    pub(super) fn open_prompt_box(&mut self, message: &[u8]) {
        let prompt = self.wrap(message, INPUT_COLUMNS, MAX_DISPLAY_LINES);
        self.notices.add(NoticeKind::Message, prompt.unwrapped());
        let length = prompt.text.len();
        // An answer is followed by its cursor.
        let answer_room = usize::from(self.dialog.limit) + 1;
        if length > answer_room {
            // A line that fills its box is wrapped, so the prompt's last word goes on a line of its own.
            let columns = length.min(INPUT_COLUMNS);
            let prompt = self.wrap(message, columns, MAX_DISPLAY_LINES);
            self.open_typing_box(&prompt.text, 0, prompt.height + 1, columns);
        } else {
            let columns = MOST_COLUMNS.min(answer_room + 1);
            let is_one_line = prompt.height == 1;
            let indent = if is_one_line { columns.saturating_sub(length) / 2 } else { 0 };
            self.open_typing_box(&prompt.text, indent, prompt.height + 1 + usize::from(is_one_line), columns);
        }
        // Typing that ran on into the next row could not be rubbed out.
        let room_in_row = COLUMNS.saturating_sub(usize::from(self.display.position.column) + 2);
        self.dialog.limit = self.dialog.limit.min(room_in_row as u8);
    }
}
