//! Reads one text token by token, passing over blanks and comments.

use super::token::Token;
use crate::agi::author::source::{self, QuotedText};

/// Longer symbols come first, so that `==` is not read as `=`.
const SYMBOLS: [&str; 28] = [
    "&&", "||", "==", "!=", "<=", ">=", "++", "--", "+=", "-=", "*=", "/=", "(", ")", "{", "}", ",", ";",
    ":", "!", "=", "<", ">", "*", "+", "-", "/", "&",
];

/// A carriage return alone ends the lines of WinAGI 2's sources.
const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// DOS editors leave it after the last line.
const END_OF_FILE_MARK: char = '\x1A';

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: source::without_byte_order_mark(text), line: 1 }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether a `(` comes next, with no blank before it.
    pub fn touches_parenthesis(&self) -> bool {
        self.rest.starts_with('(')
    }

    /// Comments count as blanks.
    pub fn skip_blanks(&mut self) {
        loop {
            self.take(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
            let Some(length) = self.comment_length() else { return };
            self.take(length);
        }
    }

    pub fn token(&mut self) -> Result<Token<'a>, String> {
        self.skip_blanks();
        let Some(first) = self.rest.chars().next() else { return Ok(Token::End) };
        match self.rest.as_bytes() {
            [b'"', ..] => self.text(),
            [b'/', b'*', ..] => Err("the comment has no closing `*/`".into()),
            _ if starts_with_number(self.rest) => self.number(),
            _ if is_in_names(first) => Ok(Token::Name(self.take(name_length(self.rest)))),
            _ => self.symbol().ok_or_else(|| format!("unexpected `{}`", first.escape_debug())),
        }
    }

    /// Takes the `-` before a number as an operator, where it would be the number's sign.
    pub fn minus(&mut self) -> Option<Token<'a>> {
        let is_sign = self.rest.starts_with('-') && starts_with_number(self.rest);
        if is_sign { self.symbol() } else { None }
    }

    /// Reads a file's name in quotes, in which a backslash is no escape.
    pub fn path(&mut self) -> Option<&'a str> {
        self.skip_blanks();
        let (path, _) = self.rest.strip_prefix('"')?.split_once('"')?;
        if path.contains(LINE_ENDS) {
            return None;
        }
        self.take(path.len() + 2 * '"'.len_utf8());
        Some(path)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += count_line_ends(taken);
        self.rest = rest;
        taken
    }

    /// The length of the comment that starts here, if one does and it has an end.
    fn comment_length(&self) -> Option<usize> {
        if self.rest.starts_with('[') || self.rest.starts_with("//") {
            return Some(self.rest.find(LINE_ENDS).unwrap_or(self.rest.len()));
        }
        let (_, after) = self.rest.strip_prefix("/*")?.split_once("*/")?;
        Some(self.rest.len() - after.len())
    }

    /// Anything from a signed byte to a word group.
    fn number(&mut self) -> Result<Token<'a>, String> {
        let sign_length = usize::from(self.rest.starts_with('-'));
        let text = self.take(sign_length + name_length(&self.rest[sign_length..]));
        source::number(text, i8::MIN.into()..=u16::MAX.into()).map(Token::Number)
    }

    fn symbol(&mut self) -> Option<Token<'a>> {
        let symbol = SYMBOLS.into_iter().find(|symbol| self.rest.starts_with(symbol))?;
        self.take(symbol.len());
        Some(Token::Symbol(symbol))
    }

    /// Quoted text, joined to any that follows it.
    fn text(&mut self) -> Result<Token<'a>, String> {
        let mut joined = Vec::new();
        while let Some(inside) = self.rest.strip_prefix('"') {
            let QuotedText { text, rest } = source::quoted_in_logic(inside)?;
            joined.extend(text);
            self.rest = rest;
            self.skip_blanks();
        }
        Ok(Token::Text(joined.into()))
    }
}

pub fn count_line_ends(text: &str) -> usize {
    text.matches(LINE_ENDS).count() - text.matches("\r\n").count()
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == END_OF_FILE_MARK
}

/// A name may start with a digit, as `2ndDoor` does.
fn starts_with_number(text: &str) -> bool {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let word = &unsigned[..name_length(unsigned)];
    let (digits, radix) = word.strip_prefix("0x").map_or((word, 10), |hex| (hex, 16));
    !digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix))
}

fn is_in_names(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '.' | '#' | '$' | '%' | '@')
}

/// The length of the name, or the digits, at the start of `text`.
fn name_length(text: &str) -> usize {
    text.find(|character| !is_in_names(character)).unwrap_or(text.len())
}
