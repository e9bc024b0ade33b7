//! A logic resource: bytecode and messages.

use std::ops::Range;

use super::container::Payload;
use super::expand::{KEYS, xor};
use super::{until_nul, word_at};

pub struct Logic {
    bytes: Box<[u8]>,
    code_end: usize,
}

/// Where the parts of a logic's message section lie.
struct Section<'a> {
    bytes: &'a [u8],
    table: usize,
    count: u8,
}

impl<'a> Section<'a> {
    fn of(bytes: &'a [u8]) -> Self {
        let at = 2 + word_at(bytes, 0).unwrap_or(0);
        Self { bytes, table: at + 1, count: bytes.get(at).copied().unwrap_or(0) }
    }

    /// Entry 0 is the end of the text; the others are the starts of messages.
    fn entry(&self, number: u8) -> Option<usize> {
        let offset = word_at(self.bytes, self.table + 2 * usize::from(number))?;
        (offset != 0 && number <= self.count).then_some(self.table + offset)
    }

    fn starts(&self) -> impl Iterator<Item = usize> {
        (1..=self.count).filter_map(|number| self.entry(number))
    }

    fn text(&self) -> Range<usize> {
        let last = self.starts().max().unwrap_or(0);
        let end = self.entry(0).filter(|&end| end > last).unwrap_or(usize::MAX).min(self.bytes.len());
        end.min(self.table + 2 + 2 * usize::from(self.count))..end
    }
}

/// The key under which the most messages end in a NUL.
pub fn find_key<'a>(logics: impl Iterator<Item = &'a Payload>) -> &'static [u8] {
    let mut votes = [0; KEYS.len()];
    for logic in logics.filter(|logic| !logic.was_compressed) {
        let section = Section::of(&logic.bytes);
        let text = section.text();
        for end in section.starts().chain([text.end]).filter(|&at| at > text.start && at <= text.end) {
            for (votes, key) in votes.iter_mut().zip(KEYS) {
                *votes += usize::from(logic.bytes[end - 1] == key[(end - 1 - text.start) % key.len()]);
            }
        }
    }
    KEYS[(0..KEYS.len()).rev().max_by_key(|&key| votes[key]).unwrap_or(0)]
}

impl Logic {
    pub fn new(payload: &Payload, key: &[u8]) -> Result<Self, &'static str> {
        let mut bytes = payload.bytes.clone();
        let code_end = word_at(&bytes, 0).map(|length| 2 + length).filter(|&end| end <= bytes.len());
        let code_end = code_end.ok_or("its code is cut short")?;
        if !payload.was_compressed {
            let text = Section::of(&bytes).text();
            xor(&mut bytes[text], key);
        }
        Ok(Self { bytes, code_end })
    }

    pub fn code(&self) -> &[u8] {
        &self.bytes[2..self.code_end]
    }

    /// A message by its number, counted from 1.
    pub fn message(&self, number: u8) -> Option<&[u8]> {
        let start = Section::of(&self.bytes).entry(number).filter(|_| number > 0)?;
        self.bytes.get(start..).map(until_nul)
    }

    /// The stretch that holds the messages, each of which ends in a NUL.
    pub fn text(&self) -> &[u8] {
        &self.bytes[Section::of(&self.bytes).text()]
    }

    /// Every message, with its number.
    pub fn messages(&self) -> impl Iterator<Item = (u8, &[u8])> {
        (1..=Section::of(&self.bytes).count).filter_map(|number| Some((number, self.message(number)?)))
    }
}
