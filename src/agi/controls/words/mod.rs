//! An AGI game's dictionary and `said` tests, as the [`Lexicon`] that the word picker offers.

pub mod logics;
mod phrases;
pub mod vocabulary;

use phrases::{Phrases, Sequel};
use vocabulary::{Vocabulary, find_words, group_of};
use zerocopy::IntoBytes;

use crate::agi::game::Game;
use crate::agi::game::words::IGNORED_GROUP;
use crate::agi::state::{State, var};
use crate::agi::ui::inventory;
use crate::engine::lexicon::{Lexicon, Relevance, Suggestion, Suggestions, WordId};
use crate::memo::Memo;

/// What has been worked out from the game and the state. It is empty until the picker first opens.
#[derive(Default)]
pub struct WordCache {
    vocabulary: Memo<Vocabulary>,
    phrases: Memo<Phrases>,
    edition: Memo<u64>,
    editions_so_far: u64,
}

/// The game's words, here and now.
pub struct Words<'a> {
    game: &'a Game,
    state: &'a State,
    pub vocabulary: &'a Vocabulary,
    phrases: &'a Phrases,
    edition: u64,
}

impl WordCache {
    pub fn words<'a>(&'a mut self, game: &'a Game, state: &'a State) -> Words<'a> {
        let exact = state.rules.exact();
        let timing = exact.as_bytes();
        let room = state.memory[var::ROOM].as_bytes();
        let logics = state.loaded.logics.as_bytes();
        let vocabulary = self.vocabulary.get(&[timing], || Vocabulary::new(game, exact));
        let phrases = self.phrases.get(&[timing, room, logics], || Phrases::new(game, state, vocabulary));
        let edition = *self.edition.get(&[timing, room, logics, &state.memory.item_rooms], || {
            self.editions_so_far += 1;
            self.editions_so_far
        });
        Words { game, state, vocabulary, phrases, edition }
    }
}

impl Words<'_> {
    /// Without the words that the parser ignores.
    fn groups(&self, words: &[WordId]) -> Vec<u16> {
        words.iter().map(|&word| group_of(self.game, word)).filter(|&group| group != IGNORED_GROUP).collect()
    }

    fn sequel(&self, groups: &[u16]) -> Sequel {
        self.phrases.after(self.game, self.vocabulary, groups)
    }

    fn are_synonyms(&self, word: WordId, other: WordId) -> bool {
        group_of(self.game, word) == group_of(self.game, other)
    }
}

impl Lexicon for Words<'_> {
    fn edition(&self) -> u64 {
        self.edition
    }

    fn spelling(&self, word: WordId) -> &[u8] {
        vocabulary::spelling(self.game, word)
    }

    fn words_starting_with(&self, prefix: &[u8]) -> Vec<WordId> {
        let all = self.game.dictionary.words();
        let first = all.partition_point(|word| *word.text < *prefix);
        let count = all[first..].iter().take_while(|word| word.text.starts_with(prefix)).count();
        (first..first + count).map_while(|place| WordId::try_from(place).ok()).collect()
    }

    /// The dictionary's words in the items' names, one for each group.
    fn carried(&self) -> Vec<WordId> {
        let game = self.game;
        let mut words = Vec::new();
        for &item in inventory::carried(game, &self.state.rules, &self.state.memory).iter() {
            find_words(game, game.items.name(item), |word| {
                let is_new = !words.iter().any(|&other| self.are_synonyms(word, other));
                if is_new && self.vocabulary.is_heard(game, word) {
                    words.push(word);
                }
            });
        }
        words
    }

    /// The room's words, then the carried items that can follow, then the rest.
    fn suggestions(&self, so_far: &[WordId]) -> Suggestions {
        let groups = self.groups(so_far);
        let sequel = self.sequel(&groups);
        let are_verbs = groups.is_empty();
        let mut items = if are_verbs { Vec::new() } else { self.carried() };
        let is_followed_by =
            |item| sequel.followers.iter().any(|follower| self.are_synonyms(follower.word, item));
        items.retain(|&item| sequel.is_open || is_followed_by(item));

        let carried = |word| Suggestion { word, relevance: Relevance::Carried };
        let mut words = Vec::new();
        let mut far = Vec::new();
        for follower in &sequel.followers {
            let word = follower.word;
            let is_near = follower.demand.nearness.is_the_rooms();
            match items.iter().position(|&item| self.are_synonyms(word, item)) {
                Some(item) if is_near => words.push(carried(items.remove(item))),
                Some(_) => {}
                None if is_near => words.push(Suggestion { word, relevance: Relevance::Near }),
                None if are_verbs => words.push(Suggestion { word, relevance: Relevance::Far }),
                None => far.push(Suggestion { word, relevance: Relevance::Far }),
            }
        }
        words.extend(items.into_iter().map(carried));
        words.extend(far);
        Suggestions { words, expects_more: !sequel.followers.is_empty() }
    }

    fn ends_command(&self, so_far: &[WordId], word: WordId) -> bool {
        let mut groups = self.groups(so_far);
        groups.push(group_of(self.game, word));
        let sequel = self.sequel(&groups);
        sequel.is_whole && sequel.followers.is_empty() && !sequel.is_open
    }

    fn compose(&self, words: &[WordId]) -> Vec<u8> {
        self.vocabulary.compose(self.game, words)
    }
}
