//! Compiles statements, and resolves their jumps.

use std::collections::BTreeMap;

use super::conditions;
use super::lexer::{Placed, Token};
use super::parser::Parser;
use crate::agi::author::Error;
use crate::agi::game::opcodes::{Action, GOTO, Operand};

#[derive(Default)]
struct Code<'a> {
    bytes: Vec<u8>,
    labels: BTreeMap<&'a str, usize>,
    gotos: Vec<(Jump<'a>, &'a str)>,
}

/// A displacement that is yet to be filled in.
struct Jump<'a> {
    /// The position after it, which it counts from.
    from: usize,
    place: &'a Placed<'a>,
}

pub fn compile(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    let mut code = Code::default();
    let mut returned = false;
    while parser.peek().token != Token::End {
        returned = parser.peek().token == Token::Name("return");
        code.statement(parser)?;
    }
    if !returned {
        code.bytes.push(Action::Return as u8);
    }
    for (jump, label) in std::mem::take(&mut code.gotos) {
        let target =
            code.labels.get(label).ok_or_else(|| jump.place.error(format!("there is no label `{label}`")))?;
        code.aim(&jump, *target)?;
    }
    Ok(code.bytes)
}

impl<'a> Code<'a> {
    fn statement(&mut self, parser: &mut Parser<'a>) -> Result<(), Error> {
        let first = parser.peek();
        match &first.token {
            Token::Name("if") => return self.branch(parser),
            Token::Bytes(bytes) => {
                self.bytes.extend(bytes);
                parser.advance();
                return Ok(());
            }
            Token::Symbol(";") => {}
            Token::Name(label) if parser.second_is(":") => {
                if self.labels.insert(label, self.bytes.len()).is_some() {
                    return Err(first.error(format!("the label `{label}` is used twice")));
                }
                parser.advance();
                return parser.expect(":");
            }
            Token::Name("goto") => self.goto(parser)?,
            Token::Name(name) if parser.second_is("(") => {
                let action = Action::ALL.iter().find(|action| action.name() == *name);
                let action = action.ok_or_else(|| first.error(format!("`{name}` is not a command")))?;
                parser.advance();
                self.bytes.extend(parser.call(*action as u8, name, action.operands())?);
            }
            Token::Name(_) | Token::Symbol("*") => self.assignment(parser)?,
            _ => return Err(first.unexpected("a statement")),
        }
        if parser.accept(";") { Ok(()) } else { Err(first.error("this statement needs a `;` after it")) }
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
        let mut exits = Vec::new();
        loop {
            let place = parser.advance();
            self.bytes.extend(conditions::compile(parser)?);
            let skip = self.jump(place);
            self.block(parser)?;
            if !parser.accept("else") {
                exits.push(skip);
                break;
            }
            self.bytes.push(GOTO);
            exits.push(self.jump(place));
            self.aim(&skip, self.bytes.len())?;
            if parser.peek().token != Token::Name("if") {
                self.block(parser)?;
                break;
            }
        }
        exits.iter().try_for_each(|exit| self.aim(exit, self.bytes.len()))
    }

    fn goto(&mut self, parser: &mut Parser<'a>) -> Result<(), Error> {
        parser.advance();
        let parenthesised = parser.accept("(");
        let place = parser.advance();
        let Token::Name(label) = place.token else { return Err(place.unexpected("a label")) };
        self.bytes.push(GOTO);
        let jump = self.jump(place);
        self.gotos.push((jump, label));
        if parenthesised { parser.expect(")") } else { Ok(()) }
    }

    fn assignment(&mut self, parser: &mut Parser) -> Result<(), Error> {
        let indirect = parser.accept("*");
        let variable = parser.operand(Operand::Var)?;
        let operator = parser.advance();
        let (action, value) = match operator.token {
            Token::Symbol("=") if indirect => parser.value(Action::LIndirectN, Action::LIndirectV)?,
            _ if indirect => return Err(operator.unexpected("`=`")),
            Token::Symbol(step @ ("++" | "--")) => {
                let action = if step == "++" { Action::Increment } else { Action::Decrement };
                self.bytes.extend([action as u8, variable]);
                return Ok(());
            }
            Token::Symbol("=") if parser.accept("*") => (Action::RIndirect, parser.operand(Operand::Var)?),
            Token::Symbol("=") => parser.value(Action::AssignN, Action::AssignV)?,
            Token::Symbol("+=") => parser.value(Action::AddN, Action::AddV)?,
            Token::Symbol("-=") => parser.value(Action::SubN, Action::SubV)?,
            Token::Symbol("*=") => parser.value(Action::MulN, Action::MulV)?,
            Token::Symbol("/=") => parser.value(Action::DivN, Action::DivV)?,
            _ => return Err(operator.unexpected("an assignment such as `=`")),
        };
        self.bytes.extend([action as u8, variable, value]);
        Ok(())
    }

    fn jump(&mut self, place: &'a Placed<'a>) -> Jump<'a> {
        self.bytes.extend([0, 0]);
        Jump { from: self.bytes.len(), place }
    }

    fn aim(&mut self, jump: &Jump, target: usize) -> Result<(), Error> {
        let distance = i16::try_from(target as isize - jump.from as isize);
        let distance = distance.map_err(|_| jump.place.error("this jumps over more than 32,767 bytes"))?;
        self.bytes[jump.from - 2..jump.from].copy_from_slice(&distance.to_le_bytes());
        Ok(())
    }
}
