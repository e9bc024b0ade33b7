//! Reads one text token by token, passing over blanks and comments.

use super::token::Token;
use crate::agi::author::source::{self, QuotedText};

/// Longer symbols come first, so that `==` is not read as `=`.
const SYMBOLS: [&str; 24] = [
    "&&", "||", "==", "!=", "<=", ">=", "++", "--", "+=", "-=", "*=", "/=", "(", ")", "{", "}", ",", ";",
    ":", "!", "=", "<", ">", "*",
];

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
            self.take(self.rest.len() - self.rest.trim_start().len());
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
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => self.number(),
            _ if is_in_names(first) => Ok(Token::Name(self.take(name_length(self.rest)))),
            _ => self.symbol().ok_or_else(|| format!("unexpected `{first}`")),
        }
    }

    /// A file's name in quotes, in which a backslash is no escape.
    pub fn path(&mut self) -> Option<&'a str> {
        self.skip_blanks();
        let line = self.rest.lines().next()?;
        let (path, _) = line.strip_prefix('"')?.split_once('"')?;
        self.take(path.len() + 2 * '"'.len_utf8());
        Some(path)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    /// The length of the comment that starts here, if one does and it has an end.
    fn comment_length(&self) -> Option<usize> {
        if self.rest.starts_with('[') || self.rest.starts_with("//") {
            return Some(self.rest.find('\n').unwrap_or(self.rest.len()));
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
        while self.rest.starts_with('"') {
            let QuotedText { text, rest } = source::quoted(self.rest)?;
            joined.extend(text);
            self.rest = rest;
            self.skip_blanks();
        }
        Ok(Token::Text(joined))
    }
}

fn is_in_names(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '.' | '#')
}

/// The length of the name, or the digits, at the start of `text`.
fn name_length(text: &str) -> usize {
    text.find(|character| !is_in_names(character)).unwrap_or(text.len())
}
