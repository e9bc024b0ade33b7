//! Expanding a message's `%` codes and breaking it into lines.

use crate::agi::game::{Game, until_nul};
use crate::agi::state::{Globals, Memory, Sentence};
use crate::flat::{List, ascii};

/// A line break that wrapping added. Printing treats it as any other.
pub const SOFT_BREAK: u8 = b'\r';
/// How deep insertions may nest, and how many one message may make.
pub const MAX_NESTING: u8 = 20;
const MAX_INSERTIONS: u16 = 1000;

/// What `%` codes can insert.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub game: &'a Game,
    pub logic: u8,
    pub memory: &'a Memory,
    pub globals: &'a Globals,
    pub sentence: &'a Sentence,
}

/// Text in lines, with its size in characters.
pub struct Wrapped {
    pub text: List<u8, 1100>,
    pub width: usize,
    pub height: usize,
    limit: usize,
    max_height: usize,
    /// The length of the line being filled, and where the last space is.
    column: usize,
    space: Option<usize>,
    insertions: u16,
}

/// Takes the decimal digits at the start of some text, as a byte.
pub fn take_number(text: &mut &[u8]) -> u8 {
    let mut number = 0u8;
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        number = number.wrapping_mul(10).wrapping_add(digit - b'0');
        *text = rest;
    }
    number
}

impl Wrapped {
    /// Stops after `max_height` whole lines; the height is then one more than that.
    pub fn new(sources: Sources, message: &[u8], width: usize, max_height: usize) -> Self {
        let (text, limit) = (List::new(), width.max(1));
        let mut wrapped =
            Self { text, width: 0, height: 0, limit, max_height, column: 0, space: None, insertions: 0 };
        wrapped.expand(sources, message, 0);
        wrapped.end_line(wrapped.column);
        wrapped
    }

    /// The text as it was before wrapping.
    pub fn unwrapped(&self) -> impl Iterator<Item = u8> {
        self.text.iter().map(|&byte| if byte == SOFT_BREAK { b' ' } else { byte })
    }

    fn end_line(&mut self, length: usize) {
        self.width = self.width.max(length);
        self.height += 1;
        self.column = 0;
    }

    fn add(&mut self, byte: u8) {
        if !self.text.push(byte) {
            self.max_height = 0;
        }
        self.column += 1;
        if self.column < self.limit {
            return;
        }
        if let Some(space) = self.space.take() {
            let moved = self.text.len() - 1 - space;
            self.text[space] = SOFT_BREAK;
            self.end_line(self.column.saturating_sub(moved + 1));
            self.column = moved;
        } else {
            self.text.push(SOFT_BREAK);
            self.end_line(self.column);
        }
    }

    fn expand(&mut self, sources: Sources, message: &[u8], depth: u8) {
        let mut rest = until_nul(message);
        while self.height < self.max_height
            && let Some(&byte) = rest.split_off_first()
        {
            match byte {
                b'\\' => rest.split_off_first().into_iter().for_each(|&literal| self.add(literal)),
                b'\n' => {
                    self.text.push(byte);
                    self.end_line(self.column);
                    self.space = None;
                }
                b'%' => self.insert(sources, &mut rest, depth),
                _ => {
                    if byte == b' ' && self.text.len() < 1099 {
                        self.space = Some(self.text.len());
                    }
                    self.add(byte);
                }
            }
        }
    }

    fn insert(&mut self, mut sources: Sources, rest: &mut &[u8], depth: u8) {
        let Some(&code @ (b'v' | b'm' | b'g' | b's' | b'w' | b'o')) = rest.split_off_first() else { return };
        let number = take_number(rest);
        let digits: List<u8, 256>;
        let text = match code {
            b'v' => {
                let padded = rest.strip_prefix(b"|").inspect(|after| *rest = after).is_some();
                let width = if padded { take_number(rest).into() } else { 0 };
                digits = ascii(format_args!("{:0width$}", sources.memory[number]));
                &digits
            }
            b'm' => sources.game.message(sources.logic, number),
            b'g' => {
                sources.logic = 0;
                sources.game.message(0, number)
            }
            b's' => sources.globals.string(number),
            b'w' => sources.sentence.word(number.wrapping_sub(1)),
            _ => sources.game.items.name(sources.memory[number]),
        };
        if depth < MAX_NESTING && self.insertions < MAX_INSERTIONS {
            self.insertions += 1;
            self.expand(sources, text, depth + 1);
        }
    }
}
