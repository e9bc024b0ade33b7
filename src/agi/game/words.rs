//! The dictionary: WORDS.TOK, and the WORDS.TOK.EXTENDED of translations.
//!
//! WORDS.TOK starts with an index: for each letter, the offset of its first word, or 0. Each word is
//! then stored as below. Unlike AGI's other 16-bit numbers, these have their high byte first.
//!
//! | Size | Holds |
//! | --- | --- |
//! | 1 | How many characters it shares with the word before it |
//! | | Its other characters, with their low seven bits inverted. The top bit marks the last. |
//! | 2 | Its group |

use byteorder::{BigEndian, ByteOrder};

use crate::charset::Charset;

use super::bytes::WORD_SIZE;

pub const WORDS_FILE: &str = "WORDS.TOK";
pub const EXTENDED_WORDS_FILE: &str = "WORDS.TOK.EXTENDED";

const LETTERS: usize = 26;
const INDEX_SIZE: usize = LETTERS * WORD_SIZE;
const CHARACTER_BITS: u8 = 0x7F;
const LAST_CHARACTER: u8 = 0x80;
/// Nothing longer fits on the input line.
const LONGEST_WORD: usize = 40;
/// Anything longer is taken for damage.
const LONGEST_ENTRY: usize = 255;
pub const IGNORED_GROUP: u16 = 0;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    /// Lower case, and perhaps several words with spaces between them.
    pub text: Box<[u8]>,
    /// Synonyms share a group. Group 0 holds the words that the parser ignores.
    pub group: u16,
}

#[derive(Default)]
pub struct Dictionary {
    /// WORDS.TOK as it is.
    file: Vec<u8>,
    words: Vec<Word>,
    /// Words that cannot be typed.
    overlong: Vec<Word>,
    extended: bool,
    /// Entries that hold no word.
    spoilt: usize,
}

/// A word of the dictionary at the start of some text.
pub struct FoundWord {
    pub group: u16,
    pub length: usize,
}

impl Dictionary {
    /// Takes the words from the extended file if there is one, and otherwise from `file`.
    pub fn parse(file: Vec<u8>, extended_file: Option<&[u8]>) -> Self {
        let extended_entries = extended_file.map(decode_extended).unwrap_or_default();
        // One that is empty, or something else, must not hide the ordinary dictionary.
        let extended = extended_entries.iter().any(Option::is_some);
        let entries = if extended { extended_entries } else { decode(&file) };

        let spoilt = entries.iter().filter(|entry| entry.is_none()).count();
        let mut all: Vec<_> = entries.into_iter().flatten().collect();
        put_in_order(&mut all);
        let (words, overlong) = all.into_iter().partition(|word| word.text.len() <= LONGEST_WORD);
        Self { file, words, overlong, extended, spoilt }
    }

    /// Makes an extended file's capitals small, as the parser makes those that are typed.
    pub fn in_lower_case(mut self, charset: Charset) -> Self {
        if self.extended {
            for byte in self.words.iter_mut().flat_map(|word| &mut word.text) {
                *byte = charset.lower_case(*byte);
            }
            put_in_order(&mut self.words);
        }
        self
    }

    /// Every word that can be typed, in byte order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn overlong(&self) -> &[Word] {
        &self.overlong
    }

    /// How many entries of the file could not be read as words.
    pub fn spoilt(&self) -> usize {
        self.spoilt
    }

    pub fn file(&self) -> &[u8] {
        &self.file
    }

    pub fn is_extended(&self) -> bool {
        self.extended
    }

    /// The entry that lower-case `text` starts with, found as Sierra's
    /// interpreter finds it. It misses words that are filed out of order or start with no letter.
    pub fn search(&self, text: &[u8]) -> Option<FoundWord> {
        let first = *text.first()?;
        let mut found = None;
        // "a" and "i" are ignored, unless the dictionary has them.
        if matches!(first, b'a' | b'i') && ends_a_word(text, 1) {
            found = Some(FoundWord { group: IGNORED_GROUP, length: 1 });
        }
        let Some(start) = letter_offset(&self.file, first) else { return found };
        // How many characters of the text the entries so far have matched.
        let mut matched = 0;
        for entry in stored_words(self.file.get(start..).unwrap_or_default()) {
            if entry.shared < matched {
                break;
            }
            if entry.shared > matched {
                continue;
            }
            let pairs = entry.suffix().zip(&text[matched..]);
            let same = pairs.take_while(|&(stored, &typed)| stored == typed).count();
            matched += same;
            if same == entry.encoded.len() && ends_a_word(text, matched) {
                found = Some(FoundWord { group: entry.group, length: matched });
            }
        }
        found
    }

    /// Like [`search`](Self::search), but finds the longest entry wherever it is filed.
    pub fn longest(&self, text: &[u8]) -> Option<FoundWord> {
        for length in (1..=text.len()).rev() {
            if !ends_a_word(text, length) {
                continue;
            }
            let wanted = &text[..length];
            if let Ok(index) = self.words.binary_search_by(|word| (*word.text).cmp(wanted)) {
                return Some(FoundWord { group: self.words[index].group, length });
            }
        }
        None
    }
}

fn put_in_order(words: &mut Vec<Word>) {
    words.sort();
    words.dedup_by(|word, earlier| word.text == earlier.text);
}

/// Whether a space or the end of the text follows its first `length` characters.
fn ends_a_word(text: &[u8], length: usize) -> bool {
    text.get(length).is_none_or(|&next| next == b' ')
}

/// One entry of WORDS.TOK.
struct StoredWord<'a> {
    /// How many characters it shares with the entry before it.
    shared: usize,
    encoded: &'a [u8],
    group: u16,
}

impl StoredWord<'_> {
    /// The characters after those that it shares.
    fn suffix(&self) -> impl Iterator<Item = u8> {
        self.encoded.iter().map(|byte| !byte & CHARACTER_BITS)
    }
}

/// The whole entries that `bytes` starts with.
fn stored_words(mut bytes: &[u8]) -> impl Iterator<Item = StoredWord<'_>> {
    std::iter::from_fn(move || {
        let (&shared, rest) = bytes.split_first()?;
        let last = rest.iter().position(|byte| byte & LAST_CHARACTER != 0)?;
        let (encoded, rest) = rest.split_at(last + 1);
        let (group, rest) = rest.split_at_checked(WORD_SIZE)?;
        bytes = rest;
        Some(StoredWord { shared: shared.into(), encoded, group: BigEndian::read_u16(group) })
    })
}

/// Where the index says that the words with a first letter start.
fn letter_offset(file: &[u8], letter: u8) -> Option<usize> {
    if !letter.is_ascii_lowercase() {
        return None;
    }
    let index = file.get(..INDEX_SIZE)?;
    let offset = BigEndian::read_u16(&index[WORD_SIZE * usize::from(letter - b'a')..]);
    (offset != 0).then_some(offset.into())
}

/// Where each letter's stretch of WORDS.TOK starts, in file order.
fn stretch_starts(file: &[u8]) -> Vec<usize> {
    let mut starts: Vec<_> = (b'a'..=b'z').filter_map(|letter| letter_offset(file, letter)).collect();
    starts.sort_unstable();
    // Words that start with no letter may come first, and some editors start them a byte early.
    if starts.first().is_none_or(|&first| first > INDEX_SIZE) {
        let is_early = file.get(INDEX_SIZE).is_some_and(|&shared| shared != 0);
        starts.insert(0, if is_early { INDEX_SIZE - 1 } else { INDEX_SIZE });
    }
    starts
}

/// The entries of WORDS.TOK, with `None` for each that is no word. Each letter's stretch is read by
/// itself, so that one damaged stretch spoils no other.
fn decode(file: &[u8]) -> Vec<Option<Word>> {
    let starts = stretch_starts(file);
    let mut entries = Vec::new();
    for (index, &start) in starts.iter().enumerate() {
        let end = starts.get(index + 1).copied().unwrap_or(file.len());
        let mut text = Vec::new();
        for stored in stored_words(file.get(start..end).unwrap_or_default()) {
            text.truncate(stored.shared);
            text.extend(stored.suffix());
            let is_word = text.len() <= LONGEST_ENTRY && text.iter().all(|byte| (b' '..=b'~').contains(byte));
            entries.push(is_word.then(|| Word { text: text.as_slice().into(), group: stored.group }));
        }
    }
    entries
}

/// Likewise of WORDS.TOK.EXTENDED, which has a line for each word, perhaps after a header line.
fn decode_extended(file: &[u8]) -> Vec<Option<Word>> {
    let lines = file.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
    let mut entries: Vec<_> = lines.filter(|line| !line.is_empty()).map(extended_word).collect();
    let has_header = entries.first().is_some_and(Option::is_none);
    if has_header {
        entries.remove(0);
    }
    entries
}

/// From a line that holds a word, a NUL and a decimal group.
fn extended_word(line: &[u8]) -> Option<Word> {
    let nul_at = line.iter().position(|&byte| byte == 0)?;
    let text = &line[..nul_at];
    if text.is_empty() {
        return None;
    }
    let digits = str::from_utf8(&line[nul_at + 1..]).ok()?;
    let group = digits.trim().parse().ok()?;
    Some(Word { text: text.to_ascii_lowercase().into(), group })
}
