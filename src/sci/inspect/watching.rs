//! A game in play.

use crate::sci::game::Game;
use crate::sci::game::selectors::Selector;
use crate::sci::machine::Machine;

impl Machine {
    /// What it plays.
    pub fn game(&self) -> &Game {
        &self.world.game
    }

    /// The number of each kernel call that was begun in the last frame.
    pub fn kernel_calls(&self) -> &[u8] {
        &self.world.report.calls
    }

    /// The number of the room that the player is in.
    pub fn room(&self) -> u16 {
        self.world.room()
    }

    /// The score, and the most that it can be.
    pub fn score(&self) -> (i16, i16) {
        (
            self.world.global(self.world.game.landmarks.score) as i16,
            self.world.global(self.world.game.landmarks.most_score) as i16,
        )
    }

    /// Where the player's character stands in the picture.
    pub fn ego(&self) -> [i32; 2] {
        let get = |axis| self.world.data.memory.get(&self.world.game, self.world.ego(), axis);
        [Selector::X, Selector::Y].map(|axis| (get(axis) as i16).into())
    }

    /// Where the mouse pointer is on the screen.
    pub fn pointer(&self) -> [i32; 2] {
        self.world.live.events.pointer()
    }

    /// What a frontend reports for the middle of a pixel.
    pub fn pointer_position([x, y]: [i32; 2]) -> [i16; 2] {
        let half = -i32::from(i16::MIN);
        [(x, Self::WIDTH), (y, Self::HEIGHT)]
            .map(|(at, size)| ((2 * at + 1) * half / size as i32 - half) as i16)
    }

    /// The interpreter's data now, as an autosave would hold it.
    pub fn saved_game(&self) -> Vec<u8> {
        self.world.save()
    }

    /// False if it is refused.
    pub fn restore_game(&mut self, save: &[u8]) -> bool {
        self.world.interpreter().restore(save)
    }
}
