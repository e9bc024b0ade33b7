//! How the game's own text uses each word of the dictionary.

use super::finder::{Found, hash_of};
use super::items::ItemName;
use super::outline::{Outline, Phrase};
use super::vocabulary::{Vocabulary, group_of};
use crate::agi::game::Game;

/// No more of a game's text is read. The wordiest fan games have about two thirds of this.
const MOST_TEXT: usize = 1 << 20;
/// Of the tests that lead to a message, so many are looked at.
const MOST_TESTS: usize = 8;
/// What a noun follows.
const ARTICLES: [u64; 5] =
    [hash_of(b"the"), hash_of(b"a"), hash_of(b"an"), hash_of(b"your"), hash_of(b"some")];
/// What a verb follows. "t" is the end of "can't" and "don't".
const SUBJECTS: [u64; 3] = [hash_of(b"you"), hash_of(b"to"), hash_of(b"t")];
/// Text is English if these are one in [`ENGLISH_RARITY`] of its words, or if it has few.
const ENGLISH: [&str; 8] = ["the", "you", "is", "it", "to", "of", "and", "this"];
const ENGLISH_RARITY: usize = 25;
const FEW_WORDS: usize = 100;
const ENOUGH_WORDS: usize = 3000;

#[derive(Clone, Copy, Default)]
pub struct WordUses {
    /// It names an item: "key" names the Brass Key, and "jar" the Jar of Water.
    pub names_item: bool,
    /// The logics that listen for its group as a later word, and have it in their text.
    pub rooms: LogicCount,
    /// Those of them that have it in the very answer.
    pub answers: LogicCount,
    /// Those that have it in the answer to a verb alone, as a room is described for "look".
    pub descriptions: LogicCount,
    /// In those logics, with a use after an article counting twice.
    pub as_noun: u32,
    /// After a subject, in answers to its group as a verb.
    pub as_verb: u32,
    pub anywhere: u32,
    pub follows_article: bool,
    /// It shows in a logic that does not listen for it.
    pub is_told_elsewhere: bool,
}

/// Of different logics, which must come in order.
#[derive(Clone, Copy, Default)]
pub struct LogicCount {
    pub count: u32,
    last: Option<u8>,
}

pub struct Uses {
    pub by_word: Vec<WordUses>,
    /// Of the rooms' words, since the rest often come from an English template.
    words: usize,
    english_words: usize,
}

/// The last logics that listen for a group.
#[derive(Clone, Copy, Default)]
struct Listeners {
    at_all: Option<u8>,
    as_noun: Option<u8>,
}

impl LogicCount {
    pub fn add(&mut self, logic: u8) {
        self.count += u32::from(self.last.replace(logic) != Some(logic));
    }
}

impl WordUses {
    fn count(&mut self, found: Found, logic: u8, listeners: Listeners) {
        let follows_article = ARTICLES.contains(&found.after);
        self.anywhere += 1;
        self.follows_article |= follows_article;
        self.is_told_elsewhere |= listeners.at_all != Some(logic);
        if listeners.as_noun == Some(logic) {
            self.as_noun += 1 + u32::from(follows_article);
            self.rooms.add(logic);
        }
    }

    /// In the answer to some tests.
    fn count_answer(&mut self, found: Found, logic: u8, group: u16, tests: &[Phrase]) {
        if SUBJECTS.contains(&found.after) && tests.iter().any(|test| test.verb() == group) {
            self.as_verb += 1;
        }
        if tests.iter().any(|test| test.groups[1..].contains(&group)) {
            self.answers.add(logic);
        }
        if self.rooms.last == Some(logic) && tests.iter().any(|test| test.groups.len() == 1) {
            self.descriptions.add(logic);
        }
    }
}

impl Uses {
    pub fn of(game: &Game, vocabulary: &Vocabulary, outlines: &[Outline], items: &[ItemName]) -> Self {
        let by_word = vec![WordUses::default(); vocabulary.heard.len()];
        let mut uses = Self { by_word, words: 0, english_words: 0 };
        for &word in items.iter().flat_map(|name| &name.heads) {
            uses.by_word[usize::from(word)].names_item = true;
        }
        let mut listeners = vec![Listeners::default(); vocabulary.groups.len()];
        let mut unread = MOST_TEXT;
        for (logic, outline) in (0..=u8::MAX).zip(outlines).filter(|(_, outline)| !outline.is_debugger) {
            note_listeners(vocabulary, logic, outline, &mut listeners);
            for (number, text) in game.logic(logic).into_iter().flat_map(|logic| logic.messages()) {
                let Some(left) = unread.checked_sub(text.len()) else { return uses };
                unread = left;
                let tests = outline.tests_answered_by(number);
                let tests = &tests[..tests.len().min(MOST_TESTS)];
                let words = vocabulary.finder.find(text, &mut |found| {
                    let group = group_of(game, found.place);
                    let Some(place) = vocabulary.place_of(group) else { return };
                    let word = &mut uses.by_word[usize::from(found.place)];
                    word.count(found, logic, listeners[place]);
                    word.count_answer(found, logic, group, tests);
                });
                if !outline.is_everywhere && uses.words < ENOUGH_WORDS {
                    uses.words += words;
                    uses.english_words += english_words(text);
                }
            }
        }
        uses
    }

    pub fn are_few(&self) -> bool {
        self.words < FEW_WORDS
    }

    pub fn are_english(&self) -> bool {
        self.are_few() || self.english_words * ENGLISH_RARITY >= self.words
    }
}

fn english_words(text: &[u8]) -> usize {
    let is_english =
        |word: &&[u8]| ENGLISH.iter().any(|english| word.eq_ignore_ascii_case(english.as_bytes()));
    text.split(|byte| !byte.is_ascii_alphabetic()).filter(is_english).count()
}

fn note_listeners(vocabulary: &Vocabulary, logic: u8, outline: &Outline, listeners: &mut [Listeners]) {
    for phrase in outline.phrases.iter().filter(|phrase| !phrase.is_barred) {
        for (position, &group) in phrase.groups.iter().enumerate() {
            let Some(place) = vocabulary.place_of(group) else { continue };
            listeners[place].at_all = Some(logic);
            if position > 0 {
                listeners[place].as_noun = Some(logic);
            }
        }
    }
}
