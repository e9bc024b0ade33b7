//! Compiles statements, and resolves their jumps.

use super::defines::NameTable;
use super::parser::Parser;
use super::token::{Placed, Token};
use super::{assignments, commands, conditions};
use crate::agi::author::encoding::WORD_SIZE;
use crate::agi::author::error::Error;
use crate::agi::game::opcodes::{Action, GOTO};

/// A logic's bytecode as it is being written.
#[derive(Default)]
struct BytecodeWriter<'a> {
    bytes: Vec<u8>,
    /// The offset of each label so far.
    labels: NameTable<'a, usize>,
    /// They are aimed last, since a label may come after its `goto`.
    gotos: Vec<PendingGoto<'a>>,
}

/// A displacement that is yet to be filled in.
struct Jump<'a> {
    /// The position after it, which it counts from.
    from: usize,
    /// The token to blame if it cannot be.
    place: &'a Placed<'a>,
}

struct PendingGoto<'a> {
    jump: Jump<'a>,
    label: &'a str,
}

pub fn compile(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    let mut writer = BytecodeWriter::default();
    let mut ends_with_return = false;
    while parser.peek().token != Token::End {
        ends_with_return = parser.next_is_keyword("return");
        writer.statement(parser)?;
    }
    if !ends_with_return {
        writer.bytes.push(Action::Return as u8);
    }
    writer.aim_gotos()?;
    Ok(writer.bytes)
}

impl<'a> BytecodeWriter<'a> {
    fn statement(&mut self, parser: &mut Parser<'a>) -> Result<(), Error> {
        match &parser.peek().token {
            _ if parser.next_is_keyword("if") => self.branch(parser),
            Token::Name(_) if parser.second_is(":") => {
                self.label(parser)?;
                parser.expect(":")
            }
            Token::Symbol(":") => {
                parser.advance();
                self.label(parser)
            }
            Token::Bytes(bytes) => {
                parser.advance();
                self.bytes.extend(bytes);
                Ok(())
            }
            _ => self.simple_statement(parser),
        }
    }

    /// A statement that ends with `;`.
    fn simple_statement(&mut self, parser: &mut Parser<'a>) -> Result<(), Error> {
        let first = parser.peek();
        match first.token {
            Token::Symbol(";") => {}
            _ if parser.next_is_keyword("goto") => self.goto(parser)?,
            Token::Name(name) if parser.second_is("(") => self.command(parser, name)?,
            _ if parser.next_is_keyword("else") => return Err(first.error("this `else` follows no `if`")),
            Token::Name(_) | Token::Symbol("*" | "++" | "--") => {
                self.bytes.extend(assignments::compile(parser)?)
            }
            _ => return Err(first.unexpected("a statement")),
        }
        if !parser.accept(";") {
            return Err(first.error("this statement needs a `;` after it"));
        }
        Ok(())
    }

    fn block(&mut self, parser: &mut Parser<'a>) -> Result<(), Error> {
        let opening = parser.peek();
        parser.expect("{")?;
        while !parser.accept("}") {
            if parser.peek().token == Token::End {
                return Err(opening.error("this `{` is never closed"));
            }
            parser.nested(|parser| self.statement(parser))?;
        }
        Ok(())
    }

    /// An `if`, with its chain of `else if` and `else`.
    fn branch(&mut self, parser: &mut Parser<'a>) -> Result<(), Error> {
        let mut jumps_to_end = Vec::new();
        loop {
            let keyword = parser.advance();
            self.bytes.extend(conditions::compile(parser)?);
            if parser.accept("else") {
                // `if (…) else goto(label);` aims the test's own jump, as jumps that cross need.
                parser.expect("goto")?;
                self.jump_to_label(parser)?;
                break;
            }
            let on_failure = self.jump(keyword);
            self.block(parser)?;
            if !parser.accept("else") {
                jumps_to_end.push(on_failure);
                break;
            }
            self.bytes.push(GOTO);
            jumps_to_end.push(self.jump(keyword));
            self.aim(&on_failure, self.bytes.len())?;
            if !parser.next_is_keyword("if") {
                self.block(parser)?;
                break;
            }
        }
        for jump in &jumps_to_end {
            self.aim(jump, self.bytes.len())?;
        }
        Ok(())
    }

    fn label(&mut self, parser: &mut Parser<'a>) -> Result<(), Error> {
        let place = parser.advance();
        let Token::Name(label) = place.token else { return Err(place.unexpected("a label")) };
        if self.labels.get(label).is_some() {
            return Err(place.error(format!("the label `{label}` is used twice")));
        }
        self.labels.insert(label, self.bytes.len());
        Ok(())
    }

    /// `goto(label)` or `goto label`.
    fn goto(&mut self, parser: &mut Parser<'a>) -> Result<(), Error> {
        parser.advance();
        self.bytes.push(GOTO);
        self.jump_to_label(parser)
    }

    /// Reads the label after `goto`, and leaves room for the displacement that leads to it.
    fn jump_to_label(&mut self, parser: &mut Parser<'a>) -> Result<(), Error> {
        let parenthesised = parser.accept("(");
        let place = parser.advance();
        let Token::Name(label) = place.token else { return Err(place.unexpected("a label")) };
        if parenthesised {
            parser.expect(")")?;
        }
        let jump = self.jump(place);
        self.gotos.push(PendingGoto { jump, label });
        Ok(())
    }

    fn command(&mut self, parser: &mut Parser, name: &str) -> Result<(), Error> {
        let place = parser.advance();
        let Some(action) = commands::action(name) else {
            return Err(place.error(format!("`{name}` is not a command")));
        };
        let kinds = commands::operands(action, name, parser.second_kind());
        self.bytes.extend(parser.call(action as u8, name, kinds)?);
        Ok(())
    }

    /// Leaves room for a displacement.
    fn jump(&mut self, place: &'a Placed<'a>) -> Jump<'a> {
        self.bytes.extend([0; WORD_SIZE]);
        Jump { from: self.bytes.len(), place }
    }

    fn aim(&mut self, jump: &Jump, target: usize) -> Result<(), Error> {
        let Ok(distance) = i16::try_from(target as isize - jump.from as isize) else {
            return Err(jump.place.error("this jumps over more than 32,767 bytes"));
        };
        self.bytes[jump.from - WORD_SIZE..jump.from].copy_from_slice(&distance.to_le_bytes());
        Ok(())
    }

    fn aim_gotos(&mut self) -> Result<(), Error> {
        for PendingGoto { jump, label } in std::mem::take(&mut self.gotos) {
            let Some(&target) = self.labels.get_in_any_case(label) else {
                return Err(jump.place.error(format!("there is no label `{label}`")));
            };
            self.aim(&jump, target)?;
        }
        Ok(())
    }
}
