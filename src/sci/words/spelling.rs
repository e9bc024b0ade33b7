//! Each script's commands, and which of a group's words stands for it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::commands::{Command, Part};
use super::scan::specs_in;
use crate::engine::lexicon::WordId;
use crate::sci::game::classes::ScriptId;
use crate::sci::game::vocabulary::{Classes, Group};
use crate::sci::game::{Game, Kind};

/// Where a group has one of these, players know it best by the first.
const PLAIN_WORDS: &[&str] = &[
    "look", "take", "get", "open", "close", "use", "talk", "ask", "give", "put", "read", "push", "pull",
    "move", "eat", "drink", "climb", "sit", "stand", "search", "turn", "throw", "drop", "hit", "kill",
    "break", "wear", "go", "enter", "unlock", "knock", "smell", "listen", "buy", "show", "play", "lift",
    "pour", "light", "cut", "dig", "swim", "jump", "kiss", "wash", "fill", "tie", "lock", "touch", "press",
    "shoot", "pay", "sleep", "feed", "call", "say", "tell", "in", "on", "under", "behind", "at", "up",
    "down", "out", "to",
];
/// Of all scripts together.
const MOST_COMMANDS: usize = 20_000;

#[derive(Default)]
struct ScriptWords {
    commands: Vec<Command>,
    /// Those that its texts use.
    used: BTreeSet<WordId>,
}

/// All that follows from the game alone.
#[derive(Default)]
pub struct Phrasebook {
    scripts: Vec<ScriptWords>,
    /// The words that the parser can find, in order.
    pub alphabetical: Vec<WordId>,
    groups: BTreeMap<Group, Vec<WordId>>,
    /// How often the game's texts use each word.
    uses: Vec<u32>,
}

impl Part {
    pub fn classes(self) -> Classes {
        match self {
            Self::Verb => Classes::IMPERATIVE | Classes::INDICATIVE,
            Self::Modifier => {
                Classes::PREPOSITION | Classes::ASSOCIATION | Classes::ADJECTIVE | Classes::ADVERB
            }
            Self::Noun => Classes::NOUN,
        }
    }
}

impl Phrasebook {
    pub fn new(game: &Game) -> Self {
        let vocabulary = &game.vocabulary;
        let mut book = Self { uses: vec![0; vocabulary.words.len()], ..Self::default() };
        let mut by_spelling = BTreeMap::new();
        for (id, word) in (0..WordId::MAX).zip(&vocabulary.words) {
            if word.spelling.iter().all(u8::is_ascii_alphanumeric)
                && vocabulary.look_up(&word.spelling) == Some(word.meaning)
            {
                by_spelling.insert(&word.spelling[..], id);
                book.groups.entry(word.meaning.group).or_default().push(id);
            }
        }
        book.alphabetical = by_spelling.values().copied().collect();
        let mut room = MOST_COMMANDS;
        for script in game.program.scripts.iter().filter(|_| !by_spelling.is_empty()) {
            let commands: Vec<_> = specs_in(script).into_iter().take(room).map(Command::new).collect();
            room -= commands.len();
            let texts = [&script.code[script.strings.clone()], game.resource(Kind::Text, script.number)];
            let text = texts.concat().to_ascii_lowercase();
            let words = text.split(|letter| !letter.is_ascii_alphabetic());
            let mut used = BTreeSet::new();
            for &id in words.filter_map(|word| by_spelling.get(word)) {
                book.uses[usize::from(id)] += 1;
                used.insert(id);
            }
            book.scripts.push(ScriptWords { commands, used });
        }
        book
    }

    pub fn commands(&self, script: ScriptId) -> &[Command] {
        self.scripts.get(usize::from(script)).map_or(&[], |script| &script.commands)
    }

    pub fn synonyms(&self, group: Group) -> &[WordId] {
        self.groups.get(&group).map_or(&[], Vec::as_slice)
    }

    /// A plain one, or else, of those that are no abbreviations, one that the script itself uses, or else the game's most frequent.
    pub fn word_for(&self, game: &Game, script: ScriptId, group: Group, part: Part) -> Option<WordId> {
        let used = &self.scripts.get(usize::from(script))?.used;
        self.synonyms(group).iter().copied().max_by_key(|&id| {
            let word = &game.vocabulary.words[usize::from(id)];
            let fits = word.meaning.classes.intersects(part.classes());
            let rank = if part == Part::Noun { PLAIN_WORDS.len() } else { rank_of_verb(&word.spelling) };
            let uses = self.uses[usize::from(id)];
            let is_no_abbreviation = word.spelling.len() > 2;
            (fits, Reverse(rank), is_no_abbreviation, used.contains(&id), uses, Reverse(id))
        })
    }
}

/// Where a verb stands among the others: the plain ones first.
pub fn rank_of_verb(spelling: &[u8]) -> usize {
    PLAIN_WORDS.iter().position(|plain| plain.as_bytes() == spelling).unwrap_or(PLAIN_WORDS.len())
}
