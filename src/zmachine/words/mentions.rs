//! Finding the things that a text names. The picker offers no others, so it cannot give a hidden one away.

use super::english::words_of;
use super::vocabulary::Vocabulary;
use crate::engine::lexicon::WordId;
use crate::zmachine::vm::Vm;

/// What parts one phrase from the next.
const PAUSES: [char; 9] = ['.', ',', ';', ':', '!', '?', '(', ')', '\n'];

impl Vocabulary {
    /// `None` for a word that is no part of any thing's name.
    fn name_part(&self, vm: &Vm, text: &str) -> Option<WordId> {
        let is_name = |&word: &WordId| self.word(word).is_noun || self.word(word).is_adjective;
        let word = self.find(vm, text).filter(is_name).filter(|_| self.can_name_thing(text))?;
        // The dictionary cannot tell `candles` from `candlestick`, but the player must not be shown the other.
        let is_what_was_read = text.starts_with(self.text(word).trim_end_matches('s'));
        is_what_was_read.then_some(word)
    }

    /// Every noun and adjective, in order and once each.
    pub fn name_parts_in(&self, vm: &Vm, text: &str) -> Vec<WordId> {
        let mut parts = Vec::new();
        for word in words_of(text).filter_map(|word| self.name_part(vm, &word)) {
            if !parts.contains(&word) {
                parts.push(word);
            }
        }
        parts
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

    /// The last word of each name, in order and once each: `lantern`, of `the brass lantern`.
    pub fn things_in(&self, vm: &Vm, text: &str) -> Vec<WordId> {
        let mut things = Vec::new();
        for phrase in text.split(PAUSES) {
            let parts: Vec<_> = words_of(phrase).map(|word| self.name_part(vm, &word)).collect();
            for (place, &part) in parts.iter().enumerate() {
                let Some(word) = part.filter(|&word| self.word(word).is_noun) else { continue };
                let next = parts.get(place + 1).copied().flatten().map(|next| self.word(next));
                let shares_object =
                    |objects: &[u16]| objects.iter().any(|it| self.word(word).objects.contains(it));
                let describes_next = next.is_some_and(|next| {
                    next.is_noun && (self.word(word).is_adjective || shares_object(&next.objects))
                });
                if !describes_next && !things.contains(&word) {
                    things.push(word);
                }
            }
        }
        things
    }
}
