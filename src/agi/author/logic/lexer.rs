//! Splits logic source into tokens, and carries out `#define`, `#include` and `#message`.

use std::collections::BTreeMap;

use super::messages::Messages;
use crate::agi::author::{Error, Includes, MAX_INCLUDE_DEPTH, source};

/// Longer symbols come first, so that `==` is not read as `=`.
const SYMBOLS: [&str; 24] = [
    "&&", "||", "==", "!=", "<=", ">=", "++", "--", "+=", "-=", "*=", "/=", "(", ")", "{", "}", ",", ";",
    ":", "!", "=", "<", ">", "*",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Name(&'a str),
    Number(i32),
    Text(Vec<u8>),
    Symbol(&'static str),
    /// The operands of `#bytes`.
    Bytes(Vec<u8>),
    End,
}

/// A token and where it was written.
#[derive(Clone, Debug)]
pub struct Placed<'a> {
    pub token: Token<'a>,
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
        self.error(format!("expected {expected}, found {found}"))
    }
}

/// The tokens, which end with `End`, and the declared messages.
pub fn read<'a>(
    file: &'a str,
    text: &'a str,
    includes: &'a Includes,
) -> Result<(Vec<Placed<'a>>, Messages), Error> {
    let mut lexer =
        Lexer { includes, defines: BTreeMap::new(), messages: Messages::default(), tokens: Vec::new() };
    lexer.read(file, text, 0)?;
    lexer.tokens.push(Placed { token: Token::End, file, line: text.lines().count().max(1) });
    Ok((lexer.tokens, lexer.messages))
}

struct Lexer<'a> {
    includes: &'a Includes,
    defines: BTreeMap<&'a str, Token<'a>>,
    messages: Messages,
    tokens: Vec<Placed<'a>>,
}

impl<'a> Lexer<'a> {
    fn read(&mut self, file: &'a str, text: &'a str, depth: usize) -> Result<(), Error> {
        let mut cursor = Cursor { rest: text.trim_start_matches('\u{FEFF}'), line: 1 };
        loop {
            cursor.skip_blanks();
            let line = cursor.line;
            let fail = |cause| Error::at(file, line, cause);
            let token = match self.expanded(&mut cursor).map_err(fail)? {
                Token::End => return Ok(()),
                Token::Name("#include") => {
                    let (name, text) = self.included(&mut cursor, depth).map_err(fail)?;
                    self.read(name, text, depth + 1)?;
                    continue;
                }
                Token::Name("#define") => {
                    self.define(&mut cursor).map_err(fail)?;
                    continue;
                }
                Token::Name("#message") => {
                    self.message(&mut cursor).map_err(fail)?;
                    continue;
                }
                Token::Name("#bytes") => self.bytes(&mut cursor).map_err(fail)?,
                token => token,
            };
            self.tokens.push(Placed { token, file, line });
        }
    }

    /// The next token, or what it is defined as. A command keeps its name whatever is defined.
    fn expanded(&self, cursor: &mut Cursor<'a>) -> Result<Token<'a>, String> {
        let token = cursor.token()?;
        Ok(match token {
            Token::Name(name) if !cursor.rest.starts_with('(') => {
                self.defines.get(name).cloned().unwrap_or(token)
            }
            _ => token,
        })
    }

    fn included(&self, cursor: &mut Cursor<'a>, depth: usize) -> Result<(&'a str, &'a str), String> {
        let Token::Text(name) = cursor.token()? else {
            return Err("`#include` needs a name in quotes".into());
        };
        let name = String::from_utf8_lossy(&name);
        let (name, text) = self
            .includes
            .get_key_value(&*name)
            .ok_or_else(|| format!("there is no \"{name}\" to include"))?;
        if depth == MAX_INCLUDE_DEPTH {
            Err(format!("\"{name}\" is included too deeply"))
        } else {
            Ok((name, text))
        }
    }

    fn define(&mut self, cursor: &mut Cursor<'a>) -> Result<(), String> {
        let line = cursor.line;
        let name = cursor.token()?;
        cursor.skip_blanks();
        match (cursor.line == line, name, self.expanded(cursor)?) {
            (true, Token::Name(name), value @ (Token::Name(_) | Token::Number(_) | Token::Text(_))) => {
                match self.defines.insert(name, value.clone()) {
                    Some(earlier) if earlier != value => Err(format!("`{name}` is already defined")),
                    _ => Ok(()),
                }
            }
            _ => Err("`#define` needs a name and a value".into()),
        }
    }

    fn message(&mut self, cursor: &mut Cursor<'a>) -> Result<(), String> {
        match (self.expanded(cursor)?, self.expanded(cursor)?) {
            (Token::Number(number @ 1..=255), Token::Text(text)) => self.messages.declare(number as u8, text),
            _ => Err("`#message` needs a number from 1 to 255 and text in quotes".into()),
        }
    }

    fn bytes(&self, cursor: &mut Cursor<'a>) -> Result<Token<'a>, String> {
        let mut bytes = Vec::new();
        loop {
            let mut ahead = *cursor;
            let Ok(Token::Number(number)) = self.expanded(&mut ahead) else { return Ok(Token::Bytes(bytes)) };
            bytes.push(u8::try_from(number).map_err(|_| format!("{number} is not a byte"))?);
            *cursor = ahead;
        }
    }
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Cursor<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn skip_blanks(&mut self) {
        loop {
            self.take(self.rest.len() - self.rest.trim_start().len());
            let comment = match self.rest.as_bytes() {
                [b'[', ..] | [b'/', b'/', ..] => Some(self.rest.find('\n').unwrap_or(self.rest.len())),
                [b'/', b'*', ..] => self.rest[2..].find("*/").map(|end| end + 4),
                _ => None,
            };
            let Some(length) = comment else { return };
            self.take(length);
        }
    }

    fn token(&mut self) -> Result<Token<'a>, String> {
        self.skip_blanks();
        let in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '#');
        match self.rest.as_bytes() {
            [] => Ok(Token::End),
            [b'"', ..] => self.text(),
            [b'/', b'*', ..] => Err("the comment has no closing `*/`".into()),
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
                let length = self.rest[1..].find(|c| !in_name(c)).map_or(self.rest.len(), |end| end + 1);
                source::number(self.take(length), -128..=0xFFFF).map(Token::Number)
            }
            [first, ..] if in_name(char::from(*first)) => {
                Ok(Token::Name(self.take(self.rest.find(|c| !in_name(c)).unwrap_or(self.rest.len()))))
            }
            _ => {
                let symbol = SYMBOLS.into_iter().find(|symbol| self.rest.starts_with(symbol));
                let stray = || format!("unexpected `{}`", self.rest.chars().next().unwrap_or(' '));
                let symbol = symbol.ok_or_else(stray)?;
                self.take(symbol.len());
                Ok(Token::Symbol(symbol))
            }
        }
    }

    /// Quoted text, joined to any that follows it.
    fn text(&mut self) -> Result<Token<'a>, String> {
        let mut joined = Vec::new();
        while self.rest.starts_with('"') {
            let (text, rest) = source::quoted(self.rest)?;
            joined.extend(text);
            self.rest = rest;
            self.skip_blanks();
        }
        Ok(Token::Text(joined))
    }
}
