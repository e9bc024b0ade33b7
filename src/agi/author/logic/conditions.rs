//! Compiles the condition of an `if`.
//!
//! Bytecode can only say "all of these clauses", where a clause is "any of these tests", so other
//! shapes are multiplied out into that one. It can only negate a single test, so a `!` is carried down
//! to the tests, and swaps `&&` and `||` on its way.

use super::commands;
use super::parser::{Parser, RightSide};
use super::token::Token;
use crate::agi::author::error::Error;
use crate::agi::game::opcodes::{IF, NOT, OR, Operand, Test};

/// Multiplying out grows quickly; this many bytes would not fit a jump anyway.
const MAX_SIZE: usize = 0x8000;

struct Clause {
    tests: Vec<u8>,
    /// Whether it is written between `OR` markers.
    grouped: bool,
}

/// Whether a part of the condition is to hold or to fail, by the count of `!`s over it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Polarity {
    Plain,
    Negated,
}

impl Polarity {
    fn opposite(self) -> Self {
        match self {
            Self::Plain => Self::Negated,
            Self::Negated => Self::Plain,
        }
    }

    /// The code of a test, with `NOT` before it if need be.
    fn apply(self, mut test: Vec<u8>) -> Vec<u8> {
        if self == Self::Negated {
            test.insert(0, NOT);
        }
        test
    }
}

/// Reads `(condition)` and returns it between its `IF` markers.
pub fn compile(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    parser.expect("(")?;
    let mut code = vec![IF];
    if !parser.accept(")") {
        for clause in disjunction(parser, Polarity::Plain)? {
            if clause.grouped {
                code.push(OR);
                code.extend(clause.tests);
                code.push(OR);
            } else {
                code.extend(clause.tests);
            }
        }
        parser.expect(")")?;
    }
    code.push(IF);
    Ok(code)
}

/// Reads `a || b || …`.
fn disjunction(parser: &mut Parser, polarity: Polarity) -> Result<Vec<Clause>, Error> {
    let mut clauses = conjunction(parser, polarity)?;
    while parser.accept("||") {
        let more = conjunction(parser, polarity)?;
        match polarity {
            Polarity::Plain => clauses = either(parser, &clauses, &more)?,
            Polarity::Negated => clauses.extend(more),
        }
    }
    Ok(clauses)
}

/// Reads `a && b && …`.
fn conjunction(parser: &mut Parser, polarity: Polarity) -> Result<Vec<Clause>, Error> {
    let mut clauses = term(parser, polarity)?;
    while parser.accept("&&") {
        let more = term(parser, polarity)?;
        match polarity {
            Polarity::Plain => clauses.extend(more),
            Polarity::Negated => clauses = either(parser, &clauses, &more)?,
        }
    }
    Ok(clauses)
}

/// Multiplies out `left || right`: each clause of one side is joined with each of the other.
fn either(parser: &Parser, left: &[Clause], right: &[Clause]) -> Result<Vec<Clause>, Error> {
    let size_from_left = size(left).saturating_mul(right.len());
    let size_from_right = size(right).saturating_mul(left.len());
    if size_from_left.saturating_add(size_from_right) > MAX_SIZE {
        return Err(parser.peek().error("this condition is too complex: split it into nested `if`s"));
    }
    let mut clauses = Vec::new();
    for first in left {
        for second in right {
            let tests = [first.tests.as_slice(), &second.tests].concat();
            clauses.push(Clause { tests, grouped: true });
        }
    }
    Ok(clauses)
}

fn size(clauses: &[Clause]) -> usize {
    clauses.iter().map(|clause| clause.tests.len().max(1)).sum()
}

/// Reads a test or a condition in parentheses, after any number of `!`s.
fn term(parser: &mut Parser, mut polarity: Polarity) -> Result<Vec<Clause>, Error> {
    while parser.accept("!") {
        polarity = polarity.opposite();
    }
    if !parser.accept("(") {
        return Ok(vec![Clause { tests: test(parser, polarity)?, grouped: false }]);
    }
    if polarity == Polarity::Plain && parser.accept(")") {
        return Ok(vec![Clause { tests: Vec::new(), grouped: true }]);
    }
    let mut clauses = parser.nested(|parser| disjunction(parser, polarity))?;
    parser.expect(")")?;
    // Games hold groups of one test, which must compile back as they were.
    if polarity == Polarity::Plain
        && let [only] = clauses.as_mut_slice()
    {
        only.grouped = true;
    }
    Ok(clauses)
}

fn test(parser: &mut Parser, polarity: Polarity) -> Result<Vec<u8>, Error> {
    // A define may have a test's name.
    let kind = if parser.second_is("(") { None } else { parser.next_kind() };
    let code = match kind {
        Some(Operand::Var) => return comparison(parser, polarity),
        Some(Operand::Flag) => vec![Test::IsSet as u8, parser.operand(Operand::Flag)?],
        _ => named_test(parser)?,
    };
    Ok(polarity.apply(code))
}

/// Reads a test such as `has("key")`, or `#bytes`.
fn named_test(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    let next = parser.advance();
    match &next.token {
        Token::Bytes(bytes) => Ok(bytes.clone()),
        Token::Name(name) => match commands::test(name) {
            Some(Test::Said) => said(parser),
            Some(test) => parser.call(test as u8, name, test.operands()),
            None => Err(next.error(format!("`{name}` is not a test, flag or variable"))),
        },
        _ => Err(next.unexpected("a test")),
    }
}

/// Reads `v1 < 2` or the like. A variable alone holds if it is not 0.
fn comparison(parser: &mut Parser, mut polarity: Polarity) -> Result<Vec<u8>, Error> {
    let variable = parser.operand(Operand::Var)?;
    if matches!(parser.peek().token, Token::Symbol(")" | "&&" | "||")) {
        return Ok(polarity.apply(vec![Test::GreaterN as u8, variable, 0]));
    }
    let operator = parser.advance();
    let RightSide { opcode, operand } = match operator.token {
        Token::Symbol("==" | "!=") => parser.right_side(Test::EqualN, Test::EqualV)?,
        Token::Symbol("<" | ">=") => parser.right_side(Test::LessN, Test::LessV)?,
        Token::Symbol(">" | "<=") => parser.right_side(Test::GreaterN, Test::GreaterV)?,
        _ => return Err(operator.unexpected("a comparison such as `==`")),
    };
    // These have no opcodes of their own.
    if matches!(operator.token, Token::Symbol("!=" | ">=" | "<=")) {
        polarity = polarity.opposite();
    }
    Ok(polarity.apply(vec![opcode as u8, variable, operand]))
}

fn said(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    let mut count = 0;
    let mut groups = Vec::new();
    parser.expect("(")?;
    while !parser.accept(")") {
        if count > 0 {
            parser.expect(",")?;
        }
        if count == u8::MAX {
            return Err(parser.peek().error("`said` takes 255 words at most"));
        }
        count += 1;
        groups.extend(parser.word_group()?.to_le_bytes());
    }
    let mut code = vec![Test::Said as u8, count];
    code.extend(groups);
    Ok(code)
}
