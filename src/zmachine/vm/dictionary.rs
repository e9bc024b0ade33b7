//! Dictionaries, and splitting a typed line into their words.

use std::ops::Range;

use super::fault::Fault;
use super::memory::Memory;
use super::text::{self, PackedWord};
use super::zscii::Characters;

/// In a parse buffer: the word's address, its length and its place in the line.
const TOKEN_SIZE: usize = 4;

#[derive(Clone)]
pub struct Dictionary {
    separators: Range<usize>,
    first_entry: usize,
    pub entry_size: usize,
    pub count: usize,
    is_sorted: bool,
}

/// A line to be split, and where its words go.
pub struct Splitting {
    pub text_buffer: usize,
    pub parse_buffer: usize,
    /// A word that this dictionary lacks keeps what another has found for it.
    pub keeps_unknown: bool,
}

impl Dictionary {
    pub fn at(memory: &Memory, address: usize) -> Self {
        let separators = address + 1..address + 1 + usize::from(memory.byte(address));
        let count = memory.word(separators.end + 1) as i16;
        Self {
            first_entry: separators.end + 3,
            entry_size: memory.byte(separators.end).into(),
            count: count.unsigned_abs().into(),
            is_sorted: count >= 0,
            separators,
        }
    }

    pub fn entry(&self, place: usize) -> usize {
        self.first_entry + place * self.entry_size
    }

    /// The place of the entry that starts at an address.
    pub fn place_of(&self, address: usize) -> Option<usize> {
        let place = address.checked_sub(self.first_entry)?.checked_div(self.entry_size)?;
        (place < self.count && self.entry(place) == address).then_some(place)
    }

    fn word(&self, memory: &Memory, place: usize) -> PackedWord {
        let length = text::dictionary_words(memory.version);
        std::array::from_fn(|word| if word < length { memory.word(self.entry(place) + 2 * word) } else { 0 })
    }

    pub fn find(&self, memory: &Memory, wanted: PackedWord) -> Option<usize> {
        if !self.is_sorted {
            return (0..self.count).find(|&place| self.word(memory, place) == wanted);
        }
        let mut places = 0..self.count;
        while !places.is_empty() {
            let middle = places.start.midpoint(places.end - 1);
            match self.word(memory, middle).cmp(&wanted) {
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Less => places.start = middle + 1,
                std::cmp::Ordering::Greater => places.end = middle,
            }
        }
        None
    }

    /// Where the words of a line lie in it. A separator is a word of its own.
    fn words_of(&self, memory: &Memory, line: &[u8]) -> Vec<Range<usize>> {
        let is_separator = |code: u8| self.separators.clone().any(|at| memory.byte(at) == code);
        let mut words: Vec<Range<usize>> = Vec::new();
        let mut is_in_word = false;
        for (at, &code) in line.iter().enumerate() {
            let is_letter = code != b' ' && !is_separator(code);
            match words.last_mut() {
                Some(word) if is_in_word && is_letter => word.end += 1,
                _ if code != b' ' => words.push(at..at + 1),
                _ => {}
            }
            is_in_word = is_letter;
        }
        words
    }

    /// The result is a measure of the work done.
    pub fn split(
        &self,
        memory: &mut Memory,
        characters: &Characters,
        job: &Splitting,
    ) -> Result<usize, Fault> {
        const WORK_OF_SEARCH: usize = 64;
        let (start, line) = typed_line(memory, job.text_buffer);
        let mut words = self.words_of(memory, &line);
        words.truncate(memory.byte(job.parse_buffer).into());
        memory.set_byte(job.parse_buffer + 1, words.len() as u8)?;
        for (token, word) in (job.parse_buffer + 2..).step_by(TOKEN_SIZE).zip(&words) {
            let place = self.find(memory, text::pack(&line[word.clone()], memory.version, characters));
            if place.is_some() || !job.keeps_unknown {
                memory.set_word(token, place.map_or(0, |place| self.entry(place) as u16))?;
                memory.set_byte(token + 2, word.len() as u8)?;
                memory.set_byte(token + 3, (start + word.start) as u8)?;
            }
        }
        let search = if self.is_sorted { WORK_OF_SEARCH } else { self.count };
        Ok(line.len() * self.separators.len() + words.len() * search)
    }
}

/// The ZSCII in a text buffer, and how far into the buffer that starts.
pub fn typed_line(memory: &Memory, buffer: usize) -> (usize, Vec<u8>) {
    let from = |start: usize| (buffer + start..).map(|at| memory.byte(at));
    if memory.version <= 4 {
        (1, from(1).take(u8::MAX.into()).take_while(|&code| code != 0).collect())
    } else {
        (2, from(2).take(memory.byte(buffer + 1).into()).collect())
    }
}
