//! The pieces that logic source is split into.

use std::rc::Rc;

use crate::agi::author::error::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Name(&'a str),
    Number(i32),
    Text(Rc<[u8]>),
    Symbol(&'static str),
    /// The operands of `#bytes`.
    Bytes(Vec<u8>),
    End,
}

impl Token<'_> {
    /// Whether it is this word, in any case.
    pub fn is_keyword(&self, keyword: &str) -> bool {
        matches!(self, Self::Name(name) if name.eq_ignore_ascii_case(keyword))
    }
}

/// A token and where it was written.
#[derive(Clone, Debug)]
pub struct Placed<'a> {
    pub token: Token<'a>,
    /// The name in the source, if a `#define` put the token in its place.
    pub defined_name: Option<&'a str>,
    pub file: &'a str,
    pub line: usize,
}

impl Placed<'_> {
    pub fn error(&self, cause: impl Into<String>) -> Error {
        Error::at(self.file, self.line, cause)
    }

    pub fn unexpected(&self, expected: &str) -> Error {
        let found = match &self.token {
            Token::Name(text) | Token::Symbol(text) => format!("`{text}`"),
            Token::Number(number) => format!("`{number}`"),
            Token::Text(text) => format!("\"{}\"", text.escape_ascii()),
            Token::Bytes(_) => "`#bytes`".into(),
            Token::End => "the end".into(),
        };
        match self.defined_name {
            Some(name) => self.error(format!("expected {expected}, found `{name}`, which is {found}")),
            None => self.error(format!("expected {expected}, found {found}")),
        }
    }
}
