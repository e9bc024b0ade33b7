//! The dictionary as the picker needs it: each group's synonyms, and how to make a line of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use zerocopy::FromZeros;

use super::logics::said_tests;
use crate::agi::game::Game;
use crate::agi::game::words::IGNORED_GROUP;
use crate::agi::parser;
use crate::agi::state::{STRING_SIZE, Sentence};
use crate::engine::lexicon::WordId;

/// What players of these games expect, where messages say "you see" and "you take".
const USUAL_WORDS: &str = "look get talk open close give use room";
/// Messages are full of these, but seldom to name anything.
const VAGUE_WORDS: &str =
    "her him his she you your them they that this there here one can will may like well";
/// A box holds no more than this.
const LONGEST_MESSAGE: usize = 700;
/// One use in an item's name counts as so many in messages.
const ITEM_WEIGHT: u32 = 5;
const SHORTEST_TELLING_WORD: usize = 3;
/// A synonym that adds fewer letters to a word is only another form of it, such as its plural.
const LEAST_ABBREVIATED: usize = 4;

/// How often each word of the dictionary is used in some text.
pub struct Uses {
    by_word: Vec<u32>,
}

pub struct Vocabulary {
    /// Only the words that the parser finds: some dictionaries hold others.
    synonyms: BTreeMap<u16, Vec<WordId>>,
    uses: Uses,
    /// By group: how many of the game's `said` tests start with it.
    verbs: BTreeMap<u16, usize>,
    exact: bool,
}

/// How well a word stands for its group. Each field counts for more than all that follow it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Naturalness {
    /// Counted from the last of the usual words.
    usual: Option<usize>,
    is_telling: bool,
    uses_in_room: u32,
    uses_in_game: u32,
    is_unabbreviated: bool,
    is_one_word: bool,
    shortness: Reverse<usize>,
}

pub fn spelling(game: &Game, word: WordId) -> &[u8] {
    game.dictionary.words().get(usize::from(word)).map_or(&[], |word| &word.text)
}

pub fn group_of(game: &Game, word: WordId) -> u16 {
    game.dictionary.words().get(usize::from(word)).map_or(IGNORED_GROUP, |word| word.group)
}

/// The groups that the parser makes of a line; `None` if it holds an unknown word.
pub fn parse(game: &Game, exact: bool, line: &[u8]) -> Option<Vec<u16>> {
    let mut sentence = Sentence::new_zeroed();
    let unknown = parser::split(game, exact, line, &mut sentence);
    unknown.is_none().then(|| sentence.words.iter().map(|word| word.group.get()).collect())
}

/// Text as the dictionary would spell it: in lower case, with spaces for signs and no apostrophes.
fn plain_text(game: &Game, text: &[u8]) -> Vec<u8> {
    let plain = |&byte: &u8| {
        let lower = game.charset.lower_case(byte);
        let letter = if game.dictionary.is_extended() { lower } else { game.charset.latin(lower) };
        if letter.is_ascii_alphanumeric() || !letter.is_ascii() { letter } else { b' ' }
    };
    text.iter().filter(|&&byte| byte != b'\'').map(plain).collect()
}

fn starts_with_words(text: &[u8], words: &[u8]) -> bool {
    matches!(text.strip_prefix(words), Some([] | [b' ', ..]))
}

/// Calls `found` with each word and phrase of the dictionary that some text holds.
pub fn find_words(game: &Game, text: &[u8], mut found: impl FnMut(WordId)) {
    let words = game.dictionary.words();
    let text = plain_text(game, text);
    let mut start = 0;
    for token in text.split(|&byte| byte == b' ') {
        let rest = &text[start..];
        start += token.len() + 1;
        if token.is_empty() {
            continue;
        }
        // A word's phrases follow it, because a space comes before any letter.
        let first = words.partition_point(|word| *word.text < *token);
        let candidates = words[first..].iter().take_while(|word| starts_with_words(&word.text, token));
        for (place, candidate) in (first..).zip(candidates) {
            if starts_with_words(rest, &candidate.text) {
                found(place as WordId);
            }
        }
    }
}

/// Those that are not empty, with spaces between.
fn joined(parts: [&[u8]; 3]) -> Vec<u8> {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(&b' ')
}

impl Uses {
    pub fn in_messages(game: &Game, logics: impl IntoIterator<Item = u8>) -> Self {
        let mut uses = Self { by_word: vec![0; game.dictionary.words().len()] };
        for logic in logics.into_iter().filter_map(|number| game.logic(number)) {
            for (_, message) in logic.messages() {
                uses.count(game, &message[..message.len().min(LONGEST_MESSAGE)], 1);
            }
        }
        uses
    }

    fn count(&mut self, game: &Game, text: &[u8], weight: u32) {
        find_words(game, text, |word| self.by_word[usize::from(word)] += weight);
    }

    fn of(&self, word: WordId) -> u32 {
        self.by_word[usize::from(word)]
    }
}

impl Vocabulary {
    pub fn new(game: &Game, exact: bool) -> Self {
        let mut synonyms = BTreeMap::<_, Vec<_>>::new();
        for (id, word) in (0..=WordId::MAX).zip(game.dictionary.words()) {
            let meant: &[u16] = if word.group == IGNORED_GROUP { &[] } else { &[word.group] };
            if parse(game, exact, &word.text).is_some_and(|groups| groups == meant) {
                synonyms.entry(word.group).or_default().push(id);
            }
        }
        let mut uses = Uses::in_messages(game, 0..=u8::MAX);
        for item in (0..=u8::MAX).take(game.items.count()) {
            uses.count(game, game.items.name(item), ITEM_WEIGHT);
        }
        let mut verbs = BTreeMap::new();
        for pattern in (0..=u8::MAX).flat_map(|logic| said_tests(game, logic)) {
            let verb = pattern.first().copied().unwrap_or(IGNORED_GROUP);
            *verbs.entry(verb).or_default() += 1;
        }
        Self { synonyms, uses, verbs, exact }
    }

    pub fn uses_as_verb(&self, group: u16) -> usize {
        self.verbs.get(&group).copied().unwrap_or(0)
    }

    pub fn synonyms(&self, group: u16) -> &[WordId] {
        self.synonyms.get(&group).map_or(&[], Vec::as_slice)
    }

    /// Whether any line holds a word of this group.
    pub fn can_say(&self, group: u16) -> bool {
        group != IGNORED_GROUP && !self.synonyms(group).is_empty()
    }

    /// Whether the parser finds a word, and keeps it.
    pub fn is_heard(&self, game: &Game, word: WordId) -> bool {
        let group = group_of(game, word);
        group != IGNORED_GROUP && self.synonyms(group).contains(&word)
    }

    /// The word that stands for a group: the one that the room's messages use, or else the game's.
    pub fn natural_word(&self, game: &Game, group: u16, in_room: &Uses) -> Option<WordId> {
        let synonyms = self.synonyms(group);
        let naturalness = |place: usize| {
            let word = synonyms[place];
            let text = spelling(game, word);
            let is_this = |listed: &str| listed.as_bytes() == text;
            // Such as "inventory" after "inv".
            let next = synonyms.get(place + 1).map_or(&[][..], |&next| spelling(game, next));
            let left_out = next.strip_prefix(text).unwrap_or_default();
            Naturalness {
                usual: USUAL_WORDS.rsplit(' ').position(is_this),
                is_telling: text.len() >= SHORTEST_TELLING_WORD && !VAGUE_WORDS.split(' ').any(is_this),
                uses_in_room: in_room.of(word),
                uses_in_game: self.uses.of(word),
                is_unabbreviated: left_out.len() < LEAST_ABBREVIATED || left_out.contains(&b' '),
                is_one_word: !text.contains(&b' '),
                shortness: Reverse(text.len()),
            }
        };
        let best = (0..synonyms.len()).max_by_key(|&place| naturalness(place))?;
        Some(synonyms[best])
    }

    /// A line that the parser reads as these words. Where they are too long for the input line,
    /// shorter synonyms stand in.
    pub fn compose(&self, game: &Game, words: &[WordId]) -> Vec<u8> {
        let line = words.iter().fold(Vec::new(), |line, &word| self.append(game, &line, word));
        if line.len() <= STRING_SIZE {
            return line;
        }
        words
            .iter()
            .fold(Vec::new(), |line, &word| self.append(game, &line, self.shortest_synonym(game, word)))
    }

    fn shortest_synonym(&self, game: &Game, word: WordId) -> WordId {
        let synonyms = self.synonyms(group_of(game, word)).iter().copied();
        synonyms.min_by_key(|&synonym| spelling(game, synonym).len()).unwrap_or(word)
    }

    /// Two words may make a third, as "oil" and "can" do. A word that the parser ignores keeps them apart.
    fn append(&self, game: &Game, line: &[u8], word: WordId) -> Vec<u8> {
        let with_filler = |filler: &[u8]| joined([line, filler, spelling(game, word)]);
        if self.is_heard(game, word)
            && let Some(mut meant) = parse(game, self.exact, line)
        {
            meant.push(group_of(game, word));
            let ignored = self.synonyms(IGNORED_GROUP).iter().map(|&filler| spelling(game, filler));
            for filler in [&b""[..], b"a", b"i"].into_iter().chain(ignored) {
                let longer = with_filler(filler);
                if parse(game, self.exact, &longer).is_some_and(|groups| groups == meant) {
                    return longer;
                }
            }
        }
        with_filler(b"")
    }
}
