//! Gathers a logic's tokens, and carries out `#define`, `#include` and `#message` on the way.

use std::collections::BTreeMap;

use super::cursor::Cursor;
use super::messages::Messages;
use super::token::{Placed, Token};
use crate::agi::author::error::Error;
use crate::agi::author::includes::{Includes, SourceFile};

pub struct LexedLogic<'a> {
    /// The last is `End`.
    pub tokens: Vec<Placed<'a>>,
    /// Those that `#message` declares.
    pub messages: Messages,
}

pub fn read<'a>(file: SourceFile<'a>, includes: &'a Includes) -> Result<LexedLogic<'a>, Error> {
    let mut lexer =
        Lexer { includes, defines: BTreeMap::new(), messages: Messages::default(), tokens: Vec::new() };
    lexer.read(file)?;
    let last_line = file.text.lines().count().max(1);
    lexer.tokens.push(Placed { token: Token::End, file: file.name, line: last_line });
    Ok(LexedLogic { tokens: lexer.tokens, messages: lexer.messages })
}

struct Lexer<'a> {
    includes: &'a Includes,
    defines: BTreeMap<&'a str, Token<'a>>,
    messages: Messages,
    tokens: Vec<Placed<'a>>,
}

impl<'a> Lexer<'a> {
    fn read(&mut self, file: SourceFile<'a>) -> Result<(), Error> {
        let mut cursor = Cursor::new(file.text);
        loop {
            cursor.skip_blanks();
            let line = cursor.line();
            let fail = |cause| Error::at(file.name, line, cause);
            let placed = |token| Placed { token, file: file.name, line };
            match self.expanded(&mut cursor).map_err(fail)? {
                Token::End => return Ok(()),
                Token::Name("#include") => {
                    let included = self.included(&mut cursor, file).map_err(fail)?;
                    self.read(included)?;
                }
                Token::Name("#define") => self.define(&mut cursor).map_err(fail)?,
                Token::Name("#message") => self.message(&mut cursor).map_err(fail)?,
                Token::Name("#bytes") => {
                    let bytes = self.bytes(&mut cursor).map_err(fail)?;
                    self.tokens.push(placed(Token::Bytes(bytes)));
                }
                token => self.tokens.push(placed(token)),
            }
        }
    }

    /// The next token, or what it is defined as. A command keeps its name whatever is defined.
    fn expanded(&self, cursor: &mut Cursor<'a>) -> Result<Token<'a>, String> {
        let token = cursor.token()?;
        if let Token::Name(name) = token
            && !cursor.touches_parenthesis()
            && let Some(value) = self.defines.get(name)
        {
            return Ok(value.clone());
        }
        Ok(token)
    }

    fn included(&self, cursor: &mut Cursor<'a>, from: SourceFile<'a>) -> Result<SourceFile<'a>, String> {
        let name = cursor.path().ok_or("`#include` needs a name in quotes")?;
        from.include(name, self.includes)
    }

    fn define(&mut self, cursor: &mut Cursor<'a>) -> Result<(), String> {
        const MALFORMED: &str = "`#define` needs a name and a value";
        let line = cursor.line();
        let name = cursor.token()?;
        cursor.skip_blanks();
        let is_on_one_line = cursor.line() == line;
        let value = self.expanded(cursor)?;

        let Token::Name(name) = name else { return Err(MALFORMED.into()) };
        if !is_on_one_line || !matches!(value, Token::Name(_) | Token::Number(_) | Token::Text(_)) {
            return Err(MALFORMED.into());
        }
        // Saying the same again is allowed, so that a text can be included twice.
        if self.defines.get(name).is_some_and(|earlier| *earlier != value) {
            return Err(format!("`{name}` is already defined"));
        }
        self.defines.insert(name, value);
        Ok(())
    }

    fn message(&mut self, cursor: &mut Cursor<'a>) -> Result<(), String> {
        let number = self.expanded(cursor)?;
        let text = self.expanded(cursor)?;
        match (number, text) {
            (Token::Number(number @ 1..=255), Token::Text(text)) => self.messages.declare(number as u8, text),
            _ => Err("`#message` needs a number from 1 to 255 and text in quotes".into()),
        }
    }

    /// Takes numbers for as long as they come.
    fn bytes(&self, cursor: &mut Cursor<'a>) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        let mut ahead = *cursor;
        while let Ok(Token::Number(number)) = self.expanded(&mut ahead) {
            let byte = u8::try_from(number).map_err(|_| format!("{number} is not a byte"))?;
            bytes.push(byte);
            *cursor = ahead;
        }
        Ok(bytes)
    }
}
