//! The game's words, here and now.

use std::sync::Arc;

use super::commands::Gatherer;
use super::index::Index;
use super::index::outline::Groups;
use super::index::vocabulary::{Vocabulary, group_of, spelling, word_spelt, words_starting_with};
use super::knowledge::Knowledge;
use super::offering::Offering;
use super::refusals::Referee;
use super::surroundings::Surroundings;
use crate::agi::game::Game;
use crate::agi::game::words::IGNORED_GROUP;
use crate::agi::logic::{Spare, Trials};
use crate::agi::save::slots::Slots;
use crate::agi::state::{Reading, State};
use crate::agi::ui::inventory;
use crate::engine::lexicon::{Lexicon, Suggestion, WordId};
use crate::few;

/// The work that the trials for one list may do, at the prices in [`cost`](crate::agi::objects::cost).
const TRIAL_BUDGET: u32 = 120_000;

/// What is kept beside the state. No answer depends on anything that it has been asked before.
pub struct WordCache {
    pub index: Arc<Index>,
    /// `None` until the first trial.
    spare: Option<Box<Spare>>,
}

pub struct Words<'a> {
    game: &'a Game,
    state: &'a State,
    slots: &'a mut Slots,
    index: &'a Index,
    spare: &'a mut Option<Box<Spare>>,
}

impl WordCache {
    pub fn new(game: &Game) -> Self {
        Self { index: Arc::new(Index::new(game)), spare: None }
    }

    pub fn words<'a>(&'a mut self, game: &'a Game, state: &'a State, slots: &'a mut Slots) -> Words<'a> {
        Words { game, state, slots, index: &self.index, spare: &mut self.spare }
    }

    /// For text that the game has shown.
    pub fn note_text(&self, game: &Game, text: &[u8], reading: &mut Reading) {
        self.index.vocabulary.finder.find(text, &mut |found| reading.note(group_of(game, found.place)));
    }
}

impl<'a> Words<'a> {
    pub fn vocabulary(&self) -> &'a Vocabulary {
        &self.index.vocabulary
    }

    /// The word that some letters most likely start: a label before a synonym, one that has been read before
    /// one that has not, and then the shortest. `None` if they are a word already.
    pub fn completed(&self, start: &[u8]) -> Option<&'a [u8]> {
        let Self { game, state, index, .. } = *self;
        if word_spelt(game, start).is_some() {
            return None;
        }
        let unlikeliness = |&word: &WordId| {
            let number = group_of(game, word);
            let is_label =
                index.vocabulary.group(number).is_some_and(|it| it.verb == word || it.noun == word);
            (!is_label, !state.reading.includes(number), spelling(game, word).len())
        };
        let fitting = words_starting_with(game, start)
            .filter(|&word| index.is_completion.get(usize::from(word)) == Some(&true));
        fitting.min_by_key(unlikeliness).map(|word| spelling(game, word))
    }

    fn referee(&mut self, surroundings: &Surroundings<'a>) -> Referee<'_> {
        let spare = self.spare.get_or_insert_with(|| Box::new(Spare::new(self.game)));
        let trials = Trials::new(self.game, self.state, self.slots, spare, TRIAL_BUDGET);
        Referee::new(self.game, self.index, trials, &surroundings.listeners)
    }

    /// Whether the game would now print and change the same for two commands.
    pub fn takes_alike(&mut self, commands: [&[u16]; 2]) -> bool {
        let surroundings = Surroundings::new(self.index, self.state);
        let mut referee = self.referee(&surroundings);
        let outcomes = commands.map(|command| {
            let mut groups = Groups::new();
            groups.extend(command.iter().copied());
            referee.outcome(groups)
        });
        matches!(outcomes, [Some(one), Some(other)] if one.is_same_as(&other))
    }
}

impl Lexicon for Words<'_> {
    fn spelling(&self, word: WordId) -> &[u8] {
        spelling(self.game, word)
    }

    fn words_starting_with(&self, prefix: &[u8]) -> Vec<WordId> {
        words_starting_with(self.game, prefix).collect()
    }

    /// The label of what each item is.
    fn carried(&self) -> Vec<WordId> {
        let vocabulary = self.vocabulary();
        let mut words = Vec::new();
        for &item in inventory::carried(self.game, &self.state.rules, &self.state.memory).iter() {
            let head = self.index.items.get(usize::from(item)).and_then(|name| name.heads.first());
            if let Some(group) = head.and_then(|&word| vocabulary.group(group_of(self.game, word)))
                && vocabulary.is_heard(group.noun, self.state.rules.exact())
                && !group.is_rude
                && !words.contains(&group.noun)
            {
                words.push(group.noun);
            }
        }
        few::sort_by_key(&mut words, |&word| word);
        words
    }

    fn suggestions(&mut self, so_far: &[WordId]) -> Vec<Suggestion> {
        let Self { game, state, index, .. } = *self;
        let exact = state.rules.exact();
        let so_far: Vec<_> =
            so_far.iter().map(|&word| group_of(game, word)).filter(|&group| group != IGNORED_GROUP).collect();
        let surroundings = Surroundings::new(index, state);
        let knowledge = &Knowledge::new(game, index, state, &surroundings);
        let commands =
            Gatherer { game, index, knowledge, exact, so_far: &so_far }.gather(&surroundings.listeners);
        let mut common_verbs = index.common_verbs.groups.clone();
        common_verbs.retain(|&verb| so_far.is_empty() && index.vocabulary.can_say(verb, exact));
        let referee = self.referee(&surroundings);
        Offering { index, knowledge, referee, position: so_far.len() }.suggestions(commands, &common_verbs)
    }

    fn compose(&self, words: &[WordId]) -> Vec<u8> {
        self.vocabulary().compose(self.game, self.state.rules.exact(), words)
    }
}
