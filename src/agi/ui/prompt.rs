//! `get.string` and `get.num`.

use super::format::take_number;
use super::line::BACKSPACE;
use super::{Outcome, Ui};
use crate::agi::state::{Dialog, Event, Modal, STRING_SIZE, key};
use crate::engine::notice::NoticeKind;
use crate::screen::cells::ROWS;

const NUMBER_DIGITS: u8 = 3;

/// What a key did to the text of a prompt.
pub(super) enum Edit {
    Added(u8),
    Removed(usize),
}

impl Dialog {
    /// Applies a key other than Enter and Escape.
    pub(super) fn edit(&mut self, key: u16) -> Edit {
        let before = self.text.len();
        match key {
            key::BACKSPACE => self.text.truncate(before.saturating_sub(1)),
            key::CTRL_C | key::CTRL_X => self.text.clear(),
            _ if before < self.limit.into() && self.text.push(key as u8) => return Edit::Added(key as u8),
            _ => {}
        }
        Edit::Removed(before - self.text.len())
    }
}

impl Ui<'_> {
    pub fn ask_string(&mut self, slot: u8, prompt: &[u8], [row, column, limit]: [u8; 3]) {
        (self.dialog.position, self.dialog.cursor_hidden) = (self.display.position, self.line.cursor_hidden);
        self.hide_cursor();
        self.globals.set_string(slot, &[]);
        if usize::from(row) < ROWS {
            self.go_to(row, column);
        }
        self.open_prompt(Modal::StringPrompt, slot, prompt, limit.min(STRING_SIZE as u8 - 1));
    }

    pub fn ask_number(&mut self, var: u8, prompt: &[u8]) {
        self.hide_cursor();
        self.go_to(self.globals.input_row.get() as u8, 0);
        self.open_prompt(Modal::NumberPrompt, var, prompt, NUMBER_DIGITS);
    }

    fn open_prompt(&mut self, modal: Modal, subject: u8, prompt: &[u8], limit: u8) {
        (self.dialog.modal, self.dialog.subject, self.dialog.limit) = (modal, subject, limit);
        self.print_message(prompt, NoticeKind::Message);
        self.show_cursor();
    }

    pub(super) fn prompt_event(&mut self, event: Event) -> Option<Outcome> {
        let key = event.dialog_key().filter(|&key| key as u8 != 0 || self.rules.exact())?;
        self.hide_cursor();
        if let Some(outcome) = event.reply() {
            self.close_prompt(outcome);
            return Some(outcome);
        }
        match self.dialog.edit(key) {
            Edit::Added(character) => _ = self.print(&[character]),
            Edit::Removed(count) => (0..count).for_each(|_| _ = self.print(BACKSPACE)),
        }
        self.show_cursor();
        None
    }

    fn close_prompt(&mut self, outcome: Outcome) {
        let Dialog { text, subject, .. } = *self.dialog;
        let answer = if outcome == Outcome::Accepted { &text[..] } else { &[] };
        if !answer.is_empty() {
            self.notices.add(NoticeKind::Command, answer.iter().copied());
        }
        if self.dialog.modal == Modal::NumberPrompt {
            self.memory[subject] = take_number(&mut answer.trim_ascii_start());
            return self.draw_input_line();
        }
        self.globals.set_string(subject, answer);
        self.display.position = self.dialog.position;
        if !self.dialog.cursor_hidden {
            self.show_cursor();
        }
    }
}
