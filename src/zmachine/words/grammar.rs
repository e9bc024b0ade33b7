//! Reading the table of what can follow each verb, as Infocom's compiler, ZILF and Inform lay it out.
//!
//! No header says which made a story, so each layout is tried, and must hold for every verb.

use std::collections::BTreeMap;

use crate::engine::lexicon::WordId;
use crate::zmachine::vm::Vm;
use crate::zmachine::vm::dictionary::Dictionary;
use crate::zmachine::vm::memory::{GLOBAL_COUNT, Memory};
use crate::zmachine::vm::text::dictionary_words;

/// The flags of a dictionary's words. Those of prepositions and nouns are the same for both.
const PREPOSITION: u8 = 8;
pub const NOUN: u8 = 128;
const ZIL_VERB: u8 = 64;
pub const ZIL_ADJECTIVE: u8 = 32;
const INFORM_VERB: u8 = 1;

const FEWEST_VERBS: usize = 4;
const MOST_SYNONYMS: usize = 128;
const MOST_LINES: usize = 64;
const MOST_TOKENS: usize = 32;
/// In Infocom's tables and in Inform's first.
const LINE_SIZE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Compiler {
    Zil,
    Inform,
}

#[derive(Clone, PartialEq)]
pub enum Token {
    /// Any of these words.
    Preposition(Vec<WordId>),
    Thing {
        is_held: bool,
        may_be_all: bool,
    },
}

pub type GrammarLine = Vec<Token>;

pub struct Verb {
    pub words: Vec<WordId>,
    pub lines: Vec<GrammarLine>,
}

pub struct Grammar {
    pub compiler: Compiler,
    pub verbs: Vec<Verb>,
}

/// What follows a word's text in the dictionary.
#[derive(Clone, Copy)]
pub struct WordData {
    pub flags: u8,
    values: [u8; 2],
}

struct Reader<'a> {
    memory: &'a Memory,
    dictionary: Dictionary,
    words: Vec<WordData>,
    /// Of the story.
    size: usize,
}

const ANY_THING: Token = Token::Thing { is_held: false, may_be_all: false };

pub fn word_data(vm: &Vm) -> Vec<WordData> {
    let dictionary = vm.dictionary();
    let text_size = 2 * dictionary_words(vm.version());
    let data = |place: usize| {
        let byte = |offset| {
            if text_size + offset < dictionary.entry_size {
                vm.memory.byte(dictionary.entry(place) + text_size + offset)
            } else {
                0
            }
        };
        WordData { flags: byte(0), values: [byte(1), byte(2)] }
    };
    (0..dictionary.count).map(data).collect()
}

/// Inform's own kinds of token, by their numbers.
fn elementary(number: usize) -> Token {
    const HELD: usize = 1;
    const MULTI: usize = 2;
    const MULTI_HELD: usize = 3;
    const MULTI_EXCEPT: usize = 4;
    const MULTI_INSIDE: usize = 5;
    Token::Thing {
        is_held: matches!(number, HELD | MULTI_HELD | MULTI_EXCEPT),
        may_be_all: (MULTI..=MULTI_INSIDE).contains(&number),
    }
}

impl WordData {
    /// In ZIL a word can be two parts of speech, and the low bits of its flags say whose value is first.
    fn zil_value(self, flag: u8, when_first: u8) -> Option<u8> {
        (self.flags & flag != 0).then(|| self.values[usize::from(self.flags & 3 != when_first)])
    }

    fn verb_number(self, compiler: Compiler) -> Option<u8> {
        let value = match compiler {
            Compiler::Zil => self.zil_value(ZIL_VERB, 1),
            Compiler::Inform => (self.flags & INFORM_VERB != 0).then_some(self.values[0]),
        };
        value.map(|value| u8::MAX - value)
    }

    fn preposition_number(self, compiler: Compiler) -> Option<u8> {
        match compiler {
            Compiler::Zil => self.zil_value(PREPOSITION, 0),
            Compiler::Inform => (self.flags & PREPOSITION != 0).then_some(self.values[1]),
        }
    }
}

impl Reader<'_> {
    /// The words that have each number.
    fn numbered(&self, number: impl Fn(WordData) -> Option<u8>) -> BTreeMap<u8, Vec<WordId>> {
        let mut words = BTreeMap::<_, Vec<_>>::new();
        for (word, &data) in (0..).zip(&self.words) {
            number(data).into_iter().for_each(|number| words.entry(number).or_default().push(word));
        }
        words.values_mut().for_each(|synonyms| synonyms.truncate(MOST_SYNONYMS));
        words
    }

    /// `line` reads one at an address, and moves that on.
    fn verbs(
        &self,
        numbered: &BTreeMap<u8, Vec<WordId>>,
        table: usize,
        line: impl Fn(&mut usize) -> Option<GrammarLine>,
    ) -> Option<Vec<Verb>> {
        let mut verbs = Vec::new();
        let mut extents = Vec::new();
        for (&number, words) in numbered {
            let start = self.memory.address(table + 2 * usize::from(number));
            let count = usize::from(self.memory.byte(start));
            if !(table.min(self.memory.objects)..self.size).contains(&start) || count > MOST_LINES {
                return None;
            }
            let mut at = start + 1;
            let lines = (0..count).map(|_| line(&mut at)).collect::<Option<_>>()?;
            verbs.push(Verb { words: words.clone(), lines });
            extents.push((start, at));
        }
        // Read by the wrong layout, one verb's lines run into the next one's, or stop short of them.
        extents.sort_unstable();
        let joins = extents.windows(2).filter(|pair| pair[0].1 == pair[1].0).count();
        (verbs.len() >= FEWEST_VERBS && 2 * joins >= verbs.len()).then_some(verbs)
    }

    fn zil_line(&self, at: &mut usize, prepositions: &BTreeMap<u8, Vec<WordId>>) -> Option<GrammarLine> {
        const MUST_BE_HELD: u8 = 0x02;
        const MAY_BE_MANY: u8 = 0x04;
        const MAY_LIE_ABOUT: u8 = 0x30;
        const FIRST_SEARCH: usize = 5;
        let objects = Some(usize::from(self.memory.byte(*at))).filter(|&objects| objects <= 2)?;
        let mut line = Vec::new();
        for object in 0..objects {
            let preposition = self.memory.byte(*at + 1 + object);
            if preposition != 0 {
                line.push(Token::Preposition(prepositions.get(&preposition)?.clone()));
            }
            let search = self.memory.byte(*at + FIRST_SEARCH + object);
            let is_held = search & MUST_BE_HELD != 0 || (search != 0 && search & MAY_LIE_ABOUT == 0);
            line.push(Token::Thing { is_held, may_be_all: search & MAY_BE_MANY != 0 });
        }
        *at += LINE_SIZE;
        Some(line)
    }

    fn zil(&self, static_memory: usize) -> Option<Vec<Verb>> {
        let numbered = self.numbered(|data| data.verb_number(Compiler::Zil));
        let prepositions = self.numbered(|data| data.preposition_number(Compiler::Zil));
        // ZILF puts the table anywhere, and a global points to it.
        let globals = (0..GLOBAL_COUNT).map(|global| self.memory.global(global).into());
        let mut tables = [static_memory].into_iter().chain(globals);
        tables.find_map(|table| self.verbs(&numbered, table, |at| self.zil_line(at, &prepositions)))
    }

    fn first_inform_line(
        &self,
        at: &mut usize,
        prepositions: &BTreeMap<u8, Vec<WordId>>,
    ) -> Option<GrammarLine> {
        const TOKENS: usize = 6;
        const FIRST_PREPOSITION: u8 = 180;
        let mut things_left = Some(usize::from(self.memory.byte(*at))).filter(|&things| things <= TOKENS)?;
        let mut line = Vec::new();
        for token in (*at + 1..).take(TOKENS).map(|at| self.memory.byte(at)) {
            if token >= FIRST_PREPOSITION {
                line.push(Token::Preposition(prepositions.get(&token)?.clone()));
            } else if things_left > 0 {
                things_left -= 1;
                line.push(elementary(token.into()));
            }
        }
        *at += LINE_SIZE;
        Some(line)
    }

    /// Adds a token of Inform's second or third table. `word` is for one that is a preposition.
    fn add_token(line: &mut GrammarLine, kind: u8, data: usize, word: Option<usize>) -> Option<()> {
        const IS_ALTERNATIVE: u8 = 0x10;
        const ELEMENTARY: u8 = 1;
        const WORD: u8 = 2;
        const LAST_KIND: u8 = 6;
        match (kind & 0x0F, line.last_mut()) {
            (ELEMENTARY, _) => line.push(elementary(data)),
            (WORD, Some(Token::Preposition(words))) if kind & IS_ALTERNATIVE != 0 => {
                words.push(word? as WordId)
            }
            (WORD, _) => line.push(Token::Preposition(vec![word? as WordId])),
            (ELEMENTARY..=LAST_KIND, _) => line.push(ANY_THING),
            _ => return None,
        }
        Some(())
    }

    fn second_inform_line(&self, at: &mut usize) -> Option<GrammarLine> {
        const END: u8 = 15;
        let mut line = Vec::new();
        *at += 2;
        for _ in 0..MOST_TOKENS {
            let kind = self.memory.byte(*at);
            if kind == END {
                *at += 1;
                return Some(line);
            }
            let data = self.memory.address(*at + 1);
            Self::add_token(&mut line, kind, data, self.dictionary.place_of(data))?;
            *at += 3;
        }
        None
    }

    fn third_inform_line(&self, at: &mut usize, prepositions: &[usize]) -> Option<GrammarLine> {
        let count = self.memory.byte(*at) >> 3;
        let mut line = Vec::new();
        *at += 2;
        for _ in 0..count {
            let data = usize::from(self.memory.byte(*at + 1));
            Self::add_token(&mut line, self.memory.byte(*at), data, prepositions.get(data).copied())?;
            *at += 2;
        }
        Some(line)
    }

    /// The third table's prepositions are the longest list of such words' addresses before the dictionary.
    fn listed_prepositions(&self, static_memory: usize) -> Vec<usize> {
        let word_at = |at: usize| {
            let place = self.dictionary.place_of(self.memory.address(at))?;
            (self.words[place].flags & PREPOSITION != 0).then_some(place)
        };
        let list_at =
            |start: usize| (start..).step_by(2).map_while(word_at).take(u8::MAX.into()).collect::<Vec<_>>();
        (static_memory..self.dictionary.entry(0)).map(list_at).max_by_key(Vec::len).unwrap_or_default()
    }

    fn inform(&self, table: usize) -> Option<Vec<Verb>> {
        let numbered = self.numbered(|data| data.verb_number(Compiler::Inform));
        let prepositions = self.numbered(|data| data.preposition_number(Compiler::Inform));
        self.verbs(&numbered, table, |at| self.second_inform_line(at))
            .or_else(|| self.verbs(&numbered, table, |at| self.first_inform_line(at, &prepositions)))
            .or_else(|| {
                let listed = self.listed_prepositions(table);
                self.verbs(&numbered, table, |at| self.third_inform_line(at, &listed))
            })
    }
}

impl Grammar {
    pub fn read(vm: &Vm) -> Option<Self> {
        let reader = Reader {
            memory: &vm.memory,
            dictionary: vm.dictionary(),
            words: word_data(vm),
            size: vm.file.bytes.len(),
        };
        let static_memory = vm.file.dynamic_size();
        let zil = reader.zil(static_memory).map(|verbs| Self { compiler: Compiler::Zil, verbs });
        zil.or_else(|| reader.inform(static_memory).map(|verbs| Self { compiler: Compiler::Inform, verbs }))
    }
}
