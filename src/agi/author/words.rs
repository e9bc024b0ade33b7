//! Word lists, and WORDS.TOK.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::container::GameFiles;
use super::encoding::{self, WORD_SIZE};
use super::error::Error;
use super::source::{self, Passage};
use crate::agi::game::opcodes::{ANY_WORD, REST_OF_LINE};
use crate::agi::game::words::{EXTENDED_WORDS_FILE, WORDS_FILE, Word};
use crate::charset::Charset;

const LONGEST_WORD: usize = 40;
/// Groups 0, 1 and 9999 have meanings of their own.
const ORDINARY_GROUPS: Range<u16> = ANY_WORD + 1..REST_OF_LINE;

/// The file starts with an index: the offset of the first word of each letter.
const LETTERS: usize = 26;
/// A letter is stored with these bits inverted.
const LETTER_CIPHER: u8 = 0x7F;
const LAST_LETTER: u8 = 0x80;
/// Readers pass over the first line of the extended file.
const EXTENDED_HEADER: &[u8] = b"Words with letters beyond ASCII\n";

#[derive(Default, PartialEq, Eq)]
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
    /// One whose number is wrong has none.
    fn parse(file: &str, Passage { line, text }: Passage<'a>, errors: &mut Vec<Error>) -> Self {
        let Some((number, synonyms)) = text.split_once(':') else {
            return Self { line, number: None, synonyms: text };
        };
        let number = source::number(number.trim(), 0..=u16::MAX.into());
        let number = number.map_err(|cause| errors.push(Error::at(file, line, cause))).ok();
        Self { line, number: number.map(|number| number as u16), synonyms }
    }
}

impl WordList {
    /// Reads on past mistakes, which it adds to `errors`, so that logics can still be checked.
    pub fn parse(file: &str, text: &str, errors: &mut Vec<Error>) -> Self {
        let mut statements = Vec::new();
        for passage in source::statements(text) {
            statements.push(GroupStatement::parse(file, passage, errors));
        }
        let claimed: BTreeSet<_> = statements.iter().filter_map(|statement| statement.number).collect();
        let mut free_numbers = ORDINARY_GROUPS.filter(|number| !claimed.contains(number));

        let mut words = Self::default();
        for statement in &statements {
            let Some(group) = statement.number.or_else(|| free_numbers.next()) else {
                errors.push(Error::at(file, statement.line, "too many groups"));
                break;
            };
            for word in statement.synonyms.split(',').map(str::trim).filter(|word| !word.is_empty()) {
                if let Err(cause) = words.add(word, group) {
                    errors.push(Error::at(file, statement.line, cause));
                }
            }
        }
        words
    }

    fn add(&mut self, word: &str, group: u16) -> Result<(), String> {
        if word.contains(char::is_control) {
            return Err(format!("{word:?} is no word: put commas between words"));
        }
        let letters = word.chars().map(small_letter).collect::<Result<Vec<_>, _>>()?;
        if letters.len() > LONGEST_WORD {
            return Err(format!("\"{word}\" must have {LONGEST_WORD} letters at most"));
        }
        if self.groups.insert(letters, group).is_some() {
            return Err(format!("\"{word}\" is listed twice"));
        }
        Ok(())
    }

    /// With those words of a ready dictionary that it does not have yet.
    pub fn with<'a>(mut self, ready: impl IntoIterator<Item = &'a Word>) -> Self {
        for word in ready.into_iter().filter(|word| !word.text.is_empty()) {
            self.groups.entry(word.text.to_vec()).or_insert(word.group);
        }
        self
    }

    pub fn group(&self, word: &[u8]) -> Option<u16> {
        self.groups.get(&word.to_ascii_lowercase()).copied()
    }

    /// WORDS.TOK, and the extended file if a word needs it.
    pub fn files(&self) -> Result<GameFiles, String> {
        let mut files = GameFiles::from([(WORDS_FILE.into(), self.ordinary_file()?)]);
        if self.groups.keys().any(|word| !word.is_ascii()) {
            files.insert(EXTENDED_WORDS_FILE.into(), self.extended_file());
        }
        Ok(files)
    }

    /// A line for each word, with a NUL before its group.
    pub fn extended_file(&self) -> Vec<u8> {
        let mut file = EXTENDED_HEADER.to_vec();
        for (word, group) in &self.groups {
            file.extend(word);
            file.extend(format!("\0{group}\n").bytes());
        }
        file
    }

    /// The index, and then each ASCII word: how many letters it shares with the one before, its other
    /// letters, and its group. Numbers have their high byte first.
    fn ordinary_file(&self) -> Result<Vec<u8>, String> {
        let mut file = vec![0; WORD_SIZE * LETTERS];
        let mut previous: &[u8] = &[];
        for (word, group) in self.groups.iter().filter(|(word, _)| word.is_ascii()) {
            let shared = word.iter().zip(previous).take_while(|(ours, theirs)| ours == theirs).count();
            if shared == 0
                && let Some(initial @ b'a'..=b'z') = word.first()
            {
                let [low, high] = encoding::word(file.len())?;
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
        encoding::word(file.len())?;
        Ok(file)
    }
}

/// A letter's byte, made small if it is ASCII or Russian. Any other may be a DOS file's byte in another code
/// page, so it is left for the loader, which knows the game's.
fn small_letter(letter: char) -> Result<u8, String> {
    let byte = source::dos_byte(letter)?;
    let is_russian = matches!(letter, 'А'..='Я');
    Ok(if is_russian { Charset::Cyrillic.lower_case(byte) } else { byte.to_ascii_lowercase() })
}

/// Whether a word of a ready dictionary would be read back from a list as it is. Those beyond ASCII
/// are left to the extended file.
pub fn can_be_listed(word: &[u8]) -> bool {
    let is_printable = word.iter().all(|byte| matches!(byte, b' '..=b'~'));
    let has_capitals = word.iter().any(u8::is_ascii_uppercase);
    let has_syntax =
        word.contains(&b',') || word.contains(&b';') || word.windows(2).any(|pair| pair == b"//");
    !word.is_empty() && word == word.trim_ascii() && is_printable && !has_capitals && !has_syntax
}
