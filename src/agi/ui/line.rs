//! The input line.

use super::Ui;
use crate::agi::parser;
use crate::agi::state::{key, var};
use crate::engine::notice::NoticeKind;
use crate::flat::List;
use crate::screen::cells::COLUMNS;
use crate::screen::colour::BLACK;

/// The line's limit while `open.dialogue` is in force.
const FIXED_WIDTH: usize = 36;
pub(super) const BACKSPACE: &[u8] = &[key::BACKSPACE as u8];

impl Ui<'_> {
    pub fn hide_cursor(&mut self) {
        if !std::mem::replace(&mut self.line.cursor_hidden, true) && self.globals.cursor != 0 {
            self.print(BACKSPACE);
        }
    }

    pub fn show_cursor(&mut self) {
        if std::mem::replace(&mut self.line.cursor_hidden, false) && self.globals.cursor != 0 {
            self.print(&[self.globals.cursor]);
        }
    }

    /// `accept.input` and `prevent.input`.
    pub fn set_input_line(&mut self, on: bool) {
        self.globals.input_on.set(on);
        if on {
            self.draw_input_line();
        } else {
            self.hide_cursor();
            self.fill_row(self.globals.input_row, BLACK);
        }
    }

    pub fn draw_input_line(&mut self) {
        if !self.globals.input_on.is_on() {
            return;
        }
        self.hide_cursor();
        self.fill_row(self.globals.input_row, self.globals.background.get() as u8);
        self.go_to(self.globals.input_row.get() as u8, 0);
        let (prompt, typed) = (self.wrap(self.globals.string(0), COLUMNS, 20), self.line.text);
        self.print(&prompt.text);
        self.print(crate::agi::game::until_nul(&typed));
        self.show_cursor();
    }

    /// How many characters the line can hold.
    pub fn input_limit(&self) -> usize {
        let room = match self.line.fixed_width && self.rules.profile().dialogue_width {
            true => FIXED_WIDTH,
            false => COLUMNS.saturating_sub(self.globals.string(0).len()),
        };
        room.saturating_sub(usize::from(self.globals.cursor != 0)).min(self.memory[var::INPUT_LIMIT].into())
    }

    /// A key for the input line. One with no character adds a NUL, which ends the text for the parser.
    pub fn type_key(&mut self, key: u16) {
        let character = key as u8;
        self.hide_cursor();
        match u16::from(character) {
            key::BACKSPACE => {
                if self.line.text.pop().is_some() {
                    self.print(BACKSPACE);
                }
            }
            key::ENTER if !self.line.text.is_empty() => self.enter_line(),
            key::ENTER | key::LINE_FEED => {}
            0 if !self.rules.exact() => {}
            _ => {
                if self.line.text.len() < self.input_limit() && self.line.text.push(character) {
                    self.print(&[character]);
                }
            }
        }
        self.show_cursor();
    }

    fn enter_line(&mut self) {
        let typed = std::mem::replace(&mut self.line.text, List::new());
        self.accept_line(crate::agi::game::until_nul(&typed));
    }

    fn accept_line(&mut self, line: &[u8]) {
        self.line.previous.assign(line.iter().copied());
        self.notices.add(NoticeKind::Command, line.iter().copied());
        parser::parse(self.game, self.rules.exact(), line, self.sentence, self.memory);
        self.draw_input_line();
    }

    /// Enters the offered command as if it had been typed. What was really typed stays on the line.
    pub fn enter_offered_line(&mut self) {
        if self.globals.input_on.is_on() && !self.line.offered.is_empty() {
            let offered = std::mem::replace(&mut self.line.offered, List::new());
            self.memory[var::KEY] = key::ENTER as u8;
            self.accept_line(&offered);
        }
    }

    /// `cancel.line`.
    pub fn cancel_line(&mut self) {
        while !self.line.text.is_empty() {
            self.type_key(key::BACKSPACE);
        }
    }

    /// `echo.line`: the rest of the previous line.
    pub fn echo_line(&mut self) {
        let previous = self.line.previous;
        if self.globals.input_on.is_on() && self.line.text.len() < previous.len() {
            let rest = &previous[self.line.text.len()..];
            self.hide_cursor();
            self.line.text.extend(rest.iter().copied());
            self.print(rest);
            self.show_cursor();
        }
    }
}
