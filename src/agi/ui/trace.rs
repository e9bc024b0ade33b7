//! The trace window, which shows each command before it runs.

use std::fmt;
use std::ops::Range;

use super::borrowed::Ui;
use super::outcome::Outcome;
use super::text::BLACK_ON_WHITE;
use super::window::{MAX_WINDOW_LINES, box_around};
use crate::agi::game::opcodes::{Action, Operand, Test};
use crate::agi::state::{Event, Modal, key};
use crate::flat::{List, ascii};
use crate::screen::colour::RED;
use crate::screen::rect::Rect;

const LEFT: usize = 2;
const WIDTH: usize = 36;
const MIN_HEIGHT: usize = 2;
const MAX_HEIGHT: usize = 10;

/// Adds as much as fits.
fn append(line: &mut List<u8, WIDTH>, text: fmt::Arguments) {
    line.extend(ascii::<WIDTH>(text).iter().copied());
}

impl Ui<'_> {
    /// The window's text rows, within the picture.
    fn trace_rows(&self) -> Range<usize> {
        let height = match usize::from(self.trace.height) {
            0 => MAX_HEIGHT,
            asked => asked.clamp(MIN_HEIGHT, MAX_HEIGHT),
        };
        let top = usize::from(self.trace.row).min(MAX_WINDOW_LINES - height) + 1;
        top..top + height
    }

    pub(super) fn trace_rect(&self) -> Rect {
        let rows = self.trace_rows();
        box_around(self.rules.card.text_rect(rows.start as i32, LEFT as i32, rows.len() as i32, WIDTH as i32))
    }

    pub fn trace_action(&mut self, action: Action, operands: &[u8]) {
        let line = self.describe_command(action.name(), action.operands(), operands);
        self.add_trace_line(&line);
    }

    pub fn trace_test(&mut self, test: Test, operands: &[u8], holds: bool) {
        let mut line = self.describe_command(test.name(), test.operands(), operands);
        line.extend(if holds { *b" :T" } else { *b" :F" });
        self.add_trace_line(&line);
    }

    /// The logic, and the command with its operands and its variables' values.
    fn describe_command(&self, name: &str, kinds: &[Operand], operands: &[u8]) -> List<u8, WIDTH> {
        let mut line = ascii(format_args!("{}: {name}(", self.logic));
        for (place, (&kind, &operand)) in kinds.iter().zip(operands).enumerate() {
            if place > 0 {
                line.push(b',');
            }
            match kind {
                Operand::Var => append(&mut line, format_args!("v{operand}={}", self.memory[operand])),
                Operand::Flag => append(&mut line, format_args!("f{operand}")),
                _ => append(&mut line, format_args!("{operand}")),
            }
        }
        line.push(b')');
        line
    }

    fn add_trace_line(&mut self, text: &[u8]) {
        while self.trace.lines.len() >= self.trace_rows().len() {
            self.trace.lines.pop_front();
        }
        let mut line = [b' '; WIDTH];
        line[..text.len()].copy_from_slice(text);
        self.trace.lines.push(line);
    }

    /// Shows the window, and waits for a key.
    pub fn wait_in_trace(&mut self) {
        self.draw_frame(self.trace_rect(), RED);
        let top = self.trace_rows().start + self.text_row_of_picture() as usize;
        let style = self.marked(BLACK_ON_WHITE);
        for (row, line) in (top..).zip(self.trace.lines.iter()) {
            self.display.screen.write(row, LEFT, line, style);
        }
        self.dialog.modal = Modal::Trace;
        self.trace.stepped = true;
    }

    /// Escape ends tracing, and any other key runs one command.
    pub(super) fn trace_event(&mut self, event: Event) -> Option<Outcome> {
        if event.dialog_key()? == key::ESCAPE {
            self.erase_frame(self.trace_rect());
            self.trace.lines.clear();
            self.trace.on = false;
            self.trace.stepped = false;
        }
        Some(Outcome::Accepted)
    }
}
