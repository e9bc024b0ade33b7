//! The message log.

use super::page::{Caption, Page, WIDTH};
use crate::engine::input::Buttons;
use crate::flat::{U16, flat, offsets};
use crate::screen::colour::{BLACK, BLUE, DARK_GREY};
use crate::screen::wrap;

/// The bytes of text that it keeps.
const SIZE: usize = 6144;
/// The bytes that start an entry. Text that holds one has a space in its place.
const MESSAGE: u8 = 0;
const COMMAND: u8 = 0xFF;
const ROWS: usize = 19;

flat! {
    /// A ring of entries, each of them after a byte that says its kind.
    pub struct MessageLog {
        end: U16,
        text: [u8; SIZE],
    }
}

offsets! {
    MessageLog[6146] { end: 0, text: 2 }
}

fn starts_entry(byte: u8) -> bool {
    byte == MESSAGE || byte == COMMAND
}

/// Adds a paragraph's lines, broken between words.
fn add_lines(text: &[u8], colour: u8, lines: &mut Vec<Caption>) {
    lines.extend(wrap::lines(text, WIDTH).map(|line| Caption::new(line, colour)));
}

impl MessageLog {
    /// Oldest first.
    fn bytes(&self) -> impl DoubleEndedIterator<Item = u8> {
        let (newer, older) = self.text.split_at(self.end.into());
        older.iter().chain(newer).copied()
    }

    pub fn add_message(&mut self, text: &[u8]) {
        self.add(MESSAGE, text);
    }

    pub fn add_command(&mut self, text: &[u8]) {
        self.add(COMMAND, text);
    }

    /// Some games show one box again in every cycle, so an entry that repeats the last is dropped.
    fn add(&mut self, kind: u8, text: &[u8]) {
        let harmless = text.iter().map(|&byte| if starts_entry(byte) { b' ' } else { byte });
        let entry = [kind].into_iter().chain(harmless);
        let repeats = entry.clone().rev().eq(self.bytes().rev().take(1 + text.len()));
        if text.is_empty() || repeats {
            return;
        }
        for byte in entry {
            self.text[usize::from(self.end)] = byte;
            self.end = (self.end + 1) % SIZE as u16;
        }
    }

    fn lines(&self) -> Vec<Caption> {
        // The oldest entry may have lost its start.
        let bytes: Vec<u8> = self.bytes().skip_while(|&byte| !starts_entry(byte)).collect();
        let mut lines = Vec::new();
        let mut after_message = false;
        for entry in bytes.chunk_by(|_, &next| !starts_entry(next)) {
            let &[kind, ref text @ ..] = entry else { continue };
            if text.is_empty() {
                continue;
            }
            if after_message {
                lines.push(Caption::new("", BLACK));
            }
            after_message = kind == MESSAGE;
            if kind == MESSAGE {
                for paragraph in text.split(|&byte| byte == b'\n') {
                    add_lines(paragraph.trim_ascii(), BLACK, &mut lines);
                }
            } else {
                add_lines(&[b">", text].concat(), BLUE, &mut lines);
            }
        }
        lines
    }

    pub fn page(&self) -> Page {
        let mut items = self.lines();
        if items.is_empty() {
            items.push(Caption::new("Nothing has been said yet.", DARK_GREY));
        }
        let hints = &[(Buttons::B, "Close")];
        Page { rows: items.len().min(ROWS), items, scrolls: true, hints, ..Page::titled("Message log") }
    }

    pub fn is_valid(&self) -> bool {
        usize::from(self.end) < SIZE
    }
}

/// The first line to show after a button.
pub fn scroll(page: &Page, first: usize, button: Buttons) -> usize {
    let last = page.items.len().saturating_sub(page.rows);
    let lines = match button {
        Buttons::UP => -1,
        Buttons::DOWN => 1,
        Buttons::LEFT | Buttons::L2 => -(page.rows as isize),
        Buttons::RIGHT | Buttons::R2 => page.rows as isize,
        _ => 0,
    };
    first.min(last).saturating_add_signed(lines).min(last)
}
