//! A game's words, as the word picker sees them: what can follow these words, here, for this player.

use crate::flat::{U16, flat, offsets};

/// A place in the game's dictionary.
pub type WordId = u16;

flat! {
    /// Why a word is offered.
    pub enum Relevance {
        /// The room understands it.
        Near = 0,
        Carried = 1,
        /// It is understood everywhere.
        Far = 2,
    }

    pub struct Suggestion {
        /// A [`WordId`].
        pub word: U16,
        pub relevance: Relevance,
        /// It makes a command that nothing can follow.
        pub ends_command: bool,
    }
}

offsets! {
    Suggestion[4] { word: 0, relevance: 2, ends_command: 3 }
}

/// Text is in the game's code page.
pub trait Lexicon {
    /// Empty for a place past the dictionary's end.
    fn spelling(&self, word: WordId) -> &[u8];

    /// In the order of their bytes.
    fn words_starting_with(&self, prefix: &[u8]) -> Vec<WordId>;

    /// Words for what the player has, in the order in which to show them.
    fn carried(&self) -> Vec<WordId>;

    /// What can follow some words, in the order in which to show it. The answer must follow from the game's
    /// state alone, and may take up to a millisecond: the picker asks once for each list, and keeps that.
    fn suggestions(&mut self, so_far: &[WordId]) -> Vec<Suggestion>;

    /// A line that the game reads as these words.
    fn compose(&self, words: &[WordId]) -> Vec<u8>;
}
