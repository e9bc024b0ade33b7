//! A cursor over tokens that reads operands, for statements and conditions alike.

use super::defines::Defines;
use super::lexer::LexedLogic;
use super::messages::Messages;
use super::names::{self, Value};
use super::token::{Placed, Token};
use crate::agi::author::error::Error;
use crate::agi::author::items::ItemList;
use crate::agi::author::words::WordList;
use crate::agi::game::opcodes::{ANY_WORD, Operand, REST_OF_LINE};

/// Blocks and parentheses are read by recursion, so their depth needs a bound.
const MAX_NESTING: usize = 300;

const IGNORED_WORD: u16 = 0;

pub struct Parser<'a> {
    /// Never empty: the last is `End`, which is never passed.
    tokens: &'a [Placed<'a>],
    /// The index of the next token.
    position: usize,
    defines: &'a Defines<'a>,
    pub messages: Messages,
    first_word: u8,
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
    pub fn new(logic: &'a LexedLogic<'a>, words: &'a WordList, items: &'a ItemList) -> Self {
        let LexedLogic { tokens, defines, messages, first_word } = logic;
        let messages = messages.clone();
        Self { tokens, position: 0, defines, messages, first_word: *first_word, words, items, nesting: 0 }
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

    /// Whether the next token is this keyword. In another case, as in `Else:`, it may be a label instead.
    pub fn next_is_keyword(&self, keyword: &str) -> bool {
        let next = &self.peek().token;
        *next == Token::Name(keyword) || next.is_keyword(keyword) && !self.second_is(":")
    }

    /// Passes the next token if it is this symbol or keyword.
    pub fn accept(&mut self, wanted: &'static str) -> bool {
        let found = self.peek().token == Token::Symbol(wanted) || self.next_is_keyword(wanted);
        if found {
            self.advance();
        }
        found
    }

    pub fn expect(&mut self, wanted: &'static str) -> Result<(), Error> {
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
        self.kind_of(self.peek())
    }

    /// The kind of operand that the token after the next names.
    pub fn second_kind(&self) -> Option<Operand> {
        self.kind_of(self.tokens.get(self.position + 1)?)
    }

    fn kind_of(&self, placed: &Placed<'a>) -> Option<Operand> {
        match self.defines.value(&placed.token).ok()?? {
            Value::Operand(operand) => Some(operand.kind),
            Value::Number(_) => Some(Operand::Number),
            Value::Text(_) => None,
        }
    }

    /// Reads a number, a text, a name, or `&` and a name, which is the number of what it names.
    fn value(&mut self) -> Result<Option<Value>, Error> {
        let is_address = self.accept("&");
        let next = self.advance();
        let value = self.defines.value(&next.token).map_err(|cause| next.error(cause))?;
        match value {
            _ if !is_address => Ok(value),
            Some(Value::Operand(operand)) => Ok(Some(Value::Number(operand.number.into()))),
            _ => Err(next.unexpected("a name such as v1 after `&`")),
        }
    }

    pub fn operand(&mut self, kind: Operand) -> Result<u8, Error> {
        let next = self.peek();
        if let Some(hidden) = next.defined_name.and_then(|name| self.defines.hidden_by_resource(name))
            && hidden.kind == kind
        {
            self.advance();
            return Ok(hidden.number);
        }
        match (self.value()?, kind) {
            (Some(Value::Operand(word)), Operand::Word) if word.kind == kind => {
                let index = word.number.checked_sub(self.first_word);
                index.ok_or_else(|| next.error("the first word is w1 here, as in WinAGI"))
            }
            (Some(Value::Operand(operand)), _) if operand.kind == kind => Ok(operand.number),
            // A negative number becomes its two's complement.
            (Some(Value::Number(number @ ..=255)), Operand::Number) => Ok(number as u8),
            (Some(Value::Text(text)), Operand::Message) => {
                self.messages.number_of(&text).map_err(|cause| next.error(cause))
            }
            (Some(Value::Text(name)), Operand::Item) => match self.items.number(&name) {
                Some(number) => Ok(number),
                None => Err(next.error(format!("there is no item \"{}\"", name.escape_ascii()))),
            },
            _ => Err(next.unexpected(describe(kind))),
        }
    }

    /// An operand between a command's parentheses, where a number given for a variable names that variable.
    fn argument(&mut self, kind: Operand) -> Result<u8, Error> {
        let start = self.position;
        if kind == Operand::Var
            && let Some(Value::Number(number @ 0..=255)) = self.value()?
        {
            return Ok(number as u8);
        }
        self.position = start;
        self.operand(kind)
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
            bytes.push(self.argument(kind)?);
        }
        if self.accept(",") {
            return Err(start.error(miscounted(name, kinds)));
        }
        self.expect(")")?;
        Ok(bytes)
    }

    /// An operand of `said`.
    pub fn word_group(&mut self) -> Result<u16, Error> {
        let next = self.peek();
        let word = match self.value()? {
            Some(Value::Number(group @ 0..)) => return Ok(group as u16),
            Some(Value::Text(word)) => word,
            _ => return Err(next.unexpected("a word in quotes")),
        };
        // A game's own word goes before a wildcard of the same name.
        if let Some(group) = self.words.group(&word) {
            return Ok(group);
        }
        match word.to_ascii_lowercase().as_slice() {
            b"anyword" => Ok(ANY_WORD),
            b"rol" => Ok(REST_OF_LINE),
            // The interpreter ignores these two whether or not the game lists them.
            b"a" | b"i" => Ok(IGNORED_WORD),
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
