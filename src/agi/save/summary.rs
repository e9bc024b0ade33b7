//! What a list says of a save. It needs no game, since every version starts its first block alike.

use std::fmt;

use super::envelope::{DESCRIPTION_SIZE, LONGEST_DESCRIPTION};
use super::first_block::{SCALARS_SIZE, SIGNATURE_SIZE};
use crate::agi::game::until_nul;
use crate::agi::state::{Globals, Memory, TICKS_PER_SECOND, var};
use crate::engine::story::Preview;
use crate::flat::{List, ascii};

/// The first block follows the description and the block's 16-bit length.
const FIRST_BLOCK_AT: usize = DESCRIPTION_SIZE + size_of::<u16>();

#[derive(Clone, Copy)]
pub struct Summary {
    pub room: u8,
    pub score: u8,
    pub max_score: u8,
    pub played: TimePlayed,
}

/// It displays as `1:02:03`.
#[derive(Clone, Copy)]
pub struct TimePlayed {
    pub seconds: u32,
}

fn first_block(save: &[u8]) -> &[u8] {
    save.get(FIRST_BLOCK_AT..).unwrap_or_default()
}

/// The game's ID, as `set.game.id` left it.
pub fn signature(save: &[u8]) -> &[u8] {
    until_nul(first_block(save).get(..SIGNATURE_SIZE).unwrap_or_default())
}

impl Summary {
    fn new(var: impl Fn(u8) -> u8, ticks: u32) -> Self {
        let played = TimePlayed { seconds: ticks / u32::from(TICKS_PER_SECOND) };
        Self { room: var(var::ROOM), score: var(var::SCORE), max_score: var(var::MAX_SCORE), played }
    }

    /// What a save is too short to hold counts as zero.
    pub fn of_save(save: &[u8]) -> Self {
        let block = first_block(save);
        let var = |number: u8| block.get(SIGNATURE_SIZE + usize::from(number)).copied().unwrap_or(0);
        let ticks = block.get(SCALARS_SIZE..).and_then(|rest| rest.first_chunk());
        Self::new(var, ticks.copied().map_or(0, u32::from_le_bytes))
    }

    pub fn of_play(memory: &Memory, globals: &Globals) -> Self {
        Self::new(|number| memory[number], globals.ticks.get())
    }

    pub fn lines(self) -> [String; 3] {
        let Self { room, score, max_score, played } = self;
        let of_max = if max_score == 0 { String::new() } else { format!(" of {max_score}") };
        [format!("Room {room}"), format!("Score {score}{of_max}"), format!("Played {played}")]
    }

    pub fn preview(save: &[u8]) -> Preview {
        Preview { save: save.into(), details: Self::of_save(save).lines().into() }
    }

    /// For a save that the player has not described.
    pub fn description(self) -> List<u8, LONGEST_DESCRIPTION> {
        ascii(format_args!("Room {}, score {}, {}", self.room, self.score, self.played))
    }
}

impl fmt::Display for TimePlayed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hours = self.seconds / 3600;
        let minutes = self.seconds / 60 % 60;
        let seconds = self.seconds % 60;
        write!(f, "{hours}:{minutes:02}:{seconds:02}")
    }
}
