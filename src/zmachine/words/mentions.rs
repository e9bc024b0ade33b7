//! Finding the things that a text names. The picker offers no others, so it cannot give a hidden one away.

use super::vocabulary::Vocabulary;
use crate::engine::lexicon::WordId;
use crate::zmachine::vm::Vm;

/// What parts one phrase from the next.
const PAUSES: [char; 9] = ['.', ',', ';', ':', '!', '?', '(', ')', '\n'];

/// In small letters. A word with a hyphen is one word.
fn words_of(phrase: &str) -> Vec<String> {
    let words = phrase.split(|character: char| !character.is_alphanumeric() && character != '-');
    words.map(|word| word.trim_matches('-').to_lowercase()).filter(|word| !word.is_empty()).collect()
}

fn add_once(words: &mut Vec<WordId>, word: WordId) {
    if !words.contains(&word) {
        words.push(word);
    }
}

impl Vocabulary {
    /// `None` for a word that is no part of any thing's name.
    fn name_part(&self, vm: &Vm, text: &str) -> Option<WordId> {
        let is_name = |&word: &WordId| self.word(word).is_noun || self.word(word).is_adjective;
        let word = self.find(vm, text).filter(is_name).filter(|_| self.can_name_thing(text))?;
        // The dictionary cannot tell `candles` from `candlestick`, but the player must not be shown the other.
        let is_what_was_read = text.starts_with(self.text(word).trim_end_matches('s'));
        is_what_was_read.then_some(word)
    }

    fn name_one_object(&self, word: WordId, other: WordId) -> bool {
        self.word(word).objects.iter().any(|object| self.word(other).objects.contains(object))
    }

    /// Every noun and adjective, in order and once each.
    pub fn name_parts_in(&self, vm: &Vm, text: &str) -> Vec<WordId> {
        let mut parts = Vec::new();
        words_of(text)
            .iter()
            .filter_map(|word| self.name_part(vm, word))
            .for_each(|word| add_once(&mut parts, word));
        parts
    }

    /// The last word of each name, in order and once each: `lantern` of `the brass lantern`, and `garlic` of `a clove
    /// of garlic`.
    pub fn things_in(&self, vm: &Vm, text: &str) -> Vec<WordId> {
        let mut things = Vec::new();
        for words in text.split(PAUSES).map(words_of) {
            let nouns: Vec<_> = words
                .iter()
                .map(|word| self.name_part(vm, word).filter(|&it| self.word(it).is_noun))
                .collect();
            let noun_at = |place: usize| nouns.get(place).copied().flatten();
            for (place, word) in (0..nouns.len()).filter_map(|place| Some((place, noun_at(place)?))) {
                let describes = |next| self.word(word).is_adjective || self.name_one_object(word, next);
                let has_of = words.get(place + 1).is_some_and(|next| next == "of");
                let measures = |next| has_of && self.name_one_object(word, next);
                if !noun_at(place + 1).is_some_and(describes) && !noun_at(place + 2).is_some_and(measures) {
                    add_once(&mut things, word);
                }
            }
        }
        things
    }

    /// The same with those of the last lines first.
    pub fn latest_things_in(&self, vm: &Vm, text: &str) -> Vec<WordId> {
        self.things_in(vm, &text.lines().rev().collect::<Vec<_>>().join("\n"))
    }

    /// The same for an inventory, without its remarks such as `(providing light)`, and with one word for each thing.
    pub fn things_listed_in(&self, vm: &Vm, text: &str) -> Vec<WordId> {
        let without_remarks: Vec<_> =
            text.split('(').map(|part| part.rsplit(')').next().unwrap_or(part)).collect();
        let mut things: Vec<WordId> = Vec::new();
        for word in self.things_in(vm, &without_remarks.join("\n")) {
            let objects = &self.word(word).objects;
            if objects.is_empty() || things.iter().all(|&other| self.word(other).objects != *objects) {
                things.push(word);
            }
        }
        things
    }

    /// Up to so many from all over the dictionary, each of one object only, and none of them among some others.
    pub fn some_nouns(&self, count: usize, others: &[WordId]) -> Vec<WordId> {
        let is_apt = |word: &WordId| {
            self.word(*word).is_noun && self.word(*word).objects.len() == 1 && !others.contains(word)
        };
        let nouns: Vec<_> = self.alphabetical.iter().copied().filter(is_apt).collect();
        nouns.iter().copied().step_by((nouns.len() / count).max(1)).take(count).collect()
    }
}
