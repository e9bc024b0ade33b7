//! Barring swearing, and the filters with which games catch it.

use super::english::{
    AUTHORS_VERBS, DOUBTFUL_VERBS, PLACEHOLDERS, RUDE_STEMS, RUDE_WORDS, SUGGESTIVE_WORDS, entries,
};
use super::finder::Finder;
use super::outline::{Outline, Phrase};
use super::vocabulary::{Group, Vocabulary, groups_of_list, spelling};
use crate::agi::game::Game;
use crate::agi::game::opcodes::ANY_WORD;
use crate::engine::lexicon::WordId;

/// A group with so many rude words is rude, even where they are not half of it.
const MANY_RUDE_WORDS: usize = 4;
/// A filter has one test for each place in the line, and seldom more.
const MOST_TESTS_OF_FILTER: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// It has no decent meaning.
    Obscene,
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
        if RUDE_STEMS.into_iter().any(has) {
            Tone::Obscene
        } else if rude.finds_any(text) {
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
    let tone = |word: WordId| tones[usize::from(word)];
    let count = |mildest| group.synonyms.iter().filter(|&&word| tone(word) <= mildest).count();
    let rude = count(Tone::Rude);
    let indecent = count(Tone::Suggestive);
    let decent = group.synonyms.len() - indecent;
    // "shut the fuck up" says less of its group than a rude word by itself does.
    let single_words = group.synonyms.iter().filter(|&&word| !spelling(game, word).contains(&b' '));
    let is_mostly_rude = match single_words.map(|&word| tone(word)).min() {
        Some(Tone::Obscene) => indecent >= decent,
        Some(Tone::Rude) => indecent > decent,
        Some(Tone::Suggestive | Tone::Decent) | None => return rude == group.synonyms.len(),
    };
    rude >= MANY_RUDE_WORDS || (is_mostly_rude && !group.is_thing && !group.is_item)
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
    let doubtful_verbs = groups_of_list(game, DOUBTFUL_VERBS);
    let is_authors = |verb, is_everywhere| {
        let is_listed = authors_verbs.contains(&verb) || (is_everywhere && doubtful_verbs.contains(&verb));
        is_listed && vocabulary.group(verb).is_some_and(|it| !it.is_everyday_verb)
    };
    let placeholders = groups_of_list(game, PLACEHOLDERS);
    let is_unfit = |number| {
        let is_placeholder = |group: &Group| placeholders.contains(&number) && group.synonyms.len() == 1;
        vocabulary.group(number).is_none_or(|group| group.is_rude || is_placeholder(group))
    };
    for outline in outlines {
        for phrase in &mut outline.phrases {
            let has_unfit_word = phrase.named().any(is_unfit);
            phrase.is_authors |= is_authors(phrase.verb(), outline.is_everywhere);
            phrase.is_barred |= has_unfit_word || phrase.is_authors;
        }
    }
}
