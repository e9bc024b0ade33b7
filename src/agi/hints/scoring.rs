//! What a game's logic says of its score, for measuring hints.

use crate::agi::game::Game;
use crate::agi::game::bytecode::Instruction;
use crate::agi::game::opcodes::Action;
use crate::agi::game::reach::instructions_of;
use crate::agi::state::var;

/// The score that a game asks for, and the one that it has to give.
#[derive(Clone, Copy)]
pub struct Scoring {
    /// The highest that it sets as its maximum.
    pub maximum: u8,
    /// The sum of its awards, whether or not play can reach them.
    pub offered: u32,
}

/// Each action of the game on a variable, with its second operand or else 1.
fn changes(game: &Game, var: u8) -> impl Iterator<Item = (Action, u8)> {
    let instructions = (0..=u8::MAX).flat_map(|logic| instructions_of(game, logic));
    instructions.filter_map(move |instruction| match instruction {
        Instruction::Action(action, [first, rest @ ..]) if *first == var => {
            Some((action, *rest.first().unwrap_or(&1)))
        }
        _ => None,
    })
}

fn assigned(game: &Game, var: u8) -> impl Iterator<Item = u8> {
    changes(game, var).filter(|&(action, _)| action == Action::AssignN).map(|(_, value)| value)
}

impl Scoring {
    /// `None` for a game that sets no maximum.
    pub fn of(game: &Game) -> Option<Self> {
        let maximum = assigned(game, var::MAX_SCORE).max().filter(|&maximum| maximum > 0)?;
        let points = |(action, operand): (Action, u8)| match action {
            Action::AddN | Action::Increment => operand.into(),
            Action::AddV => assigned(game, operand).map(u32::from).sum(),
            _ => 0,
        };
        let added: u32 = changes(game, var::SCORE).map(points).sum();
        let set = assigned(game, var::SCORE).max().unwrap_or(0);
        Some(Self { maximum, offered: added.max(set.into()) })
    }

    /// Whether the awards come to half of the maximum.
    pub fn allows_half(self) -> bool {
        2 * self.offered >= self.maximum.into()
    }
}
