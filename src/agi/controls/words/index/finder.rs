//! Finding a list's words and phrases in text, in time that grows only with the text, and with no allocation.

use crate::agi::game::Game;
use crate::flat::List;

const HASH_PRIME: u64 = 0x0000_0100_0000_01B3;
/// Spreads a hash over the table.
const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
/// An entry that finds no place among so many is left out.
const MOST_PROBES: usize = 16;
/// How many phrases can be under way at one point of a text.
const MOST_BEGUN: usize = 3;
/// A shorter word that ends in "s", such as "its", is seldom a plural.
const SHORTEST_PLURAL: usize = 4;
const NO_LETTER: u8 = 0;

/// A run of letters, by its hash.
#[derive(Clone, Copy)]
struct Token {
    hash: u64,
    /// Without its last "s", if it may be a plural.
    singular: Option<u64>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Zero in a free entry.
    hash: u64,
    /// A place in the list.
    place: Option<u16>,
    begins_phrase: bool,
}

/// A word or a phrase of the list, in some text.
#[derive(Clone, Copy)]
pub struct Found {
    pub place: u16,
    /// How many words of the text lie before its last.
    pub position: usize,
    /// The [`hash_of`] the word before it. A phrase has none.
    pub after: u64,
}

pub struct Finder {
    /// For each byte, the letter that a dictionary has for it.
    letters: [u8; 256],
    table: Vec<Entry>,
}

const fn with_letter(hash: u64, letter: u8) -> u64 {
    (hash ^ letter as u64).wrapping_mul(HASH_PRIME)
}

/// Of one word in lower case.
pub const fn hash_of(mut word: &[u8]) -> u64 {
    let mut hash = 0;
    while let [letter, rest @ ..] = word {
        hash = with_letter(hash, *letter);
        word = rest;
    }
    hash
}

/// The hash of a phrase, with one more word.
fn joined(phrase: u64, word: u64) -> u64 {
    phrase.rotate_left(u64::BITS / 2).wrapping_mul(HASH_PRIME) ^ word
}

fn tokens<'a>(letters: &'a [u8; 256], text: &'a [u8]) -> impl Iterator<Item = Token> {
    let mut bytes = text.iter().map(|&byte| letters[usize::from(byte)]);
    std::iter::from_fn(move || {
        let mut last = bytes.find(|&letter| letter != NO_LETTER)?;
        let mut before_last = 0;
        let mut length = 1;
        for letter in bytes.by_ref().take_while(|&letter| letter != NO_LETTER) {
            before_last = with_letter(before_last, last);
            last = letter;
            length += 1;
        }
        let may_be_plural = last == b's' && length >= SHORTEST_PLURAL;
        Some(Token { hash: with_letter(before_last, last), singular: may_be_plural.then_some(before_last) })
    })
}

impl Finder {
    pub fn new(game: &Game, list: &[&[u8]]) -> Self {
        let letters = std::array::from_fn(|byte| {
            let lower = game.charset.lower_case(byte as u8);
            let letter = if game.dictionary.is_extended() { lower } else { game.charset.latin(lower) };
            if letter.is_ascii_alphanumeric() || !letter.is_ascii() { letter } else { NO_LETTER }
        });
        let size = (3 * list.len()).next_power_of_two();
        let mut finder = Self { letters, table: vec![Entry::default(); size] };
        for (place, text) in (0..=u16::MAX).zip(list) {
            finder.add(text, place);
        }
        finder
    }

    fn add(&mut self, text: &[u8], place: u16) {
        let letters = self.letters;
        let mut tokens = tokens(&letters, text).peekable();
        let mut so_far = 0;
        while let Some(token) = tokens.next() {
            let is_last = tokens.peek().is_none();
            if is_last
                && let Some(singular) = token.singular
                && let Some(entry) = self.claim(joined(so_far, singular))
            {
                entry.place.get_or_insert(place);
            }
            so_far = joined(so_far, token.hash);
            match self.claim(so_far) {
                Some(entry) if is_last => entry.place = Some(place),
                Some(entry) => entry.begins_phrase = true,
                None => return,
            }
        }
    }

    /// The entry with a hash, or else the free one where it would go.
    fn slot_of(&self, hash: u64) -> Option<usize> {
        let first = (hash.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS / 2)) as usize;
        let mut slots = (0..MOST_PROBES).map(|step| first.wrapping_add(step) & (self.table.len() - 1));
        slots.find(|&slot| self.table[slot].hash == hash || self.table[slot].hash == 0)
    }

    fn claim(&mut self, hash: u64) -> Option<&mut Entry> {
        let slot = self.slot_of(hash)?;
        self.table[slot].hash = hash;
        Some(&mut self.table[slot])
    }

    fn entry(&self, hash: u64) -> Entry {
        self.slot_of(hash).map_or_else(Entry::default, |slot| self.table[slot])
    }

    /// Reports each word and phrase, with a plural standing for its singular and the other way round. The
    /// result is the number of words in the text.
    pub fn find(&self, text: &[u8], found: &mut dyn FnMut(Found)) -> usize {
        let mut begun = List::<u64, MOST_BEGUN>::new();
        let mut previous = 0;
        let mut position = 0;
        for token in tokens(&self.letters, text) {
            let earlier = std::mem::replace(&mut begun, List::new());
            for &so_far in earlier.iter().chain(&[0]) {
                let hash = joined(so_far, token.hash);
                let entry = self.entry(hash);
                if entry.begins_phrase {
                    begun.push(hash);
                }
                let as_singular = || self.entry(joined(so_far, token.singular?)).place;
                if let Some(place) = entry.place.or_else(as_singular) {
                    found(Found { place, position, after: if so_far == 0 { previous } else { 0 } });
                }
            }
            previous = token.hash;
            position += 1;
        }
        position
    }

    /// Whether some text holds any word or phrase of the list.
    pub fn finds_any(&self, text: &[u8]) -> bool {
        let mut is_found = false;
        self.find(text, &mut |_| is_found = true);
        is_found
    }
}
