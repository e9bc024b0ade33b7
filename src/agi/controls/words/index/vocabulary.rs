//! The dictionary by groups of synonyms, and how to make a line of their words.

use zerocopy::FromZeros;

use super::english::entries;
use super::finder::Finder;
use crate::agi::game::Game;
use crate::agi::game::words::IGNORED_GROUP;
use crate::agi::parser;
use crate::agi::state::{STRING_SIZE, Sentence};
use crate::engine::lexicon::WordId;

/// The parser may read all of the dictionary's file for a word. Words are put to it until it might have
/// read so many bytes, and the rest are taken on trust.
const MOST_PARSED: usize = 60_000_000;
/// How many of the ignored words are tried, to keep two others apart.
const MOST_FILLERS: usize = 4;
const NO_GROUP: u16 = u16::MAX;

/// When the parser finds a word: some dictionaries are out of order, or hold words that cannot be typed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heard {
    Never,
    UnlessExact,
    Always,
}

#[derive(Default)]
pub struct Group {
    /// Those that the parser can find. There is at least one.
    pub synonyms: Vec<WordId>,
    /// Its label as a command's first word, and as a later one.
    pub verb: WordId,
    pub noun: WordId,
    pub is_everyday_verb: bool,
    pub is_particle: bool,
    pub is_rude: bool,
    /// The game's text has a decent word of it after an article.
    pub is_thing: bool,
    /// It is what some item is.
    pub is_item: bool,
    /// The text has it only a few times, and not only where the game listens for it.
    pub is_hinted_at: bool,
    /// It is one word, which a game with plenty of English text never uses.
    pub is_untold: bool,
}

pub struct Vocabulary {
    pub groups: Vec<Group>,
    /// By a group's number, its place among the groups.
    places: Vec<u16>,
    /// By word.
    pub heard: Vec<Heard>,
    /// Its places are words.
    pub finder: Finder,
}

pub fn spelling(game: &Game, word: WordId) -> &[u8] {
    game.dictionary.words().get(usize::from(word)).map_or(&[], |word| &word.text)
}

pub fn group_of(game: &Game, word: WordId) -> u16 {
    game.dictionary.words().get(usize::from(word)).map_or(IGNORED_GROUP, |word| word.group)
}

pub fn word_spelt(game: &Game, text: &[u8]) -> Option<WordId> {
    game.dictionary.words().binary_search_by(|word| (*word.text).cmp(text)).ok()?.try_into().ok()
}

/// In alphabetical order.
pub fn words_starting_with(game: &Game, prefix: &[u8]) -> impl Iterator<Item = WordId> + use<> {
    let all = game.dictionary.words();
    let first = all.partition_point(|word| *word.text < *prefix);
    let count = all[first..].partition_point(|word| word.text.starts_with(prefix));
    (first..first + count).map_while(|place| WordId::try_from(place).ok())
}

/// The groups of those words in a list of English that the dictionary has.
pub fn groups_of_list(game: &Game, list: &str) -> Vec<u16> {
    entries(list).filter_map(|text| word_spelt(game, text)).map(|word| group_of(game, word)).collect()
}

/// The groups that the parser makes of a line; `None` if it holds an unknown word.
pub fn parse(game: &Game, exact: bool, line: &[u8]) -> Option<Vec<u16>> {
    let mut sentence = Sentence::new_zeroed();
    let unknown = parser::split(game, exact, line, &mut sentence);
    unknown.is_none().then(|| sentence.words.iter().map(|word| word.group.get()).collect())
}

fn when_heard(game: &Game, word: WordId) -> Heard {
    let group = group_of(game, word);
    let meant: &[u16] = if group == IGNORED_GROUP { &[] } else { &[group] };
    let is_heard = |exact| parse(game, exact, spelling(game, word)).is_some_and(|groups| groups == meant);
    if is_heard(true) {
        Heard::Always
    } else if is_heard(false) {
        Heard::UnlessExact
    } else {
        Heard::Never
    }
}

/// Those that are not empty, with spaces between.
fn joined(parts: [&[u8]; 3]) -> Vec<u8> {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(&b' ')
}

impl Vocabulary {
    /// With no labels yet.
    pub fn new(game: &Game) -> Self {
        let words = game.dictionary.words();
        let texts: Vec<_> = words.iter().take(NO_GROUP.into()).map(|word| &word.text[..]).collect();
        let highest = words.iter().map(|word| word.group).max().unwrap_or(0);
        let mut vocabulary = Self {
            groups: Vec::new(),
            places: vec![NO_GROUP; usize::from(highest) + 1],
            heard: Vec::new(),
            finder: Finder::new(game, &texts),
        };
        let parsed = MOST_PARSED / game.dictionary.file().len().max(1);
        for word in (0..NO_GROUP).take(words.len()) {
            let heard = if usize::from(word) < parsed { when_heard(game, word) } else { Heard::Always };
            vocabulary.heard.push(heard);
            if heard != Heard::Never {
                vocabulary.add(word, group_of(game, word));
            }
        }
        vocabulary
    }

    fn add(&mut self, word: WordId, group: u16) {
        let place = &mut self.places[usize::from(group)];
        if *place == NO_GROUP {
            *place = self.groups.len() as u16;
            self.groups.push(Group::default());
        }
        self.groups[usize::from(*place)].synonyms.push(word);
    }

    /// A group's place among [`groups`](Self::groups). The words that the parser ignores have none.
    pub fn place_of(&self, group: u16) -> Option<usize> {
        let place = *self.places.get(usize::from(group))?;
        (place != NO_GROUP && group != IGNORED_GROUP).then_some(place.into())
    }

    pub fn group(&self, group: u16) -> Option<&Group> {
        Some(&self.groups[self.place_of(group)?])
    }

    pub fn is_heard(&self, word: WordId, exact: bool) -> bool {
        let least = if exact { Heard::Always } else { Heard::UnlessExact };
        self.heard.get(usize::from(word)).is_some_and(|&heard| heard >= least)
    }

    /// Whether any line holds a word of this group. If one does, its labels do.
    pub fn can_say(&self, group: u16, exact: bool) -> bool {
        self.group(group).is_some_and(|group| self.is_heard(group.noun, exact))
    }

    /// A line that the parser reads as these words. Where they are too long for the input line,
    /// shorter synonyms stand in.
    pub fn compose(&self, game: &Game, exact: bool, words: &[WordId]) -> Vec<u8> {
        let append = |line: Vec<u8>, word| self.append(game, exact, &line, word);
        let line = words.iter().copied().fold(Vec::new(), append);
        if line.len() <= STRING_SIZE {
            return line;
        }
        words.iter().map(|&word| self.shortest_synonym(game, exact, word)).fold(Vec::new(), append)
    }

    fn shortest_synonym(&self, game: &Game, exact: bool, word: WordId) -> WordId {
        let synonyms = self.group(group_of(game, word)).map_or(&[][..], |group| &group.synonyms);
        let heard = synonyms.iter().copied().filter(|&synonym| self.is_heard(synonym, exact));
        heard.min_by_key(|&synonym| spelling(game, synonym).len()).unwrap_or(word)
    }

    /// Two words may make a third, as "oil" and "can" do. A word that the parser ignores keeps them apart.
    fn append(&self, game: &Game, exact: bool, line: &[u8], word: WordId) -> Vec<u8> {
        let with_filler = |filler: &[u8]| joined([line, filler, spelling(game, word)]);
        let group = group_of(game, word);
        if group != IGNORED_GROUP
            && self.is_heard(word, exact)
            && let Some(mut meant) = parse(game, exact, line)
        {
            meant.push(group);
            let ignored = game.dictionary.words().iter().filter(|word| word.group == IGNORED_GROUP);
            let ignored = ignored.map(|word| &word.text[..]).take(MOST_FILLERS);
            for filler in [&b""[..], b"a", b"i"].into_iter().chain(ignored) {
                let longer = with_filler(filler);
                if parse(game, exact, &longer).is_some_and(|groups| groups == meant) {
                    return longer;
                }
            }
        }
        with_filler(b"")
    }
}
