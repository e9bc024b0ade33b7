//! Expanding a message's `%` codes and breaking it into lines.

use crate::agi::game::{Game, Version, until_nul};
use crate::agi::state::{Globals, Memory, Sentence};
use crate::flat::{List, ascii};

/// A line break that wrapping added. Printing treats it as any other.
pub const SOFT_BREAK: u8 = b'\r';
/// How deep insertions may nest, and how many one message may make.
const MAX_NESTING: u8 = 20;
const MAX_INSERTIONS: u16 = 1000;
/// More than the screen can show.
const TEXT_CAPACITY: usize = 1100;

/// What `%` codes can insert.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub game: &'a Game,
    pub version: Version,
    /// The logic whose messages `%m` names.
    pub logic: u8,
    pub memory: &'a Memory,
    pub globals: &'a Globals,
    pub sentence: &'a Sentence,
}

/// What the letter after a `%` asks for. A number follows it.
#[derive(Clone, Copy)]
enum Insertion {
    Variable,
    Message,
    /// A message of logic 0.
    GlobalMessage,
    String,
    /// A word of the typed line, counted from 1.
    Word,
    /// The name of the item whose number is in a variable.
    Item,
}

impl Insertion {
    fn of(letter: u8) -> Option<Self> {
        match letter {
            b'v' => Some(Self::Variable),
            b'm' => Some(Self::Message),
            b'g' => Some(Self::GlobalMessage),
            b's' => Some(Self::String),
            b'w' => Some(Self::Word),
            b'o' => Some(Self::Item),
            _ => None,
        }
    }
}

/// Text in lines, with its size in characters.
pub struct Wrapped {
    pub text: List<u8, TEXT_CAPACITY>,
    pub width: usize,
    pub height: usize,
    max_width: usize,
    max_height: usize,
    /// The length of the line being filled.
    column: usize,
    /// The place in the text at which that line can be broken.
    last_space: Option<usize>,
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

/// Takes the `|3` of `%v7|3`: how many digits to fill with zeros.
fn take_padding(text: &mut &[u8]) -> usize {
    let Some(rest) = text.strip_prefix(b"|") else { return 0 };
    *text = rest;
    take_number(text).into()
}

impl Wrapped {
    /// Stops after `max_height` whole lines; the height is then one more than that.
    pub fn new(sources: Sources, message: &[u8], max_width: usize, max_height: usize) -> Self {
        let mut wrapped = Self {
            text: List::new(),
            width: 0,
            height: 0,
            max_width: max_width.max(1),
            max_height,
            column: 0,
            last_space: None,
            insertions: 0,
        };
        wrapped.expand(sources, message, 0);
        wrapped.end_line(wrapped.column);
        wrapped
    }

    /// The text as it was before wrapping.
    pub fn unwrapped(&self) -> impl Iterator<Item = u8> {
        self.text.iter().map(|&byte| if byte == SOFT_BREAK { b' ' } else { byte })
    }

    fn expand(&mut self, sources: Sources, message: &[u8], depth: u8) {
        let mut rest = until_nul(message);
        while self.height < self.max_height {
            let Some(&byte) = rest.split_off_first() else { return };
            match byte {
                b'%' => self.insert(sources, &mut rest, depth),
                b'\\' => {
                    if let Some(&escaped) = rest.split_off_first() {
                        self.add(escaped);
                    }
                }
                b'\n' => {
                    self.text.push(byte);
                    self.end_line(self.column);
                    self.last_space = None;
                }
                b' ' if self.text.len() < TEXT_CAPACITY - 1 => {
                    self.last_space = Some(self.text.len());
                    self.add(byte);
                }
                _ => self.add(byte),
            }
        }
    }

    /// Takes the code after a `%`, and expands what it names. An unknown letter is dropped.
    fn insert(&mut self, mut sources: Sources, rest: &mut &[u8], depth: u8) {
        let Some(&letter) = rest.split_off_first() else { return };
        let Some(insertion) = Insertion::of(letter) else { return };
        let number = take_number(rest);
        let digits: List<u8, 256>;
        let text = match insertion {
            Insertion::Variable => {
                let width = take_padding(rest);
                digits = ascii(format_args!("{:0width$}", sources.memory[number]));
                &digits
            }
            Insertion::Message => sources.game.message(sources.logic, number),
            Insertion::GlobalMessage => {
                sources.logic = 0;
                sources.game.message(sources.logic, number)
            }
            Insertion::String => sources.globals.read_string(number, sources.game, sources.version),
            Insertion::Word => sources.sentence.word(number.wrapping_sub(1)),
            Insertion::Item => sources.game.items.name(sources.memory[number]),
        };
        if depth < MAX_NESTING && self.insertions < MAX_INSERTIONS {
            self.insertions += 1;
            self.expand(sources, text, depth + 1);
        }
    }

    fn add(&mut self, byte: u8) {
        let had_room = self.text.push(byte);
        if !had_room {
            // This ends the expansion, at every depth.
            self.max_height = 0;
        }
        self.column += 1;
        if self.column >= self.max_width {
            self.break_line();
        }
    }

    /// At the last space, or within a word that fills the line.
    fn break_line(&mut self) {
        if let Some(space) = self.last_space.take() {
            let carried_over = self.text.len() - 1 - space;
            self.text[space] = SOFT_BREAK;
            self.end_line(self.column.saturating_sub(carried_over + 1));
            self.column = carried_over;
        } else {
            self.text.push(SOFT_BREAK);
            self.end_line(self.column);
        }
    }

    fn end_line(&mut self, length: usize) {
        self.width = self.width.max(length);
        self.height += 1;
        self.column = 0;
    }
}
