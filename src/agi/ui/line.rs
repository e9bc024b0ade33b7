//! The input line.

use super::borrowed::Ui;
use super::text::{BACKSPACE, MAX_DISPLAY_LINES};
use crate::agi::game::until_nul;
use crate::agi::parser;
use crate::agi::state::{key, var};
use crate::engine::notice::NoticeKind;
use crate::flat::List;
use crate::screen::cells::COLUMNS;
use crate::screen::colour::BLACK;

/// The line's limit while `open.dialogue` is in force.
const FIXED_WIDTH: usize = 36;
/// The string that the line starts with.
const PROMPT_SLOT: u8 = 0;
/// What a key such as F1 has for a character.
const NO_CHARACTER: u16 = 0;

impl Ui<'_> {
    fn has_cursor(&self) -> bool {
        self.globals.cursor != 0
    }

    #[inline(never)]
    pub fn hide_cursor(&mut self) {
        if !self.line.cursor_hidden && self.has_cursor() && self.types_in_place() {
            self.print(&[BACKSPACE]);
        }
        self.line.cursor_hidden = true;
    }

    #[inline(never)]
    pub fn show_cursor(&mut self) {
        if self.line.cursor_hidden && self.has_cursor() && self.types_in_place() {
            self.print(&[self.globals.cursor]);
        }
        self.line.cursor_hidden = false;
    }

    pub fn accept_input(&mut self) {
        self.globals.input_on.set(true);
        self.draw_input_line();
    }

    pub fn prevent_input(&mut self) {
        self.globals.input_on.set(false);
        self.hide_cursor();
        if !self.is_hercules() {
            self.fill_row(self.globals.input_row.get(), BLACK);
        }
    }

    pub fn draw_input_line(&mut self) {
        if !self.globals.input_on.is_on() || self.is_hercules() {
            return;
        }
        self.hide_cursor();
        let row = self.globals.input_row.get();
        self.fill_row(row, self.background());
        self.go_to(row as u8, 0);
        let prompt = self.wrap(self.globals.string(PROMPT_SLOT), COLUMNS, MAX_DISPLAY_LINES);
        self.print(&prompt.text);
        let typed = self.line.text;
        self.print(until_nul(&typed));
        self.show_cursor();
    }

    /// How many characters the line can hold.
    fn input_limit(&self) -> usize {
        let mut room =
            if self.dialog.is_boxed || (self.line.fixed_width && self.rules.profile().dialogue_width) {
                FIXED_WIDTH
            } else {
                COLUMNS.saturating_sub(self.globals.string(PROMPT_SLOT).len())
            };
        if self.has_cursor() {
            room = room.saturating_sub(1);
        }
        room.min(self.memory[var::INPUT_LIMIT].into())
    }

    /// A key for the input line. One with no character adds a NUL, which ends the text for the parser.
    pub fn type_key(&mut self, key: u16) {
        let character = key as u8;
        self.hide_cursor();
        match u16::from(character) {
            key::BACKSPACE => self.remove_character(),
            key::ENTER if !self.line.text.is_empty() => self.enter_line(),
            key::ENTER | key::LINE_FEED => {}
            NO_CHARACTER if !self.rules.exact() => {}
            _ => self.add_character(character),
        }
        self.show_cursor();
    }

    fn add_character(&mut self, character: u8) {
        if self.line.text.len() >= self.input_limit() {
            return;
        }
        let had_room = self.line.text.push(character);
        if had_room {
            self.print(&[character]);
        }
    }

    fn remove_character(&mut self) {
        if !self.line.text.is_empty() {
            self.line.text.pop();
            self.print(&[BACKSPACE]);
        }
    }

    pub(super) fn enter_line(&mut self) {
        let typed = std::mem::replace(&mut self.line.text, List::new());
        self.accept_line(until_nul(&typed));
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
        if self.types_in_place() {
            self.empty_line();
        }
    }

    pub fn empty_line(&mut self) {
        if !self.types_in_place() {
            self.line.text.clear();
        }
        while !self.line.text.is_empty() {
            self.type_key(key::BACKSPACE);
        }
    }

    /// `echo.line`: the rest of the previous line.
    pub fn echo_line(&mut self) {
        if self.globals.input_on.is_on() && !self.types_in_place() {
            self.open_input_box();
        }
        let previous = self.line.previous;
        if self.globals.input_on.is_on() && self.line.text.len() < previous.len() {
            let end = if self.dialog.is_boxed { previous.len().min(FIXED_WIDTH) } else { previous.len() };
            let rest = previous.get(self.line.text.len()..end).unwrap_or_default();
            self.hide_cursor();
            self.line.text.extend(rest.iter().copied());
            self.print(rest);
            self.show_cursor();
        }
    }
}
