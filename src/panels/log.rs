//! The message log, and the recent commands.

use super::page::{Item, Page, WIDTH};
use crate::agi::state::{Controls, LOG_SIZE, Log};
use crate::engine::input::Buttons;
use crate::engine::notice::{Notice, NoticeKind};
use crate::flat::Line;
use crate::screen::colour::{BLACK, BLUE, DARK_GREY};

/// The bytes that start an entry. Text that holds one has a space in its place.
const MESSAGE: u8 = 0;
const COMMAND: u8 = 0xFF;
const ROWS: usize = 19;

fn starts_entry(byte: &u8) -> bool {
    [MESSAGE, COMMAND].contains(byte)
}

impl Log {
    /// Oldest first.
    fn bytes(&self) -> impl DoubleEndedIterator<Item = u8> {
        let (newer, older) = self.text.split_at(self.end.into());
        older.iter().chain(newer).copied()
    }

    /// Some games show one box again in every cycle, so an entry that repeats the last is dropped.
    fn add(&mut self, kind: u8, text: &[u8]) {
        let entry =
            || [kind].into_iter().chain(text.iter().map(|it| if starts_entry(it) { b' ' } else { *it }));
        if text.is_empty() || entry().rev().eq(self.bytes().rev().take(1 + text.len())) {
            return;
        }
        for byte in entry() {
            self.text[usize::from(self.end)] = byte;
            self.end = (self.end + 1) % LOG_SIZE as u16;
        }
    }
}

/// Remembers what the game or the player has said.
pub fn note(controls: &mut Controls, notice: &Notice) {
    match notice.kind {
        NoticeKind::Message => controls.log.add(MESSAGE, notice.text.trim_ascii()),
        NoticeKind::Command => {
            controls.log.add(COMMAND, notice.text.trim_ascii());
            let mut command = Line::new();
            command.extend(notice.text.trim_ascii().iter().copied());
            if std::mem::take(&mut controls.undo.command_due) {
                controls.undo.command = command;
            }
            let before = controls.recent;
            let others = before.iter().filter(|other| other[..] != command[..]).copied();
            controls.recent.assign([command].into_iter().chain(others).filter(|line| !line.is_empty()));
        }
        _ => {}
    }
}

/// Adds a paragraph's lines, broken between words.
fn wrap(mut text: &[u8], colour: u8, lines: &mut Vec<Item>) {
    while !text.is_empty() {
        let space =
            text.get(..=WIDTH).map(|line| line.iter().rposition(|&byte| byte == b' ').unwrap_or(WIDTH));
        let (line, rest) = text.split_at(space.unwrap_or(text.len()));
        lines.push(Item::new(line, colour));
        text = rest.trim_ascii_start();
    }
}

pub fn page(log: &Log) -> Page {
    // The oldest entry may have lost its start.
    let bytes: Vec<u8> = log.bytes().skip_while(|byte| !starts_entry(byte)).collect();
    let (mut items, mut after_message) = (Vec::new(), false);
    for entry in bytes.chunk_by(|_, next| !starts_entry(next)).filter(|entry| entry.len() > 1) {
        if std::mem::replace(&mut after_message, entry[0] == MESSAGE) {
            items.push(Item::new("", BLACK));
        }
        match entry[0] {
            MESSAGE => {
                entry[1..].split(|&it| it == b'\n').for_each(|it| wrap(it.trim_ascii(), BLACK, &mut items))
            }
            _ => wrap(&[b">", &entry[1..]].concat(), BLUE, &mut items),
        }
    }
    if items.is_empty() {
        items.push(Item::new("Nothing has been said yet.", DARK_GREY));
    }
    let rows = items.len().min(ROWS);
    Page { items, rows, scrolls: true, hints: &[(Buttons::B, "Close")], ..Page::titled("Message log") }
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
