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

fn value(operand: &str, variables: &[u8]) -> Option<u8> {
    let reserved = VARIABLES.iter().find(|(name, _)| *name == operand).map(|(_, number)| *number);
    let variable = reserved.or_else(|| operand.strip_prefix('v')?.parse().ok());
    variable.map_or_else(|| operand.parse().ok(), |number| Some(variables[number]))
}

impl Sources {
    pub fn new(game: &Game) -> Self {
        Self((0..=255).map(|logic| disassemble(game, logic).unwrap_or_default()).collect())
    }

    /// By logic: the lines that its `said` tests accept.
    pub fn said_lines(&self) -> Vec<Vec<String>> {
        let line = |rest: &str| {
            let words = rest.split(')').next().unwrap_or_default().split('"').skip(1).step_by(2);
            words.filter(|&word| word != "rol").collect::<Vec<_>>().join(" ")
        };
        self.0.iter().map(|source| source.split("said(").skip(1).map(line).collect()).collect()
    }

    /// Whether an action names a resource, by its number or by a variable that holds it now.
    pub fn ask_for(&self, kind: &str, number: u8, variables: &[u8]) -> bool {
        let named = |line: &str| {
            let (action, operands) = line.trim().strip_suffix(");")?.split_once('(')?;
            let (_, actions) = NEEDS.iter().find(|(name, _)| *name == kind)?;
            let (_, place) = actions.iter().find(|(name, _)| *name == action.trim_end_matches(".v"))?;
            value(operands.split(", ").nth(*place)?, variables)
        };
        self.0.iter().flat_map(|source| source.lines()).any(|line| named(line) == Some(number))
    }
}
