//! What a game's logics say, from their disassembly.

use agi_libretro::Game;
use agi_libretro::author::disassemble;

/// The actions that need a resource, each with the place of the operand that names it. Those that
/// end in `.v` are the same with a variable.
const NEEDS: [(&str, &[(&str, usize)]); 4] = [
    ("logic", &[("new.room", 0), ("call", 0), ("load.logics", 0)]),
    ("picture", &[("load.pic", 0), ("draw.pic", 0), ("overlay.pic", 0)]),
    ("view", &[("load.view", 0), ("set.view", 1), ("show.obj", 0), ("add.to.pic", 0)]),
    ("sound", &[("sound", 0)]),
];

/// The reserved variables that name resources.
const VARIABLES: [(&str, usize); 3] = [("room", 0), ("previous_room", 1), ("ego_view", 16)];

/// By logic.
pub struct Sources(Vec<String>);

/// The number of the variable that an operand names, if it names one.
fn variable_in(operand: &str) -> Option<usize> {
    match VARIABLES.iter().find(|(name, _)| *name == operand) {
        Some(&(_, number)) => Some(number),
        None => operand.strip_prefix('v')?.parse().ok(),
    }
}

/// The number of the resource of a kind that a line of source needs, if it needs one.
fn needed_by(line: &str, kind: &str, variables: &[u8]) -> Option<u8> {
    let (action, operands) = line.trim().strip_suffix(");")?.split_once('(')?;
    let action = action.trim_end_matches(".v");
    let (_, actions) = NEEDS.iter().find(|(name, _)| *name == kind)?;
    let (_, place) = actions.iter().find(|(name, _)| *name == action)?;
    let operand = operands.split(", ").nth(*place)?;
    match variable_in(operand) {
        Some(number) => Some(variables[number]),
        None => operand.parse().ok(),
    }
}

/// A line that a `said` test accepts, from the source that follows its opening bracket.
fn line_for(test: &str) -> String {
    let operands = test.split(')').next().unwrap_or_default();
    let quoted = operands.split('"').skip(1).step_by(2);
    let words: Vec<_> = quoted.filter(|&word| word != "rol").collect();
    words.join(" ")
}

impl Sources {
    pub fn new(game: &Game) -> Self {
        Self((0..=255).map(|logic| disassemble(game, logic).unwrap_or_default()).collect())
    }

    /// By logic: the lines that its `said` tests accept.
    pub fn said_lines(&self) -> Vec<Vec<String>> {
        self.0.iter().map(|source| source.split("said(").skip(1).map(line_for).collect()).collect()
    }

    /// Whether an action names a resource, by its number or by a variable that holds it now.
    pub fn ask_for(&self, kind: &str, number: u8, variables: &[u8]) -> bool {
        let mut lines = self.0.iter().flat_map(|source| source.lines());
        lines.any(|line| needed_by(line, kind, variables) == Some(number))
    }
}
