//! All that is known of a story's words before it is played.

use super::completion::{self, Spellings, kept_letters};
use super::directions::Directions;
use super::english::{self, is_among};
use super::grammar::{self, Compiler, Grammar, NOUN, Token, Verb, ZIL_ADJECTIVE};
use crate::charset::Charset;
use crate::engine::lexicon::WordId;
use crate::zmachine::vm::Vm;
use crate::zmachine::vm::objects::Object;
use crate::zmachine::vm::text::dictionary_words;

/// Inform's property for an object's words.
const NAME_PROPERTY: u16 = 1;
/// More than the largest story has. It bounds the work of reading one that is damaged.
const MOST_WORDS: usize = 16_384;
const MOST_NAMESAKES: usize = 64;

/// Words that the picker may need although a story's dictionary lacks them. They follow the story's own.
const EXTRA_WORDS: [&str; 14] = [
    "yes", "no", "undo", "restore", "restart", "quit", "again", "all", "give", "to", "player 1", "player 2",
    "player 3", "player 4",
];

pub struct Word {
    /// In the panels' code page.
    pub spelling: Vec<u8>,
    /// False if the dictionary may have cut it short, and nothing says how it goes on.
    is_whole: bool,
    /// The objects that it names.
    pub objects: Vec<Object>,
    pub is_noun: bool,
    pub is_adjective: bool,
}

/// A verb as the picker offers it.
pub struct OfferedVerb {
    pub word: WordId,
    pub is_common: bool,
}

pub struct Vocabulary {
    pub charset: Charset,
    pub directions: Directions,
    pub grammar: Option<Grammar>,
    /// In the dictionary's order, and then [`EXTRA_WORDS`].
    pub words: Vec<Word>,
    /// Those that can be typed, in the order of their spellings.
    pub alphabetical: Vec<WordId>,
    pub verbs: Vec<OfferedVerb>,
    pub look: &'static str,
    pub inventory: &'static str,
    pub save: &'static str,
    pub examine: Option<&'static str>,
}

fn charset_of(vm: &Vm) -> Charset {
    let known =
        |charset: Charset| vm.characters.extras().iter().filter(|&&it| charset.encode(it).is_some()).count();
    if known(Charset::Cyrillic) > known(Charset::Western) { Charset::Cyrillic } else { Charset::Western }
}

impl Vocabulary {
    /// From a machine that has not yet run.
    pub fn of(vm: &Vm) -> Self {
        let first_known = |words: &[&'static str]| {
            words.iter().copied().find(|word| vm.look_up(word).is_some()).unwrap_or(words[0])
        };
        let is_readable = vm.dictionary().count <= MOST_WORDS;
        let mut vocabulary = Self {
            charset: charset_of(vm),
            directions: Directions::of(vm),
            grammar: if is_readable { Grammar::read(vm) } else { None },
            words: Vec::new(),
            alphabetical: Vec::new(),
            verbs: Vec::new(),
            look: first_known(&english::LOOK),
            inventory: first_known(&english::INVENTORY),
            save: first_known(&english::SAVE),
            examine: english::EXAMINE.into_iter().find(|word| vm.look_up(word).is_some()),
        };
        if is_readable {
            vocabulary.read_words(vm);
            vocabulary.complete_words(vm);
            vocabulary.find_names(vm);
        }
        vocabulary.sort_words();
        vocabulary.words.extend(EXTRA_WORDS.map(|word| Word::plain(word.into())));
        vocabulary.choose_verbs(vm);
        vocabulary
    }

    fn is_zil(&self) -> bool {
        self.grammar.as_ref().is_some_and(|grammar| grammar.compiler == Compiler::Zil)
    }

    fn read_words(&mut self, vm: &Vm) {
        let dictionary = vm.dictionary();
        for (place, data) in grammar::word_data(vm).into_iter().enumerate() {
            let text = vm.text_at(dictionary.entry(place), dictionary_words(vm.version()));
            let spelling: Vec<_> = self.charset.bytes(&text).collect();
            let codes = spelling.iter().copied().map(u16::from);
            self.words.push(Word {
                is_whole: completion::filling_length(codes, kept_letters(vm.version())).is_none(),
                // Inform calls any word a noun that a story's code mentions.
                is_noun: self.is_zil() && data.flags & NOUN != 0,
                is_adjective: self.is_zil() && data.flags & ZIL_ADJECTIVE != 0,
                ..Word::plain(spelling)
            });
        }
    }

    fn complete_words(&mut self, vm: &Vm) {
        let cut = self.words.iter().filter(|word| !word.is_whole);
        let mut spellings: Spellings = cut.map(|word| (word.spelling.clone(), Default::default())).collect();
        completion::count(vm, &mut spellings);
        for word in &mut self.words {
            if let Some(whole) = spellings.get(&word.spelling).and_then(completion::best) {
                word.spelling = whole.into();
                word.is_whole = true;
            }
        }
        for whole in english::VERBS
            .split_whitespace()
            .chain(english::PREPOSITIONS.split(' '))
            .chain(english::LONG_VERBS.split_whitespace())
            .rev()
        {
            if let Some(word) = vm.look_up(whole).and_then(|place| self.words.get_mut(place)) {
                word.spelling = whole.into();
                word.is_whole = true;
            }
        }
    }

    /// In ZIL the property has another number in each story, but holds nothing except words.
    fn find_names(&mut self, vm: &Vm) {
        let memory = &vm.memory;
        let dictionary = vm.dictionary();
        let is_inform = self.grammar.as_ref().is_some_and(|grammar| grammar.compiler == Compiler::Inform);
        for object in 1..=memory.object_count() {
            let properties = memory.properties(object).filter(|property| property.length % 2 == 0);
            for property in properties.filter(|property| !is_inform || property.number == NAME_PROPERTY) {
                let places = property.bytes().step_by(2).map(|at| dictionary.place_of(memory.address(at)));
                for place in places.collect::<Option<Vec<_>>>().unwrap_or_default() {
                    let word = &mut self.words[place];
                    if word.objects.len() < MOST_NAMESAKES {
                        word.objects.push(object);
                    }
                    word.is_noun |= !word.is_adjective;
                }
            }
        }
    }

    fn sort_words(&mut self) {
        let can_be_typed = |word: &Word| {
            let starts_well =
                word.spelling.first().is_some_and(|&first| self.charset.decode(first).is_alphanumeric());
            starts_well && !word.spelling.iter().any(|byte| b" ,.?".contains(byte))
        };
        let mut order: Vec<_> = (0..).zip(&self.words).filter(|(_, word)| can_be_typed(word)).collect();
        order.sort_by_key(|(_, word)| &word.spelling);
        self.alphabetical = order.into_iter().map(|(id, _)| id).collect();
    }

    /// One word for each verb. One that is not common and stands alone may be a magic word, and is left out.
    fn choose_verbs(&mut self, vm: &Vm) {
        let Some(grammar) = &self.grammar else { return };
        let mut unnamed: Vec<&Verb> = grammar.verbs.iter().collect();
        let mut take_verb_of = |word: &str| {
            let word = vm.look_up(word)? as WordId;
            let place = unnamed.iter().position(|verb| verb.words.contains(&word))?;
            unnamed.remove(place);
            Some(word)
        };
        let usual = english::VERBS.split_whitespace().chain([self.look, self.inventory]).chain(self.examine);
        let common: Vec<_> = usual.filter_map(&mut take_verb_of).collect();
        for word in english::UNOFFERED_VERBS.split_whitespace() {
            take_verb_of(word);
        }

        let takes_thing =
            |verb: &&Verb| verb.lines.iter().flatten().any(|token| matches!(token, Token::Thing { .. }));
        let name = |verb: &Verb| {
            let typed = verb.words.iter().copied().filter(|word| self.alphabetical.contains(word));
            // One that the dictionary has not cut cannot have been completed wrongly.
            let is_uncut = |word: &Word| word.spelling.len() < kept_letters(vm.version());
            typed.max_by_key(|&id| {
                (is_uncut(self.word(id)), self.word(id).is_whole, self.word(id).spelling.len())
            })
        };
        let mut others: Vec<_> = unnamed.into_iter().filter(takes_thing).filter_map(name).collect();
        others.sort_by_key(|&word| &self.word(word).spelling);
        let offered = |is_common| move |word| OfferedVerb { word, is_common };
        self.verbs =
            common.into_iter().map(offered(true)).chain(others.into_iter().map(offered(false))).collect();
    }

    /// A word past the last is the last.
    pub fn word(&self, word: WordId) -> &Word {
        &self.words[usize::from(word).min(self.words.len() - 1)]
    }

    /// Empty for a word past the last.
    pub fn spelling(&self, word: WordId) -> &[u8] {
        self.words.get(usize::from(word)).map_or(&[], |word| &word.spelling)
    }

    pub fn text(&self, word: WordId) -> String {
        self.charset.chars(&self.word(word).spelling).collect()
    }

    /// One of [`EXTRA_WORDS`].
    pub fn extra(&self, word: &str) -> Option<WordId> {
        let place = EXTRA_WORDS.iter().position(|&extra| extra == word)?;
        Some((self.words.len() - EXTRA_WORDS.len() + place) as WordId)
    }

    /// A word's place here, if the dictionary has it.
    pub fn find(&self, vm: &Vm, word: &str) -> Option<WordId> {
        vm.look_up(word)
            .filter(|&place| place < self.words.len() - EXTRA_WORDS.len())
            .map(|place| place as WordId)
    }

    /// Of prepositions that mean the same, the one to show.
    pub fn usual_preposition(&self, words: &[WordId]) -> Option<WordId> {
        words.iter().copied().min_by_key(|&word| self.preposition_rank(word))
    }

    pub fn preposition_rank(&self, word: WordId) -> usize {
        let spelling = &self.word(word).spelling;
        english::PREPOSITIONS.split(' ').position(|usual| usual.as_bytes() == spelling).unwrap_or(usize::MAX)
    }

    pub fn can_name_thing(&self, word: &str) -> bool {
        word.len() > 1 && !is_among(word, english::NO_NAMES) && self.directions.way_named(word).is_none()
    }
}

impl Word {
    fn plain(spelling: Vec<u8>) -> Self {
        Self { spelling, is_whole: true, objects: Vec::new(), is_noun: false, is_adjective: false }
    }
}
