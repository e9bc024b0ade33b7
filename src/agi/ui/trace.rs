//! The trace window, which shows each command before it runs.

use std::fmt::Write;

use super::text::BLACK_ON_WHITE;
use super::{Outcome, Ui};
use crate::agi::game::opcodes::Operand;
use crate::agi::state::{Event, Modal};
use crate::flat::List;
use crate::screen::colour::RED;
use crate::screen::rect::Rect;

const LEFT: usize = 2;
const WIDTH: usize = 36;
const MAX_HEIGHT: u8 = 10;

impl Ui<'_> {
    /// The window's first row within the picture, and its height.
    fn trace_rows(&self) -> (usize, usize) {
        let height = if self.trace.height == 0 { MAX_HEIGHT } else { self.trace.height.clamp(2, MAX_HEIGHT) };
        ((self.trace.row.min(19 - height) + 1).into(), height.into())
    }

    fn trace_rect(&self) -> Rect {
        let (row, height) = self.trace_rows();
        Rect::text(row as i32, LEFT as i32, height as i32, WIDTH as i32).grown(5, 5)
    }

    /// Adds a line: the logic, the command with its operands and variables' values, and a test's result.
    pub fn trace_line(&mut self, name: &str, kinds: &[Operand], operands: &[u8], result: Option<bool>) {
        let mut line = List::<u8, WIDTH>::new();
        let _ = write!(line, "{}: {name}(", self.logic);
        for (place, (kind, &operand)) in kinds.iter().zip(operands).enumerate() {
            let comma = if place == 0 { "" } else { "," };
            let _ = match kind {
                Operand::Var => write!(line, "{comma}v{operand}={}", self.memory[operand]),
                Operand::Flag => write!(line, "{comma}f{operand}"),
                _ => write!(line, "{comma}{operand}"),
            };
        }
        let _ = write!(line, "){}{:WIDTH$}", result.map_or("", |held| if held { " :T" } else { " :F" }), "");
        while self.trace.lines.len() >= self.trace_rows().1 {
            self.trace.lines.pop_front();
        }
        self.trace.lines.push(std::array::from_fn(|at| line[at]));
    }

    /// Shows the window, and waits for a key.
    pub fn wait_in_trace(&mut self) {
        self.draw_frame(self.trace_rect(), RED);
        let top = self.trace_rows().0 + usize::from(self.globals.picture_row);
        for (row, line) in (top..).zip(self.trace.lines.iter()) {
            self.display.screen.write(row, LEFT, line, BLACK_ON_WHITE);
        }
        (self.dialog.modal, self.trace.stepped) = (Modal::Trace, true);
    }

    /// Escape ends tracing, and any other key runs one command.
    pub(super) fn trace_event(&mut self, event: Event) -> Option<Outcome> {
        event.dialog_key()?;
        if event.reply() == Some(Outcome::Cancelled) {
            self.erase_frame(self.trace_rect());
            self.trace.lines.clear();
            (self.trace.on, self.trace.stepped) = (false, false);
        }
        Some(Outcome::Accepted)
    }
}
