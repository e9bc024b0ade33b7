//! A logic resource: bytecode and messages.
//!
//! | Size | Holds |
//! | --- | --- |
//! | 2 | The length of the code |
//! | | The code |
//! | 1 | The number of messages |
//! | 2 | The offset of the end of the text. The table starts here, and offsets count from here. |
//! | 2 each | The offset of each message, or 0 if there is none with that number |
//! | | The text, which is encrypted unless the logic was compressed. Each message ends in a NUL. |

use std::cmp::Reverse;
use std::ops::Range;

use super::bytes::{WORD_SIZE, until_nul, word_at};
use super::expand::{KEYS, SIERRA_KEY, xor};
use super::payload::Payload;

const CODE_LENGTH_AT: usize = 0;
const CODE_AT: usize = 2;
/// The table's entry for the end of the text. Messages are numbered from 1.
const END_OF_TEXT: u8 = 0;

pub struct Logic {
    bytes: Box<[u8]>,
    code_end: usize,
}

impl Logic {
    /// Decrypts a logic's messages, or says what is wrong with it.
    pub fn new(payload: &Payload, key: &[u8]) -> Result<Self, &'static str> {
        let mut bytes = payload.bytes.clone();
        let code_end = code_end(&bytes);
        if code_end > bytes.len() {
            return Err("its code is cut short");
        }
        if !payload.was_compressed {
            let text = MessageTable::of(&bytes).text();
            xor(&mut bytes[text], key);
        }
        Ok(Self { bytes, code_end })
    }

    /// The resource with its messages encrypted with a key.
    pub fn encrypted(&self, key: &[u8]) -> Vec<u8> {
        let mut bytes = self.bytes.to_vec();
        xor(&mut bytes[MessageTable::of(&self.bytes).text()], key);
        bytes
    }

    pub fn code(&self) -> &[u8] {
        &self.bytes[CODE_AT..self.code_end]
    }

    /// A message by its number, counted from 1.
    pub fn message(&self, number: u8) -> Option<&[u8]> {
        if number == END_OF_TEXT {
            return None;
        }
        let start = MessageTable::of(&self.bytes).entry(number)?;
        self.bytes.get(start..).map(until_nul)
    }

    /// The stretch that holds the messages, each of which ends in a NUL.
    pub fn text(&self) -> &[u8] {
        &self.bytes[MessageTable::of(&self.bytes).text()]
    }

    /// Every message, with its number.
    pub fn messages(&self) -> impl Iterator<Item = (u8, &[u8])> {
        let count = MessageTable::of(&self.bytes).count;
        (1..=count).filter_map(|number| Some((number, self.message(number)?)))
    }
}

/// Where a logic says that its code ends, which may be past its last byte.
fn code_end(logic: &[u8]) -> usize {
    CODE_AT + word_at(logic, CODE_LENGTH_AT).unwrap_or(0)
}

/// Finds a logic's messages. The offsets that it gives count from the start of the logic.
struct MessageTable<'a> {
    logic: &'a [u8],
    start: usize,
    count: u8,
}

impl<'a> MessageTable<'a> {
    fn of(logic: &'a [u8]) -> Self {
        let count_at = code_end(logic);
        Self { logic, start: count_at + 1, count: logic.get(count_at).copied().unwrap_or(0) }
    }

    /// Where a message starts, or for [`END_OF_TEXT`] where the text ends.
    fn entry(&self, number: u8) -> Option<usize> {
        if number > self.count {
            return None;
        }
        let offset = word_at(self.logic, self.start + WORD_SIZE * usize::from(number))?;
        (offset != 0).then_some(self.start + offset)
    }

    fn message_starts(&self) -> impl Iterator<Item = usize> {
        (1..=self.count).filter_map(|number| self.entry(number))
    }

    /// Where the text lies. An end that would leave out a message is not believed.
    fn text(&self) -> Range<usize> {
        let last_message = self.message_starts().max().unwrap_or(0);
        let end = match self.entry(END_OF_TEXT) {
            Some(stated) if stated > last_message => stated.min(self.logic.len()),
            _ => self.logic.len(),
        };
        let table_end = self.start + WORD_SIZE * (1 + usize::from(self.count));
        table_end.min(end)..end
    }
}

/// The key that fits the most logics. Each has one vote, so that a damaged one cannot outweigh the rest.
pub fn find_key<'a>(logics: impl Iterator<Item = &'a Payload>) -> &'static [u8] {
    let encrypted = logics.filter(|logic| !logic.was_compressed);
    let votes: Vec<_> =
        encrypted.filter_map(|logic| best_key(|key| count_final_nuls(&logic.bytes, key))).collect();
    best_key(|key| votes.iter().filter(|&&vote| vote == key).count()).unwrap_or(SIERRA_KEY)
}

/// The first key with the highest score, unless none scores.
fn best_key(score: impl Fn(&[u8]) -> usize) -> Option<&'static [u8]> {
    let scores = KEYS.into_iter().map(|key| (key, score(key)));
    let (key, _) = scores.filter(|&(_, score)| score > 0).min_by_key(|&(_, score)| Reverse(score))?;
    Some(key)
}

/// How many of a logic's messages would end in a NUL if they were decrypted with a key.
fn count_final_nuls(logic: &[u8], key: &[u8]) -> usize {
    let table = MessageTable::of(logic);
    let text = table.text();
    let mut count = 0;
    // A message ends where another starts, or where the text does.
    for end in table.message_starts().chain([text.end]) {
        let Some(last) = end.checked_sub(1) else { continue };
        if text.contains(&last) && logic[last] == key[(last - text.start) % key.len()] {
            count += 1;
        }
    }
    count
}
