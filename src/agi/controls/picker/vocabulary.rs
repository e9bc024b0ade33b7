//! The dictionary as the picker needs it: each group's synonyms, and how to make a line of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use zerocopy::FromZeros;

use super::phrases::said_tests;
use crate::agi::game::Game;
use crate::agi::parser;
use crate::agi::state::{STRING_SIZE, Sentence};

/// What players of these games expect, where messages say "you see" and "you take".
const USUAL_WORDS: &str = "look get talk open close give use room";
/// Messages are full of these, but seldom to name anything.
const VAGUE_WORDS: &str =
    "her him his she you your them they that this there here one can will may like well";
/// A box holds no more than this.
const LONGEST_MESSAGE: usize = 700;
/// One use in an item's name counts as so many in messages.
const ITEM_WEIGHT: u32 = 5;

/// A place in the dictionary.
pub type WordId = u16;

/// How often each word of the dictionary is used in some text.
pub struct Uses(Vec<u32>);

pub struct Vocabulary {
    /// Only the words that the parser finds: some dictionaries hold others.
    synonyms: BTreeMap<u16, Vec<WordId>>,
    uses: Uses,
    /// By group: how many of the game's `said` tests start with it.
    verbs: BTreeMap<u16, usize>,
    pub exact: bool,
}

pub fn text(game: &Game, word: WordId) -> &[u8] {
    game.dictionary.words().get(usize::from(word)).map_or(&[], |word| &word.text)
}

pub fn group(game: &Game, word: WordId) -> u16 {
    game.dictionary.words().get(usize::from(word)).map_or(0, |word| word.group)
}

/// The groups that the parser makes of a line; `None` if it holds an unknown word.
pub fn parse(game: &Game, exact: bool, line: &[u8]) -> Option<Vec<u16>> {
    let mut sentence = Sentence::new_zeroed();
    let unknown = parser::split(game, exact, line, &mut sentence);
    unknown.is_none().then(|| sentence.words.iter().map(|word| word.group.get()).collect())
}

/// Calls `found` with each word and phrase of the dictionary that some text holds.
pub fn find_words(game: &Game, text: &[u8], mut found: impl FnMut(WordId)) {
    let words = game.dictionary.words();
    let plain = |&byte: &u8| {
        let lower = game.charset.lower_case(byte);
        let letter = if game.dictionary.is_extended() { lower } else { game.charset.latin(lower) };
        if letter.is_ascii_alphanumeric() || !letter.is_ascii() { letter } else { b' ' }
    };
    let text: Vec<u8> = text.iter().filter(|&&byte| byte != b'\'').map(plain).collect();
    let mut start = 0;
    for token in text.split(|&byte| byte == b' ') {
        let rest = &text[start.min(text.len())..];
        start += token.len() + 1;
        if token.is_empty() {
            continue;
        }
        // A word's phrases follow it, because a space comes before any letter.
        let first = words.partition_point(|word| *word.text < *token);
        let begins = |text: &[u8], start: &[u8]| {
            text.strip_prefix(start).is_some_and(|it| matches!(it, [] | [b' ', ..]))
        };
        let candidates = (first..).zip(&words[first..]).take_while(|(_, word)| begins(&word.text, token));
        candidates.filter(|(_, word)| begins(rest, &word.text)).for_each(|(at, _)| found(at as WordId));
    }
}

impl Uses {
    pub fn in_messages(game: &Game, logics: impl IntoIterator<Item = u8>) -> Self {
        let mut counts = vec![0; game.dictionary.words().len()];
        for (_, message) in logics.into_iter().filter_map(|it| game.logic(it)).flat_map(|it| it.messages()) {
            find_words(game, &message[..message.len().min(LONGEST_MESSAGE)], |word| {
                counts[usize::from(word)] += 1
            });
        }
        Self(counts)
    }
}

impl Vocabulary {
    pub fn new(game: &Game, exact: bool) -> Self {
        let mut synonyms = BTreeMap::<_, Vec<_>>::new();
        for (id, word) in (0..=WordId::MAX).zip(game.dictionary.words()) {
            let meant = Some(word.group).filter(|&group| group != 0);
            if parse(game, exact, &word.text).is_some_and(|groups| groups.into_iter().eq(meant)) {
                synonyms.entry(word.group).or_default().push(id);
            }
        }
        let mut uses = Uses::in_messages(game, 0..=255);
        for item in (0..=255).take(game.items.count()) {
            find_words(game, game.items.name(item), |word| uses.0[usize::from(word)] += ITEM_WEIGHT);
        }
        let mut verbs = BTreeMap::new();
        for test in (0..=255).flat_map(|logic| said_tests(game, logic)) {
            *verbs.entry(test.first().copied().unwrap_or(0)).or_default() += 1;
        }
        Self { synonyms, uses, verbs, exact }
    }

    pub fn uses_as_verb(&self, group: u16) -> usize {
        self.verbs.get(&group).copied().unwrap_or(0)
    }

    pub fn synonyms(&self, group: u16) -> &[WordId] {
        self.synonyms.get(&group).map_or(&[], Vec::as_slice)
    }

    /// Whether any line holds a word of this group. The parser drops those of group 0.
    pub fn can_say(&self, group: u16) -> bool {
        group != 0 && !self.synonyms(group).is_empty()
    }

    /// The word that stands for a group: the one that the room's messages use, or else the game's.
    pub fn natural(&self, game: &Game, group: u16, in_room: &Uses) -> Option<WordId> {
        let synonyms = self.synonyms(group);
        synonyms.iter().copied().max_by_key(|&word| {
            let (text, at) = (text(game, word), usize::from(word));
            let telling = text.len() > 2 && !VAGUE_WORDS.split(' ').any(|vague| vague.as_bytes() == text);
            let usual = USUAL_WORDS.rsplit(' ').position(|usual| usual.as_bytes() == text);
            // Such as "inv" beside "inventory".
            let lengthens = |other: &[u8]| {
                other.strip_prefix(text).is_some_and(|rest| rest.len() > 3 && !rest.contains(&b' '))
            };
            let next = synonyms.get(synonyms.partition_point(|&other| other <= word));
            let whole = !next.is_some_and(|&other| lengthens(self::text(game, other)));
            (
                usual,
                telling,
                in_room.0[at],
                self.uses.0[at],
                whole,
                !text.contains(&b' '),
                Reverse(text.len()),
            )
        })
    }

    /// A line that the parser reads as these words. Where they are too long for the input line,
    /// shorter synonyms stand in.
    pub fn compose(&self, game: &Game, words: &[WordId]) -> Vec<u8> {
        let line = self.join(game, words.iter().copied());
        if line.len() <= STRING_SIZE {
            return line;
        }
        let shortest = |&word: &WordId| {
            let synonyms = self.synonyms(group(game, word)).iter().copied();
            synonyms.min_by_key(|&other| text(game, other).len()).unwrap_or(word)
        };
        self.join(game, words.iter().map(shortest))
    }

    /// Two words may make a third, as "oil" and "can" do. A word that the parser ignores keeps them apart.
    fn join(&self, game: &Game, words: impl Iterator<Item = WordId>) -> Vec<u8> {
        let mut line = Vec::new();
        for word in words {
            let after = |filler: &[u8]| {
                let parts = [&line[..], filler, text(game, word)].into_iter().filter(|part| !part.is_empty());
                parts.collect::<Vec<_>>().join(&b' ')
            };
            let meant =
                parse(game, self.exact, &line).map(|before| [before, vec![group(game, word)]].concat());
            let ignored = self.synonyms(0).iter().map(|&filler| text(game, filler));
            let mut lines = [&b""[..], b"a", b"i"].into_iter().chain(ignored).map(after);
            let wanted =
                meant.is_some() && self.synonyms(group(game, word)).contains(&word) && group(game, word) != 0;
            let found = wanted.then(|| lines.find(|line| parse(game, self.exact, line) == meant)).flatten();
            line = found.unwrap_or_else(|| after(b""));
        }
        line
    }
}
