//! What SCI0's parser knows: words, endings and a grammar.

use super::bytes::{self, byte, size, word};
use super::resources::{Kind, Resources};

const WORDS: u16 = 0;
const GRAMMAR: u16 = 900;
const SUFFIXES: u16 = 901;
const LETTERS: usize = 26;
const LONGEST_WORD: usize = 40;
const MOST_RULES: usize = 200;

/// Words that mean the same share one.
pub type Group = u16;

bitflags::bitflags! {
    /// The parts of speech that a word can be.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Classes: u16 {
        const NUMBER = 1;
        const CONJUNCTION = 4;
        /// A preposition that leads to a second object.
        const ASSOCIATION = 8;
        const PREPOSITION = 0x10;
        const ARTICLE = 0x20;
        const ADJECTIVE = 0x40;
        const PRONOUN = 0x80;
        const NOUN = 0x100;
        const INDICATIVE = 0x200;
        const ADVERB = 0x400;
        const IMPERATIVE = 0x800;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meaning {
    pub group: Group,
    pub classes: Classes,
}

pub struct Word {
    pub spelling: Vec<u8>,
    pub meaning: Meaning,
    /// In the resource.
    offset: usize,
    /// How many of its letters are stored as those of the word before.
    copied: usize,
}

/// A word with this ending may be a form of one with another.
pub struct Suffix {
    pub ending: Vec<u8>,
    pub classes: Classes,
    pub root_ending: Vec<u8>,
    pub root_classes: Classes,
}

#[derive(Clone, Copy)]
pub struct RulePart {
    pub role: u16,
    /// A symbol, some classes or a group, as the role says.
    pub value: u16,
}

pub struct Rule {
    pub symbol: u16,
    pub parts: Vec<RulePart>,
}

#[derive(Default)]
pub struct Vocabulary {
    /// As they are stored, which is nearly always in order.
    pub words: Vec<Word>,
    letter_offsets: [usize; LETTERS],
    pub suffixes: Vec<Suffix>,
    /// The first says what a sentence is.
    pub rules: Vec<Rule>,
}

fn read_words(resource: &[u8]) -> Vec<Word> {
    const LAST_LETTER: u8 = 0x80;
    let mut words = Vec::new();
    let mut spelling = Vec::new();
    let mut at = 2 * LETTERS;
    while let Some(length) = bytes::tail(resource, at + 1).iter().position(|letter| letter & LAST_LETTER != 0)
    {
        let copied = usize::from(byte(resource, at));
        spelling.truncate(copied);
        spelling.extend(bytes::part(resource, at + 1, length + 1).iter().map(|letter| letter & !LAST_LETTER));
        spelling.truncate(LONGEST_WORD);
        let Some(&[high, middle, low]) = bytes::tail(resource, at + length + 2).first_chunk() else { break };
        let id = u32::from_be_bytes([0, high, middle, low]);
        let meaning =
            Meaning { group: id as u16 & 0xFFF, classes: Classes::from_bits_retain((id >> 12) as u16) };
        words.push(Word { spelling: spelling.clone(), meaning, offset: at, copied });
        at += length + 5;
    }
    words
}

fn read_suffixes(mut resource: &[u8]) -> Vec<Suffix> {
    let mut next_ending = || {
        let ending = bytes::string(resource.strip_prefix(b"*")?, 0);
        let classes = word(resource, ending.len() + 2).swap_bytes();
        resource = bytes::tail(resource, ending.len() + 4);
        Some((ending.to_vec(), Classes::from_bits_retain(classes)))
    };
    let mut suffixes = Vec::new();
    while let Some(((ending, classes), (root_ending, root_classes))) = next_ending().zip(next_ending()) {
        suffixes.push(Suffix { ending, classes, root_ending, root_classes });
    }
    suffixes
}

fn read_rules(resource: &[u8]) -> Vec<Rule> {
    let rule = |stored: &[u8; 20]| {
        let (parts, _) = stored[2..].as_chunks::<4>();
        let parts = parts.iter().map(|part| RulePart { role: word(part, 0), value: word(part, 2) });
        Rule { symbol: word(stored, 0), parts: parts.take_while(|part| part.role != 0).collect() }
    };
    let (stored, _) = resource.as_chunks();
    stored.iter().map(rule).take_while(|rule| !rule.parts.is_empty()).take(MOST_RULES).collect()
}

impl Vocabulary {
    pub fn read(resources: &Resources) -> Self {
        let resource = |number| resources.get(Kind::Vocabulary, number).unwrap_or_default();
        Self {
            words: read_words(resource(WORDS)),
            letter_offsets: std::array::from_fn(|letter| size(resource(WORDS), 2 * letter)),
            suffixes: read_suffixes(resource(SUFFIXES)),
            rules: read_rules(resource(GRAMMAR)),
        }
    }

    /// As Sierra's parser searches, which misses a word that is out of order.
    pub fn look_up(&self, wanted: &[u8]) -> Option<Meaning> {
        let start = match wanted.first()? {
            letter @ b'a'..=b'z' => {
                Some(self.letter_offsets[usize::from(letter - b'a')]).filter(|&at| at != 0)?
            }
            _ => 0,
        };
        let mut matched = 0;
        for word in &self.words[self.words.partition_point(|word| word.offset < start)..] {
            if word.copied < matched {
                return None;
            }
            if word.spelling == wanted {
                return Some(word.meaning);
            }
            if word.copied == matched {
                matched = word.spelling.iter().zip(wanted).take_while(|(one, other)| one == other).count();
            }
        }
        None
    }
}
