//! The game that is being played, with what has been worked out about its words.

use super::words::{WordCache, Words};
use crate::agi::logic::Interpreter;
use crate::agi::state::State;
use crate::engine::notice::NoticeKind;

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
        let Interpreter { game, state, slots, .. } = &mut self.interpreter;
        self.word_cache.words(game, state, slots)
    }

    /// Notes the words of the text that the game has shown in this frame.
    pub fn follow_words(&mut self) {
        for notice in self.interpreter.notices.iter() {
            if matches!(notice.kind, NoticeKind::Message | NoticeKind::Text) {
                self.word_cache.note_text(
                    self.interpreter.game,
                    notice.text,
                    &mut self.interpreter.state.reading,
                );
            }
        }
    }
}
