//! Finds commands and tests by Sierra's names, and by the others that fan sources use.

use crate::agi::game::opcodes::{Action, Operand, Test};

/// AGI Studio calls the commands from this one on by their numbers, as in `unknown170`.
const FIRST_UNKNOWN: u8 = Action::SetSimple as u8;

pub fn action(name: &str) -> Option<Action> {
    let name = name.to_ascii_lowercase();
    if let Some(digits) = name.strip_prefix("unknown") {
        return digits.parse().ok().filter(|&opcode| opcode >= FIRST_UNKNOWN).and_then(Action::from_byte);
    }
    Action::ALL.iter().copied().find(|action| spells(&name, action.name()))
}

pub fn test(name: &str) -> Option<Test> {
    let name = name.to_ascii_lowercase();
    if name == "return.false" {
        return Some(Test::False);
    }
    Test::ALL.iter().copied().find(|test| spells(&name, test.name()))
}

/// The operands of a command, which may depend on the kind of the first as it is written.
pub fn operands(action: Action, name: &str, first: Option<Operand>) -> &'static [Operand] {
    match (action, first) {
        // WinAGI gives these an operand, which the opcode table does not.
        (Action::HideMouse | Action::ShowMouse, Some(_)) => &[Operand::Number],
        // AGI Studio does not know that this one takes a string.
        (Action::SetSimple, Some(Operand::Number)) if name != action.name() => &[Operand::Number],
        _ => action.operands(),
    }
}

/// Sierra wrote `addn` but `mul.n`, so either is taken with or without its dot.
fn spells(written: &str, name: &str) -> bool {
    let undotted = |dotted: &str, plain: &str| match dotted.rsplit_once('.') {
        Some((stem, suffix @ ("n" | "v"))) => plain.strip_suffix(suffix) == Some(stem),
        _ => false,
    };
    written == name || undotted(written, name) || undotted(name, written)
}
