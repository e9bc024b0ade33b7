//! A cursor over tokens that reads operands, for statements and conditions alike.

use super::lexer::{Placed, Token};
use super::messages::Messages;
use super::names;
use crate::agi::author::Error;
use crate::agi::author::items::Items;
use crate::agi::author::words::Words;
use crate::agi::game::opcodes::{ANY_WORD, Operand, REST_OF_LINE};

/// Blocks and parentheses are read by recursion, so their depth needs a bound.
const MAX_NESTING: usize = 300;

pub struct Parser<'a> {
    /// Never empty: the last is `End`, which is never passed.
    tokens: &'a [Placed<'a>],
    pub messages: Messages,
    words: &'a Words,
    items: &'a Items,
    nesting: usize,
}

impl<'a> Parser<'a> {
    pub fn new(tokens: &'a [Placed<'a>], messages: Messages, words: &'a Words, items: &'a Items) -> Self {
        Self { tokens, messages, words, items, nesting: 0 }
    }

    pub fn peek(&self) -> &'a Placed<'a> {
        &self.tokens[0]
    }

    /// Whether `symbol` comes after the next token.
    pub fn second_is(&self, symbol: &'static str) -> bool {
        self.tokens.get(1).is_some_and(|second| second.token == Token::Symbol(symbol))
    }

    pub fn advance(&mut self) -> &'a Placed<'a> {
        let next = self.peek();
        if self.tokens.len() > 1 {
            self.tokens = &self.tokens[1..];
        }
        next
    }

    /// Passes the next token if it is this symbol or keyword.
    pub fn accept(&mut self, wanted: &str) -> bool {
        let found = matches!(self.peek().token, Token::Symbol(text) | Token::Name(text) if text == wanted);
        if found {
            self.advance();
        }
        found
    }

    pub fn expect(&mut self, wanted: &str) -> Result<(), Error> {
        if self.accept(wanted) { Ok(()) } else { Err(self.peek().unexpected(&format!("`{wanted}`"))) }
    }

    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        if self.nesting == MAX_NESTING {
            return Err(self.peek().error("this is nested too deeply"));
        }
        self.nesting += 1;
        let result = read(self);
        self.nesting -= 1;
        result
    }

    /// The kind of operand that the next token names.
    pub fn next_kind(&self) -> Option<Operand> {
        match self.peek().token {
            Token::Name(name) => names::resolve(name).map(|(kind, _)| kind),
            _ => None,
        }
    }

    pub fn operand(&mut self, kind: Operand) -> Result<u8, Error> {
        let next = self.advance();
        match (&next.token, kind) {
            (&Token::Number(number @ ..=255), Operand::Number) => Ok(number as u8),
            (Token::Text(text), Operand::Message) => {
                self.messages.number_of(text).map_err(|cause| next.error(cause))
            }
            (Token::Text(name), Operand::Item) => {
                let unknown = || next.error(format!("there is no item \"{}\"", name.escape_ascii()));
                self.items.number(name).ok_or_else(unknown)
            }
            (Token::Name(name), _) => match names::resolve(name) {
                Some((found, number)) if found == kind => Ok(number),
                Some(_) => Err(next.unexpected(describe(kind))),
                None => Err(next.error(format!("`{name}` is not defined"))),
            },
            _ => Err(next.unexpected(describe(kind))),
        }
    }

    /// A number or a variable, and whichever of two opcodes takes it.
    pub fn value<T>(&mut self, for_number: T, for_variable: T) -> Result<(T, u8), Error> {
        Ok(match self.next_kind() {
            Some(Operand::Var) => (for_variable, self.operand(Operand::Var)?),
            _ => (for_number, self.operand(Operand::Number)?),
        })
    }

    /// A parenthesised list of operands, encoded after `opcode`.
    pub fn call(&mut self, opcode: u8, name: &str, kinds: &[Operand]) -> Result<Vec<u8>, Error> {
        let mut bytes = vec![opcode];
        let start = self.peek();
        let miscounted = || {
            let spelt: Vec<_> = kinds.iter().map(|&kind| names::numbered(kind, 1)).collect();
            start.error(format!("wrong number of operands: write it like `{name}({})`", spelt.join(", ")))
        };
        self.expect("(")?;
        for (position, &kind) in kinds.iter().enumerate() {
            if self.accept(")") {
                return Err(miscounted());
            }
            if position > 0 {
                self.expect(",")?;
            }
            bytes.push(self.operand(kind)?);
        }
        if self.accept(",") {
            return Err(miscounted());
        }
        self.expect(")")?;
        Ok(bytes)
    }

    /// An operand of `said`.
    pub fn word_group(&mut self) -> Result<u16, Error> {
        let next = self.advance();
        match &next.token {
            &Token::Number(group @ 0..) => Ok(group as u16),
            Token::Text(word) => match (self.words.group(word), &word[..]) {
                (Some(group), _) => Ok(group),
                (None, b"anyword") => Ok(ANY_WORD),
                (None, b"rol") => Ok(REST_OF_LINE),
                _ => Err(next.error(format!("\"{}\" is not among the words", word.escape_ascii()))),
            },
            _ => Err(next.unexpected("a word in quotes")),
        }
    }
}

fn describe(kind: Operand) -> &'static str {
    match kind {
        Operand::Number => "a number up to 255",
        Operand::Var => "a variable",
        Operand::Flag => "a flag",
        Operand::Object => "a screen object",
        Operand::Item => "an item",
        Operand::Message => "a message",
        Operand::Text => "a string",
        Operand::Word => "a word such as w1",
        Operand::Controller => "a controller",
    }
}
