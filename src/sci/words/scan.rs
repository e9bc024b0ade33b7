//! Finding the `Said` specs in a script's code.
//!
//! Scripts test a command in steps: `look>` first, and then `/bed` in the branch where that matched. A spec in
//! such a branch takes the parts that it lacks from the one that guards it.

use std::ops::Range;

use crate::sci::game::bytes::{self, byte, word};
use crate::sci::game::instruction::{self, BNT, LOFSA, LOFSS};
use crate::sci::game::script::Script;
use crate::sci::parser::spec::{self, Spec};

const MOST_SPECS: usize = 1000;
const DEEPEST: usize = 8;

/// The code that runs if one of some specs has matched.
struct Branch {
    guards: Vec<Spec>,
    end: usize,
}

fn within(guard: &Spec, inner: &Spec) -> Spec {
    let mut whole = inner.clone();
    for (part, outer) in whole.parts.iter_mut().zip(&guard.parts) {
        if part.choices.is_empty() {
            part.choices = outer.choices.clone();
            part.is_optional = outer.is_optional && part.modifiers.is_empty();
        }
        if part.modifiers.is_empty() {
            part.modifiers = outer.modifiers.clone();
        }
    }
    whole
}

/// Each instruction's kind, and the offset that its first operand leads to.
fn instructions(script: &Script) -> impl Iterator<Item = (usize, u8, usize)> {
    let code = &script.code;
    let in_block = |block: &Range<usize>| {
        let end = block.end;
        instruction::starts(code, block.start).take_while(move |&at| at < end)
    };
    let starts = script.instructions.iter().flat_map(in_block);
    starts.map(|at| {
        let opcode = byte(code, at);
        let distance =
            if opcode & 1 == 0 { word(code, at + 1) as i16 } else { (byte(code, at + 1) as i8).into() };
        (at, opcode >> 1, (at + instruction::length(opcode)).wrapping_add_signed(distance.into()))
    })
}

/// Whole commands, in the order in which they are tested.
pub fn specs_in(script: &Script) -> Vec<Spec> {
    let mut specs = Vec::new();
    let mut branches: Vec<Branch> = Vec::new();
    let mut guards = Vec::new();
    for (at, kind, target) in instructions(script) {
        branches.retain(|branch| at < branch.end);
        if kind == BNT && !guards.is_empty() && branches.len() < DEEPEST {
            branches.push(Branch { guards: std::mem::take(&mut guards), end: target });
        }
        if !matches!(kind, LOFSA | LOFSS) || !script.specs.contains(&target) || specs.len() >= MOST_SPECS {
            continue;
        }
        let Some(spec) = Spec::read(bytes::part(&script.code, target, spec::LONGEST)) else { continue };
        let wholes = match branches.last() {
            Some(branch) => branch.guards.iter().take(DEEPEST).map(|guard| within(guard, &spec)).collect(),
            None => vec![spec.clone()],
        };
        if spec.keeps_event { &mut guards } else { &mut specs }.extend(wholes);
    }
    specs
}
