//! Compiles the short forms of commands, such as `v1 += 2` and `f1 = true`.

use super::parser::{Parser, RightSide};
use super::token::Token;
use crate::agi::author::error::Error;
use crate::agi::game::opcodes::{Action, Operand};

struct Arithmetic {
    /// As in `v1 = v1 + 2`.
    operator: &'static str,
    /// As in `v1 += 2`.
    compound: &'static str,
    for_number: Action,
    for_variable: Action,
}

const ARITHMETIC: [Arithmetic; 4] = [
    Arithmetic { operator: "+", compound: "+=", for_number: Action::AddN, for_variable: Action::AddV },
    Arithmetic { operator: "-", compound: "-=", for_number: Action::SubN, for_variable: Action::SubV },
    Arithmetic { operator: "*", compound: "*=", for_number: Action::MulN, for_variable: Action::MulV },
    Arithmetic { operator: "/", compound: "/=", for_number: Action::DivN, for_variable: Action::DivV },
];

pub fn compile(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    if let Some(action) = step(parser) {
        return Ok(vec![action as u8, parser.operand(Operand::Var)?]);
    }
    if parser.accept("*") {
        return through_pointer(parser);
    }
    match parser.next_kind() {
        Some(Operand::Flag) => to_flag(parser),
        Some(Operand::Text) => to_string(parser),
        _ => to_variable(parser),
    }
}

/// Reads `++` or `--`, if one is next.
fn step(parser: &mut Parser) -> Option<Action> {
    if parser.accept("++") {
        return Some(Action::Increment);
    }
    parser.accept("--").then_some(Action::Decrement)
}

/// `*v1 = …`, which sets the variable whose number is in `v1`.
fn through_pointer(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    let pointer = parser.operand(Operand::Var)?;
    parser.expect("=")?;
    let RightSide { opcode, operand } = parser.right_side(Action::LIndirectN, Action::LIndirectV)?;
    Ok(vec![opcode as u8, pointer, operand])
}

fn to_flag(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    let flag = parser.operand(Operand::Flag)?;
    parser.expect("=")?;
    for (keyword, action) in [("true", Action::Set), ("false", Action::Reset)] {
        if parser.accept(keyword) {
            return Ok(vec![action as u8, flag]);
        }
    }
    Err(parser.peek().unexpected("`true` or `false`"))
}

fn to_string(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    let string = parser.operand(Operand::Text)?;
    parser.expect("=")?;
    Ok(vec![Action::SetString as u8, string, parser.operand(Operand::Message)?])
}

fn to_variable(parser: &mut Parser) -> Result<Vec<u8>, Error> {
    let variable = parser.operand(Operand::Var)?;
    if let Some(action) = step(parser) {
        return Ok(vec![action as u8, variable]);
    }
    let RightSide { opcode, operand } = if parser.accept("=") {
        assigned_value(parser, variable)?
    } else if let Some(sum) = ARITHMETIC.iter().find(|sum| parser.accept(sum.compound)) {
        parser.right_side(sum.for_number, sum.for_variable)?
    } else {
        return Err(parser.peek().unexpected("an assignment such as `=`"));
    };
    if ARITHMETIC.iter().any(|sum| parser.peek().token == Token::Symbol(sum.operator)) {
        return Err(parser.peek().error("a sum takes one step, on the variable itself: `v1 = v1 + 2`"));
    }
    Ok(vec![opcode as u8, variable, operand])
}

/// Reads what follows `variable =`.
fn assigned_value(parser: &mut Parser, variable: u8) -> Result<RightSide<Action>, Error> {
    if parser.accept("*") {
        return Ok(RightSide { opcode: Action::RIndirect, operand: parser.operand(Operand::Var)? });
    }
    let first = parser.right_side(Action::AssignN, Action::AssignV)?;
    if first.opcode == Action::AssignV
        && first.operand == variable
        && let Some(sum) = ARITHMETIC.iter().find(|sum| parser.accept(sum.operator))
    {
        return parser.right_side(sum.for_number, sum.for_variable);
    }
    Ok(first)
}
