//! The game that is being played, with what has been worked out about its words.

use super::words::{WordCache, Words};
use crate::agi::logic::Interpreter;
use crate::agi::state::State;

pub struct LiveGame<'a> {
    pub interpreter: Interpreter<'a>,
    pub word_cache: &'a mut WordCache,
}

impl LiveGame<'_> {
    pub fn state(&self) -> &State {
        self.interpreter.state
    }

    pub fn state_mut(&mut self) -> &mut State {
        self.interpreter.state
    }

    pub fn words(&mut self) -> Words<'_> {
        self.word_cache.words(self.interpreter.game, self.interpreter.state)
    }

    /// Once at the end of each frame, with that frame's notices at hand.
    pub fn follow_words(&mut self) {}
}
