//! Whole spellings for the words that a dictionary has cut short, from the story's own text.
//!
//! Nothing says where a story's texts lie, so all of it is unpacked as if it were text. Code gives
//! nonsense, which hardly ever starts as a word of the dictionary does.

use std::collections::{BTreeMap, HashMap};

use crate::zmachine::vm::Vm;
use crate::zmachine::vm::text::{Unpacker, dictionary_words};

/// Of packed words, so that a long run with no end is no fault.
const LONGEST_RUN: usize = 512;
const LONGEST_WORD: usize = 16;
const HYPHEN: u16 = b'-' as u16;

/// For each of some words, its spellings and how often each is printed.
pub type Spellings = HashMap<Vec<u8>, BTreeMap<Vec<u8>, u32>>;

/// How many letters a dictionary keeps of a word.
pub fn kept_letters(version: u8) -> usize {
    3 * dictionary_words(version)
}

/// How many of a word's first characters fill an entry, unless all leave room. A hyphen takes that of two letters.
pub fn filling_length(word: impl Iterator<Item = u16>, kept: usize) -> Option<usize> {
    let mut room_used = word.scan(0, |used, code| {
        *used += if code == HYPHEN { 2 } else { 1 };
        Some(*used)
    });
    room_used.position(|used| used >= kept).map(|last| last + 1)
}

/// A word with hyphens counts whole, and so does each of its parts.
fn count_words(text: &[u16], kept: usize, spellings: &mut Spellings) {
    let is_letter = |code: u16| u8::try_from(code).is_ok_and(|code| code.is_ascii_alphabetic());
    let wholes =
        text.split(|&code| !is_letter(code) && code != HYPHEN).filter(|whole| whole.len() >= kept - 1);
    let with_parts = wholes.flat_map(|whole| {
        whole.split(|&code| code == HYPHEN).chain(whole.contains(&HYPHEN).then_some(whole))
    });
    let mut word = Vec::new();
    for codes in with_parts.filter(|codes| codes.len() <= LONGEST_WORD) {
        let Some(length) = filling_length(codes.iter().copied(), kept) else { continue };
        word.clear();
        word.extend(codes.iter().map(|&code| (code as u8).to_ascii_lowercase()));
        if let Some(counts) = spellings.get_mut(&word[..length]) {
            *counts.entry(word.clone()).or_default() += 1;
        }
    }
}

/// Counts the spellings of the words that `spellings` has.
pub fn count(vm: &Vm, spellings: &mut Spellings) {
    let kept = kept_letters(vm.version());
    let dictionary = vm.dictionary();
    let entries = dictionary.entry(0)..dictionary.entry(dictionary.count);
    let mut text = Vec::new();
    // A story made to be slow could unpack to a thousand times its size.
    let mut words_left = 8 * vm.file.bytes.len();
    // What lies before a text can spoil its first word, and a name may have only one.
    for name in (1..=vm.memory.object_count()).filter_map(|object| vm.memory.name_address(object)) {
        text.clear();
        let mut unpacker = Unpacker::new(&vm.memory, &vm.characters, &mut text);
        let _ = unpacker.unpack_at_most(name, LONGEST_WORD);
        words_left = words_left.saturating_sub(unpacker.words_read());
        count_words(&text, kept, spellings);
        if words_left == 0 {
            return;
        }
    }
    for parity in [0, 1] {
        let mut at = parity;
        while at < vm.file.bytes.len() && words_left > 0 {
            text.clear();
            let mut unpacker = Unpacker::new(&vm.memory, &vm.characters, &mut text);
            let end = unpacker.unpack_at_most(at, LONGEST_RUN).unwrap_or(at + 2 * LONGEST_RUN);
            words_left = words_left.saturating_sub(unpacker.words_read());
            if !entries.contains(&at) {
                count_words(&text, kept, spellings);
            }
            at = end;
        }
    }
}

/// The commonest, and of those the shortest, unless it only adds an ending to another.
pub fn best(counts: &BTreeMap<Vec<u8>, u32>) -> Option<&[u8]> {
    let (commonest, _) =
        counts.iter().max_by_key(|(word, count)| (**count, std::cmp::Reverse(word.len())))?;
    let mut stems =
        ["s", "es", "d", "ed", "ing"].iter().filter_map(|ending| commonest.strip_suffix(ending.as_bytes()));
    stems.find(|stem| counts.contains_key(*stem)).or(Some(commonest))
}
