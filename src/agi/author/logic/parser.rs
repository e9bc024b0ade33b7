//! A cursor over tokens that reads operands, for statements and conditions alike.

use super::messages::Messages;
use super::names;
use super::token::{Placed, Token};
use crate::agi::author::error::Error;
use crate::agi::author::items::ItemList;
use crate::agi::author::words::WordList;
use crate::agi::game::opcodes::{ANY_WORD, Operand, REST_OF_LINE};

/// Blocks and parentheses are read by recursion, so their depth needs a bound.
const MAX_NESTING: usize = 300;

pub struct Parser<'a> {
    /// Never empty: the last is `End`, which is never passed.
    tokens: &'a [Placed<'a>],
    /// The index of the next token.
    position: usize,
    pub messages: Messages,
    words: &'a WordList,
    items: &'a ItemList,
    nesting: usize,
}

/// What an assignment or a comparison has after its operator, and the opcode that takes it.
pub struct RightSide<Opcode> {
    pub opcode: Opcode,
    pub operand: u8,
}

impl<'a> Parser<'a> {
    pub fn new(
        tokens: &'a [Placed<'a>],
        messages: Messages,
        words: &'a WordList,
        items: &'a ItemList,
    ) -> Self {
        Self { tokens, position: 0, messages, words, items, nesting: 0 }
    }

    pub fn peek(&self) -> &'a Placed<'a> {
        &self.tokens[self.position]
    }

    /// Whether `symbol` comes after the next token.
    pub fn second_is(&self, symbol: &'static str) -> bool {
        self.tokens.get(self.position + 1).is_some_and(|second| second.token == Token::Symbol(symbol))
    }

    pub fn advance(&mut self) -> &'a Placed<'a> {
        let next = self.peek();
        if self.position + 1 < self.tokens.len() {
            self.position += 1;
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
        if !self.accept(wanted) {
            return Err(self.peek().unexpected(&format!("`{wanted}`")));
        }
        Ok(())
    }

    /// Calls `read` one level deeper, if that is not too deep.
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
        let Token::Name(name) = self.peek().token else { return None };
        names::resolve(name).map(|operand| operand.kind)
    }

    pub fn operand(&mut self, kind: Operand) -> Result<u8, Error> {
        let next = self.advance();
        match (&next.token, kind) {
            // A negative number becomes its two's complement.
            (&Token::Number(number @ ..=255), Operand::Number) => Ok(number as u8),
            (Token::Text(text), Operand::Message) => {
                self.messages.number_of(text).map_err(|cause| next.error(cause))
            }
            (Token::Text(name), Operand::Item) => match self.items.number(name) {
                Some(number) => Ok(number),
                None => Err(next.error(format!("there is no item \"{}\"", name.escape_ascii()))),
            },
            (Token::Name(name), _) => match names::resolve(name) {
                Some(operand) if operand.kind == kind => Ok(operand.number),
                Some(_) => Err(next.unexpected(describe(kind))),
                None => Err(next.error(format!("`{name}` is not defined"))),
            },
            _ => Err(next.unexpected(describe(kind))),
        }
    }

    /// Reads a number or a variable, and chooses the opcode to suit.
    pub fn right_side<Opcode>(
        &mut self,
        for_number: Opcode,
        for_variable: Opcode,
    ) -> Result<RightSide<Opcode>, Error> {
        if self.next_kind() == Some(Operand::Var) {
            return Ok(RightSide { opcode: for_variable, operand: self.operand(Operand::Var)? });
        }
        Ok(RightSide { opcode: for_number, operand: self.operand(Operand::Number)? })
    }

    /// A parenthesised list of operands, encoded after `opcode`.
    pub fn call(&mut self, opcode: u8, name: &str, kinds: &[Operand]) -> Result<Vec<u8>, Error> {
        let mut bytes = vec![opcode];
        let start = self.peek();
        self.expect("(")?;
        for (index, &kind) in kinds.iter().enumerate() {
            if self.accept(")") {
                return Err(start.error(miscounted(name, kinds)));
            }
            if index > 0 {
                self.expect(",")?;
            }
            bytes.push(self.operand(kind)?);
        }
        if self.accept(",") {
            return Err(start.error(miscounted(name, kinds)));
        }
        self.expect(")")?;
        Ok(bytes)
    }

    /// An operand of `said`.
    pub fn word_group(&mut self) -> Result<u16, Error> {
        let next = self.advance();
        let word = match &next.token {
            &Token::Number(group @ 0..) => return Ok(group as u16),
            Token::Text(word) => word,
            _ => return Err(next.unexpected("a word in quotes")),
        };
        // A game's own word goes before a wildcard of the same name.
        if let Some(group) = self.words.group(word) {
            return Ok(group);
        }
        match word.as_slice() {
            b"anyword" => Ok(ANY_WORD),
            b"rol" => Ok(REST_OF_LINE),
            _ => Err(next.error(format!("\"{}\" is not among the words", word.escape_ascii()))),
        }
    }
}

fn miscounted(name: &str, kinds: &[Operand]) -> String {
    let examples: Vec<_> = kinds.iter().map(|&kind| names::numbered(kind, 1)).collect();
    format!("wrong number of operands: write it like `{name}({})`", examples.join(", "))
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
