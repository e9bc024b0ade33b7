//! Barring swearing, and the filters with which games catch it.

use super::english::{AUTHORS_VERBS, PLACEHOLDERS, RUDE_STEMS, RUDE_WORDS, SUGGESTIVE_WORDS, entries};
use super::finder::Finder;
use super::outline::{Outline, Phrase};
use super::vocabulary::{Group, Vocabulary, groups_of_list, spelling};
use crate::agi::game::Game;
use crate::agi::game::opcodes::ANY_WORD;

/// A group with so many rude words is rude, even where they are not half of it.
const MANY_RUDE_WORDS: usize = 4;
/// A filter has one test for each place in the line, and seldom more.
const MOST_TESTS_OF_FILTER: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Rude,
    Suggestive,
    Decent,
}

/// By word.
pub fn tones(game: &Game) -> Vec<Tone> {
    let finder = |list| Finder::new(game, &entries(list).collect::<Vec<_>>());
    let rude = finder(RUDE_WORDS);
    let suggestive = finder(SUGGESTIVE_WORDS);
    let tone = |text: &[u8]| {
        let has = |stem: &str| text.windows(stem.len()).any(|part| part == stem.as_bytes());
        if rude.finds_any(text) || RUDE_STEMS.into_iter().any(has) {
            Tone::Rude
        } else if suggestive.finds_any(text) {
            Tone::Suggestive
        } else {
            Tone::Decent
        }
    };
    game.dictionary.words().iter().map(|word| tone(&word.text)).collect()
}

/// A cat stays a cat, whatever else it is called, if the game's text speaks of one.
pub fn is_rude(game: &Game, group: &Group, tones: &[Tone]) -> bool {
    let count = |tone| group.synonyms.iter().filter(|&&word| tones[usize::from(word)] == tone).count();
    let rude = count(Tone::Rude);
    let indecent = rude + count(Tone::Suggestive);
    // "shut the fuck up" says less of its group than a rude word by itself does.
    let is_rude_word =
        |&word: &u16| tones[usize::from(word)] == Tone::Rude && !spelling(game, word).contains(&b' ');
    let is_mostly_rude = 2 * indecent >= group.synonyms.len() || rude >= MANY_RUDE_WORDS;
    let is_named = (group.is_thing || group.is_item) && rude < MANY_RUDE_WORDS;
    rude == group.synonyms.len() || (group.synonyms.iter().any(is_rude_word) && is_mostly_rude && !is_named)
}

/// The one group that a test catches after any other words.
fn caught_by(phrase: &Phrase) -> Option<u16> {
    let mut named = phrase.named();
    named.next().filter(|_| phrase.verb() == ANY_WORD && named.next().is_none())
}

/// Bars the tests of one `if` that catch a word wherever it stands in the line.
fn bar_filter(vocabulary: &mut Vocabulary, is_everywhere: bool, tests: &mut [Phrase]) {
    for place in 0..tests.len().min(MOST_TESTS_OF_FILTER) {
        let Some(caught) = caught_by(&tests[place]) else { continue };
        let Some(group) = vocabulary.place_of(caught).map(|place| &mut vocabulary.groups[place]) else {
            continue;
        };
        let is_caught_first = tests.iter().any(|test| test.verb() == caught);
        let is_filter = !group.is_item && (is_caught_first || is_everywhere);
        if !is_filter {
            continue;
        }
        group.is_rude |= is_everywhere && !group.is_thing && !group.is_everyday_verb && !group.is_particle;
        for test in tests.iter_mut() {
            let names_no_other = test.named().all(|group| group == caught);
            test.is_barred |= names_no_other;
        }
    }
}

pub fn bar(game: &Game, vocabulary: &mut Vocabulary, outlines: &mut [Outline]) {
    for outline in outlines.iter_mut() {
        for tests in outline.phrases.chunk_by_mut(|test, next| test.block == next.block) {
            bar_filter(vocabulary, outline.is_everywhere, tests);
        }
    }
    let authors_verbs = groups_of_list(game, AUTHORS_VERBS);
    let is_authors =
        |verb| authors_verbs.contains(&verb) && vocabulary.group(verb).is_some_and(|it| !it.is_everyday_verb);
    let placeholders = groups_of_list(game, PLACEHOLDERS);
    let is_unfit = |number| {
        let is_placeholder = |group: &Group| placeholders.contains(&number) && group.synonyms.len() == 1;
        vocabulary.group(number).is_none_or(|group| group.is_rude || is_placeholder(group))
    };
    for outline in outlines {
        for phrase in &mut outline.phrases {
            let has_unfit_word = phrase.named().any(is_unfit);
            phrase.is_barred |= has_unfit_word || (outline.is_everywhere && is_authors(phrase.verb()));
        }
    }
}
