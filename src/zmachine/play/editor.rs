//! The line that a player is typing.

use crate::flat::{List, U16, flat, offsets};
use crate::zmachine::vm::zscii;

const LONGEST_LINE: usize = 128;
/// Keys that are no characters are queued as codes of Unicode's private use.
const FIRST_NAMED: u16 = 0xE000;
const FIRST_EDITING: u16 = FIRST_NAMED + 0x100;

/// Keys that only the line has a use for.
#[derive(Clone, Copy, PartialEq)]
pub enum Editing {
    Delete,
    Home,
    End,
    WordLeft,
    WordRight,
    DeleteWord,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Character(char),
    /// By its ZSCII.
    Named(u8),
    Editing(Editing),
}

flat! {
    pub struct Editor {
        text: List<U16, LONGEST_LINE>,
        cursor: u8,
        /// How many commands back the line has been recalled from.
        pub recalled: u8,
    }
}

offsets! {
    Editor[260] { text: 0, cursor: 258, recalled: 259 }
}

impl Key {
    pub const ENTER: Self = Self::Named(zscii::NEWLINE);
    const EDITING: [Editing; 6] = [
        Editing::Delete,
        Editing::Home,
        Editing::End,
        Editing::WordLeft,
        Editing::WordRight,
        Editing::DeleteWord,
    ];

    pub fn code(self) -> u16 {
        match self {
            Self::Character(character) => {
                u16::try_from(character).ok().filter(|&code| code < FIRST_NAMED).unwrap_or(b'?'.into())
            }
            Self::Named(code) => FIRST_NAMED + u16::from(code),
            Self::Editing(editing) => FIRST_EDITING + editing as u16,
        }
    }

    pub fn of_code(code: u16) -> Self {
        match code {
            ..FIRST_NAMED => Self::Character(zscii::printable(code)),
            FIRST_NAMED..FIRST_EDITING => Self::Named(code as u8),
            FIRST_EDITING.. => {
                Self::Editing(Self::EDITING[usize::from(code - FIRST_EDITING) % Self::EDITING.len()])
            }
        }
    }
}

impl Editor {
    pub fn characters(&self) -> Vec<char> {
        self.text.iter().map(|code| zscii::printable(code.get())).collect()
    }

    pub fn line(&self) -> String {
        self.characters().into_iter().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn cursor(&self) -> usize {
        usize::from(self.cursor).min(self.text.len())
    }

    pub fn set(&mut self, line: &str) {
        self.text.assign(line.chars().map(|character| Key::Character(character).code().into()));
        self.cursor = self.text.len() as u8;
    }

    pub fn clear(&mut self) {
        self.set("");
        self.recalled = 0;
    }

    fn word_left(&self) -> usize {
        let before = &self.text[..self.cursor()];
        let spaces = before.iter().rev().take_while(|&&code| code == u16::from(b' ')).count();
        before[..before.len() - spaces]
            .iter()
            .rposition(|&code| code == u16::from(b' '))
            .map_or(0, |space| space + 1)
    }

    fn word_right(&self) -> usize {
        let starts_word =
            |&at: &usize| self.text[at - 1] == u16::from(b' ') && self.text[at] != u16::from(b' ');
        (self.cursor() + 1..self.text.len()).find(starts_word).unwrap_or(self.text.len())
    }

    fn remove(&mut self, start: usize, end: usize) {
        let count = end.min(self.text.len()) - start;
        self.text[start..].rotate_left(count);
        self.text.truncate(self.text.len() - count);
        self.cursor = start as u8;
    }

    /// The line takes at most `room` characters.
    pub fn press(&mut self, key: Key, room: usize) {
        let cursor = self.cursor();
        let next = match key {
            Key::Character(_) if self.text.len() < room && self.text.push(key.code().into()) => {
                self.text[cursor..].rotate_right(1);
                cursor + 1
            }
            Key::Named(zscii::DELETE) => return self.remove(cursor.saturating_sub(1), cursor),
            Key::Editing(Editing::Delete) => return self.remove(cursor, cursor + 1),
            Key::Editing(Editing::DeleteWord) => return self.remove(self.word_left(), cursor),
            Key::Named(zscii::ESCAPE) => return self.clear(),
            Key::Named(zscii::LEFT) => cursor.saturating_sub(1),
            Key::Named(zscii::RIGHT) => (cursor + 1).min(self.text.len()),
            Key::Editing(Editing::Home) => 0,
            Key::Editing(Editing::End) => self.text.len(),
            Key::Editing(Editing::WordLeft) => self.word_left(),
            Key::Editing(Editing::WordRight) => self.word_right(),
            Key::Character(_) | Key::Named(_) => cursor,
        };
        self.cursor = next as u8;
    }
}
