//! A game's words, as the word picker sees them: what can follow these words, here, for this player.

/// A place in the game's dictionary.
pub type WordId = u16;

/// Why a word is offered.
#[derive(Clone, Copy, PartialEq)]
pub enum Relevance {
    /// The room understands it.
    Near,
    Carried,
    /// It is understood everywhere.
    Far,
}

pub struct Suggestion {
    pub word: WordId,
    pub relevance: Relevance,
}

pub struct Suggestions {
    /// The likeliest first.
    pub words: Vec<Suggestion>,
    /// The game looks for some particular word next.
    pub expects_more: bool,
}

/// Text is in the game's code page.
pub trait Lexicon {
    /// It changes whenever any other answer may have, so that answers can be kept until then.
    fn edition(&self) -> u64;

    /// Empty for a place past the dictionary's end.
    fn spelling(&self, word: WordId) -> &[u8];

    /// In the order of their bytes.
    fn words_starting_with(&self, prefix: &[u8]) -> Vec<WordId>;

    /// Words for what the player has.
    fn carried(&self) -> Vec<WordId>;

    fn suggestions(&self, so_far: &[WordId]) -> Suggestions;

    /// Whether one more word makes a command that nothing can follow.
    fn ends_command(&self, so_far: &[WordId], word: WordId) -> bool;

    /// A line that the game reads as these words.
    fn compose(&self, words: &[WordId]) -> Vec<u8>;
}
