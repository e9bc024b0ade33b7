//! Word lists, and WORDS.TOK.

use std::collections::BTreeMap;
use std::ops::Range;

use super::encoding::{self, WORD_SIZE};
use super::error::Error;
use super::source::{self, Passage};
use crate::agi::game::opcodes::{ANY_WORD, REST_OF_LINE};

/// What errors call the list.
const FILE: &str = "words";
const LONGEST_WORD: usize = 40;
/// Groups 0, 1 and 9999 have meanings of their own.
const ORDINARY_GROUPS: Range<u16> = ANY_WORD + 1..REST_OF_LINE;

/// The file starts with an index: the offset of the first word of each letter.
const LETTERS: usize = 26;
/// A letter is stored with these bits inverted.
const LETTER_CIPHER: u8 = 0x7F;
const LAST_LETTER: u8 = 0x80;

#[derive(Default)]
pub struct WordList {
    /// The group of each word, which is in lower case and never empty.
    groups: BTreeMap<Vec<u8>, u16>,
}

/// A statement such as `0: a, the` or `get, take`.
struct GroupStatement<'a> {
    line: usize,
    number: Option<u16>,
    synonyms: &'a str,
}

impl<'a> GroupStatement<'a> {
    fn parse(Passage { line, text }: Passage<'a>) -> Result<Self, Error> {
        let Some((number, synonyms)) = text.split_once(':') else {
            return Ok(Self { line, number: None, synonyms: text });
        };
        let number = source::number(number.trim(), 0..=u16::MAX.into())
            .map_err(|cause| Error::at(FILE, line, cause))?;
        Ok(Self { line, number: Some(number as u16), synonyms })
    }
}

impl WordList {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut statements = Vec::new();
        for passage in source::statements(text) {
            statements.push(GroupStatement::parse(passage)?);
        }
        let is_claimed = |number| statements.iter().any(|statement| statement.number == Some(number));
        let mut free_numbers = ORDINARY_GROUPS.filter(|&number| !is_claimed(number));

        let mut words = Self::default();
        for statement in &statements {
            let Some(group) = statement.number.or_else(|| free_numbers.next()) else {
                return Err(Error::at(FILE, statement.line, "too many groups"));
            };
            words
                .add_group(group, statement.synonyms)
                .map_err(|cause| Error::at(FILE, statement.line, cause))?;
        }
        Ok(words)
    }

    fn add_group(&mut self, group: u16, synonyms: &str) -> Result<(), String> {
        for word in synonyms.split(',').map(str::trim).filter(|word| !word.is_empty()) {
            if !word.is_ascii() || word.len() > LONGEST_WORD {
                return Err(format!("\"{word}\" must be ASCII, and {LONGEST_WORD} letters at most"));
            }
            let earlier = self.groups.insert(word.to_ascii_lowercase().into(), group);
            if earlier.is_some() {
                return Err(format!("\"{word}\" is listed twice"));
            }
        }
        Ok(())
    }

    pub fn group(&self, word: &[u8]) -> Option<u16> {
        self.groups.get(&word.to_ascii_lowercase()).copied()
    }

    /// The index, and then each word: how many letters it shares with the one before, its other
    /// letters, and its group. Numbers have their high byte first.
    pub fn encode(&self) -> Result<Vec<u8>, Error> {
        let mut file = vec![0; WORD_SIZE * LETTERS];
        let mut previous: &[u8] = &[];
        for (word, group) in &self.groups {
            let shared = word.iter().zip(previous).take_while(|(ours, theirs)| ours == theirs).count();
            if shared == 0
                && let Some(initial @ b'a'..=b'z') = word.first()
            {
                let [low, high] = encoding::word(file.len()).map_err(|cause| Error::in_file(FILE, cause))?;
                let slot = WORD_SIZE * usize::from(initial - b'a');
                file[slot..slot + WORD_SIZE].copy_from_slice(&[high, low]);
            }
            file.push(shared as u8);
            let last = word.len() - 1;
            file.extend(word[shared..last].iter().map(|letter| letter ^ LETTER_CIPHER));
            file.push((word[last] ^ LETTER_CIPHER) | LAST_LETTER);
            file.extend(group.to_be_bytes());
            previous = word;
        }
        file.push(0);
        Ok(file)
    }
}
