//! Compiles the condition of an `if`.
//!
//! Bytecode can only say "all of these clauses", where a clause is "any of these tests", so other
//! shapes are multiplied out into that one.

use super::lexer::Token;
use super::parser::Parser;
use crate::agi::author::Error;
use crate::agi::game::opcodes::{IF, NOT, OR, Operand, Test};

/// Multiplying out grows quickly; this many bytes would not fit a jump anyway.
const MAX_SIZE: usize = 0x8000;

struct Clause {
    tests: Vec<u8>,
    /// Whether it is written between `OR` markers.
    grouped: bool,
}

/// Reads `(condition)` and returns it between its `IF` markers.
pub fn compile(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    parser.expect("(")?;
    let mut code = vec![IF];
    if !parser.accept(")") {
        for clause in any(parser, false)? {
            let marker = clause.grouped.then_some(OR);
            code.extend(marker.into_iter().chain(clause.tests).chain(marker));
        }
        parser.expect(")")?;
    }
    code.push(IF);
    Ok(code)
}

fn any(parser: &mut Parser, negated: bool) -> Result<Vec<Clause>, Error> {
    let mut clauses = all(parser, negated)?;
    while parser.accept("||") {
        let more = all(parser, negated)?;
        clauses = join(parser, clauses, more, !negated)?;
    }
    Ok(clauses)
}

fn all(parser: &mut Parser, negated: bool) -> Result<Vec<Clause>, Error> {
    let mut clauses = term(parser, negated)?;
    while parser.accept("&&") {
        let more = term(parser, negated)?;
        clauses = join(parser, clauses, more, negated)?;
    }
    Ok(clauses)
}

fn join(
    parser: &Parser,
    mut left: Vec<Clause>,
    right: Vec<Clause>,
    either: bool,
) -> Result<Vec<Clause>, Error> {
    if !either {
        left.extend(right);
        return Ok(left);
    }
    let size = |clauses: &[Clause]| clauses.iter().map(|clause| clause.tests.len()).sum::<usize>();
    if size(&left).saturating_mul(right.len()).saturating_add(size(&right).saturating_mul(left.len()))
        > MAX_SIZE
    {
        return Err(parser.peek().error("this condition is too complex: split it into nested `if`s"));
    }
    let pair = |a: &Clause, b: &Clause| Clause { tests: [&a.tests[..], &b.tests].concat(), grouped: true };
    Ok(left.iter().flat_map(|a| right.iter().map(move |b| pair(a, b))).collect())
}

fn term(parser: &mut Parser, mut negated: bool) -> Result<Vec<Clause>, Error> {
    while parser.accept("!") {
        negated = !negated;
    }
    if parser.accept("(") {
        let mut clauses = parser.nested(|parser| any(parser, negated))?;
        parser.expect(")")?;
        // Games hold groups of one test, which must compile back as they were.
        if let [only] = &mut clauses[..] {
            only.grouped |= !negated;
        }
        return Ok(clauses);
    }
    let (inverted, mut tests) = test(parser)?;
    if inverted != negated {
        tests.insert(0, NOT);
    }
    Ok(vec![Clause { tests, grouped: false }])
}

/// One test, and whether its spelling inverts it.
fn test(parser: &mut Parser) -> Result<(bool, Vec<u8>), Error> {
    match parser.next_kind() {
        Some(Operand::Flag) => return Ok((false, vec![Test::IsSet as u8, parser.operand(Operand::Flag)?])),
        Some(Operand::Var) => return comparison(parser),
        _ => {}
    }
    let next = parser.advance();
    let code = match &next.token {
        Token::Bytes(bytes) => bytes.clone(),
        Token::Name("said") => said(parser)?,
        Token::Name(name) => {
            let test = Test::ALL.iter().find(|test| test.name() == *name);
            let test = test.ok_or_else(|| next.error(format!("`{name}` is not a test, flag or variable")))?;
            parser.call(*test as u8, name, test.operands())?
        }
        _ => return Err(next.unexpected("a test")),
    };
    Ok((false, code))
}

fn comparison(parser: &mut Parser) -> Result<(bool, Vec<u8>), Error> {
    let variable = parser.operand(Operand::Var)?;
    let operator = parser.advance();
    let (test, value) = match operator.token {
        Token::Symbol("==" | "!=") => parser.value(Test::EqualN, Test::EqualV)?,
        Token::Symbol("<" | ">=") => parser.value(Test::LessN, Test::LessV)?,
        Token::Symbol(">" | "<=") => parser.value(Test::GreaterN, Test::GreaterV)?,
        _ => return Err(operator.unexpected("a comparison such as `==`")),
    };
    Ok((matches!(operator.token, Token::Symbol("!=" | ">=" | "<=")), vec![test as u8, variable, value]))
}

fn said(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    let mut code = vec![Test::Said as u8, 0];
    parser.expect("(")?;
    while !parser.accept(")") {
        if code[1] > 0 {
            parser.expect(",")?;
        }
        code[1] =
            code[1].checked_add(1).ok_or_else(|| parser.peek().error("`said` takes 255 words at most"))?;
        code.extend(parser.word_group()?.to_le_bytes());
    }
    Ok(code)
}
