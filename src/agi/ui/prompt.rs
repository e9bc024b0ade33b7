//! `get.string` and `get.num`.

use super::borrowed::Ui;
use super::format::take_number;
use super::outcome::Outcome;
use super::text::BACKSPACE;
use crate::agi::state::{Dialog, Event, Modal, STRING_SIZE, TextPosition, key};
use crate::engine::notice::NoticeKind;
use crate::screen::cells::ROWS;

const NUMBER_DIGITS: u8 = 3;
/// A string needs room for its NUL.
const LONGEST_STRING: u8 = STRING_SIZE as u8 - 1;

/// What a key did to the text of a prompt.
pub(super) enum Edit {
    Added(u8),
    /// So many characters, from the end.
    Removed(usize),
    Nothing,
}

impl Dialog {
    /// Applies a key other than Enter and Escape.
    pub(super) fn edit(&mut self, key: u16) -> Edit {
        match key {
            key::BACKSPACE => self.remove_characters(self.text.len().min(1)),
            key::CTRL_C | key::CTRL_X => self.remove_characters(self.text.len()),
            _ => self.add_character(key as u8),
        }
    }

    fn remove_characters(&mut self, count: usize) -> Edit {
        self.text.truncate(self.text.len() - count);
        Edit::Removed(count)
    }

    fn add_character(&mut self, character: u8) -> Edit {
        if self.text.len() >= self.limit.into() {
            return Edit::Nothing;
        }
        let had_room = self.text.push(character);
        if had_room { Edit::Added(character) } else { Edit::Nothing }
    }
}

impl Ui<'_> {
    /// With a row that is off the screen, the prompt goes wherever text was last printed.
    pub fn ask_string(&mut self, slot: u8, prompt: &[u8], position: TextPosition, limit: u8) {
        self.dialog.position = self.display.position;
        self.dialog.cursor_hidden = self.line.cursor_hidden;
        self.hide_cursor();
        self.globals.set_string(slot, &[]);
        if usize::from(position.row) < ROWS && self.types_in_place() {
            self.display.position = position;
        }
        self.open_prompt(Modal::StringPrompt, slot, prompt, limit.min(LONGEST_STRING));
    }

    pub fn ask_number(&mut self, var: u8, prompt: &[u8]) {
        self.hide_cursor();
        if self.types_in_place() {
            self.go_to(self.globals.input_row.get() as u8, 0);
        }
        self.open_prompt(Modal::NumberPrompt, var, prompt, NUMBER_DIGITS);
    }

    fn open_prompt(&mut self, modal: Modal, subject: u8, prompt: &[u8], limit: u8) {
        let is_in_place = self.types_in_place();
        self.dialog.modal = modal;
        self.dialog.subject = subject;
        self.dialog.limit = limit;
        if is_in_place {
            self.print_message(prompt, NoticeKind::Message);
        } else {
            self.open_prompt_box(prompt);
        }
        self.show_cursor();
    }

    pub(super) fn prompt_event(&mut self, event: Event) -> Option<Outcome> {
        let key = event.dialog_key()?;
        let has_character = key as u8 != 0;
        if !has_character && !self.rules.exact() {
            return None;
        }
        self.hide_cursor();
        if let Some(outcome) = event.reply() {
            self.close_prompt(outcome);
            return Some(outcome);
        }
        match self.dialog.edit(key) {
            Edit::Added(character) => {
                self.print(&[character]);
            }
            Edit::Removed(count) => {
                for _ in 0..count {
                    self.print(&[BACKSPACE]);
                }
            }
            Edit::Nothing => {}
        }
        self.show_cursor();
        None
    }

    fn close_prompt(&mut self, outcome: Outcome) {
        let Dialog { modal, text, subject, is_boxed, .. } = *self.dialog;
        // The cursor no longer shows for the prompt's sake.
        self.dialog.modal = Modal::None;
        if is_boxed {
            self.close_typing_box();
        }
        let answer: &[u8] = match outcome {
            Outcome::Accepted => &text,
            Outcome::Cancelled => &[],
        };
        if !answer.is_empty() {
            self.notices.add(NoticeKind::Command, answer.iter().copied());
        }
        if modal == Modal::NumberPrompt {
            self.memory[subject] = take_number(&mut answer.trim_ascii_start());
            self.draw_input_line();
        } else {
            self.globals.set_string(subject, answer);
            self.display.position = self.dialog.position;
            if is_boxed && !self.display.text_mode {
                // The card may have changed for one that has a line.
                self.draw_input_line();
            }
            if !self.dialog.cursor_hidden {
                self.show_cursor();
            }
        }
    }
}
