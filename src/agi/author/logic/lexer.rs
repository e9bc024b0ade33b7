//! Gathers a logic's tokens, and carries out its directives on the way.

use super::cursor::{Cursor, count_line_ends};
use super::defines::{Define, Defines, Rank};
use super::messages::Messages;
use super::names::Value;
use super::token::{Placed, Token};
use crate::agi::author::error::Error;
use crate::agi::author::includes::{Includes, SourceFile};

/// How much one logic may include in all. Texts that include others many times would never end.
const MAX_INCLUDED_BYTES: usize = 4 << 20;

pub struct LexedLogic<'a> {
    /// The last is `End`.
    pub tokens: Vec<Placed<'a>>,
    pub defines: Defines<'a>,
    /// Those that `#message` declares.
    pub messages: Messages,
    /// What the source calls the first word that the player typed: `w0`, or as in WinAGI `w1`.
    pub first_word: u8,
}

pub fn read<'a>(
    file: SourceFile<'a>,
    includes: &'a Includes,
    defines: Defines<'a>,
) -> Result<LexedLogic<'a>, Error> {
    let mut lexer = Lexer {
        includes,
        included_bytes: 0,
        defines,
        messages: Vec::new(),
        first_word: 0,
        tokens: Vec::new(),
    };
    lexer.read(file)?;
    let messages = lexer.declared_messages()?;
    let last_line = count_line_ends(file.text.trim_end()) + 1;
    lexer.tokens.push(Placed { token: Token::End, defined_name: None, file: file.name, line: last_line });
    Ok(LexedLogic { tokens: lexer.tokens, defines: lexer.defines, messages, first_word: lexer.first_word })
}

struct Lexer<'a> {
    includes: &'a Includes,
    included_bytes: usize,
    defines: Defines<'a>,
    messages: Vec<MessageDirective<'a>>,
    first_word: u8,
    tokens: Vec<Placed<'a>>,
}

/// A `#message`, whose operands may be names that are defined further on.
struct MessageDirective<'a> {
    number: Placed<'a>,
    text: Token<'a>,
}

impl<'a> Lexer<'a> {
    fn read(&mut self, file: SourceFile<'a>) -> Result<(), Error> {
        let mut cursor = Cursor::new(file.text);
        loop {
            cursor.skip_blanks();
            let line = cursor.line();
            let fail = |cause| Error::at(file.name, line, cause);
            let written = self.next(&mut cursor).map_err(fail)?;
            let token = self.expand(written.clone(), &cursor);
            let defined_name = match written {
                Token::Name(name) if token != written => Some(name),
                _ => None,
            };
            let placed = |token| Placed { token, defined_name, file: file.name, line };
            match token {
                Token::End => return Ok(()),
                token if token.is_keyword("#include") => {
                    if let Some(included) = self.included(&mut cursor, file).map_err(fail)? {
                        self.read(included)?;
                    }
                }
                token if token.is_keyword("#define") => {
                    self.define(&mut cursor, Rank::of_file(file.name)).map_err(fail)?;
                }
                token if token.is_keyword("#message") => {
                    let number = placed(self.expanded(&mut cursor).map_err(fail)?);
                    let text = self.expanded(&mut cursor).map_err(fail)?;
                    self.messages.push(MessageDirective { number, text });
                }
                Token::Name("#firstword") => match cursor.token().map_err(fail)? {
                    Token::Number(first @ 0..=1) => self.first_word = first as u8,
                    _ => return Err(fail("`#firstword` needs 0 or 1".into())),
                },
                Token::Name("#bytes") => {
                    let bytes = self.bytes(&mut cursor).map_err(fail)?;
                    self.tokens.push(placed(Token::Bytes(bytes)));
                }
                token => self.tokens.push(placed(token)),
            }
        }
    }

    /// The next token of the code, in which `v1 -2` is a subtraction.
    fn next(&self, cursor: &mut Cursor<'a>) -> Result<Token<'a>, String> {
        let follows_name = self.tokens.last().is_some_and(|last| matches!(last.token, Token::Name(_)));
        if follows_name && let Some(minus) = cursor.minus() {
            return Ok(minus);
        }
        cursor.token()
    }

    /// The next token, or what it is defined as.
    fn expanded(&self, cursor: &mut Cursor<'a>) -> Result<Token<'a>, String> {
        let token = cursor.token()?;
        Ok(self.expand(token, cursor))
    }

    /// A command keeps its name whatever is defined.
    fn expand(&self, token: Token<'a>, after: &Cursor) -> Token<'a> {
        if after.touches_parenthesis() { token } else { self.defines.expand(token) }
    }

    /// The text to include, or `None` for WinAGI's `reserved.txt` if it is missing: its names are known.
    fn included(
        &mut self,
        cursor: &mut Cursor<'a>,
        from: SourceFile<'a>,
    ) -> Result<Option<SourceFile<'a>>, String> {
        let mut as_text = *cursor;
        let path = cursor.path().ok_or("`#include` needs a name in quotes")?;
        let included = match from.include(path, self.includes) {
            Ok(included) => included,
            Err(_) if Rank::of_file(path) == Rank::Reserved => return Ok(None),
            // The name may be written with escapes after all.
            Err(cause) => {
                let Ok(Token::Text(name)) = as_text.token() else { return Err(cause) };
                *cursor = as_text;
                from.include(&String::from_utf8_lossy(&name), self.includes).map_err(|_| cause)?
            }
        };
        self.included_bytes += included.text.len();
        if self.included_bytes > MAX_INCLUDED_BYTES {
            return Err(format!("a logic may include {} MiB at most", MAX_INCLUDED_BYTES >> 20));
        }
        Ok(Some(included))
    }

    fn define(&mut self, cursor: &mut Cursor<'a>, rank: Rank) -> Result<(), String> {
        const MALFORMED: &str = "`#define` needs a name and a value";
        let line = cursor.line();
        let name = cursor.token()?;
        cursor.skip_blanks();
        let is_on_one_line = cursor.line() == line;
        let written = cursor.token()?;

        let Token::Name(name) = name else { return Err(MALFORMED.into()) };
        if !is_on_one_line || !matches!(written, Token::Name(_) | Token::Number(_) | Token::Text(_)) {
            return Err(MALFORMED.into());
        }
        let value = self.defines.expand(written.clone());
        self.defines.add(name, Define { written, value, rank })
    }

    fn declared_messages(&self) -> Result<Messages, Error> {
        let mut messages = Messages::default();
        for directive in &self.messages {
            self.declare(directive, &mut messages).map_err(|cause| directive.number.error(cause))?;
        }
        Ok(messages)
    }

    fn declare(&self, directive: &MessageDirective<'a>, messages: &mut Messages) -> Result<(), String> {
        let number = self.defines.value(&directive.number.token)?;
        let text = self.defines.value(&directive.text)?;
        match (number, text) {
            (Some(Value::Number(number @ 1..=255)), Some(Value::Text(text))) => {
                messages.declare(number as u8, &text)
            }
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
