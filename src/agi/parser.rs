//! From a typed line to word groups, and the tests on them.

use crate::agi::game::bytecode::word_groups;
use crate::agi::game::opcodes::{ANY_WORD, REST_OF_LINE};
use crate::agi::game::words::{FoundWord, IGNORED_GROUP};
use crate::agi::game::{Game, until_nul};
use crate::agi::state::{Memory, ParsedWord, SENTENCE_SIZE, Sentence, flag, var};
use crate::flat::List;

const SEPARATORS: &[u8] = b" ,.?!();:[]{}";
const DROPPED: &[u8] = b"'`-\"";
const IGNORED_IN_COMPARISONS: &[u8] = b" \t.,;:'!-";

/// Parses a line for the game's `said` tests.
pub fn parse(game: &Game, exact: bool, line: &[u8], sentence: &mut Sentence, memory: &mut Memory) {
    if let Some(position) = split(game, exact, line, sentence) {
        memory[var::UNKNOWN_WORD] = position;
    }
    if !sentence.words.is_empty() {
        memory.flags.set(flag::LINE_ENTERED);
    }
}

/// Splits a line into the dictionary's words. The result is the position, from 1, of an unknown
/// word; that word is the sentence's last, with group 0.
pub fn split(game: &Game, exact: bool, line: &[u8], sentence: &mut Sentence) -> Option<u8> {
    sentence.text = without_punctuation(line);
    sentence.words.clear();
    let mut lower_case = sentence.text;
    for byte in lower_case.iter_mut() {
        *byte = game.charset.lower_case(*byte);
    }

    let mut start = 0;
    while start < lower_case.len() {
        let rest = &lower_case[start..];
        let Some(FoundWord { group, length }) = look_up(game, exact, rest) else {
            let length = rest.iter().position(|&byte| byte == b' ').unwrap_or(rest.len());
            let had_room = sentence.words.push(word(IGNORED_GROUP, start, length));
            return had_room.then_some(sentence.words.len() as u8);
        };
        if group != IGNORED_GROUP {
            let had_room = sentence.words.push(word(group, start, length));
            if !had_room {
                break;
            }
        }
        start += length + 1;
    }
    None
}

fn word(group: u16, start: usize, length: usize) -> ParsedWord {
    ParsedWord { group: group.into(), start: start as u8, length: length as u8 }
}

/// The words of a line, with one space between each two.
fn without_punctuation(line: &[u8]) -> List<u8, SENTENCE_SIZE> {
    let mut text = List::new();
    for &byte in until_nul(line) {
        if DROPPED.contains(&byte) {
            continue;
        }
        if !SEPARATORS.contains(&byte) {
            text.push(byte);
        } else if text.last().is_some_and(|&last| last != b' ') {
            text.push(b' ');
        }
    }
    if text.last() == Some(&b' ') {
        text.pop();
    }
    text
}

/// The dictionary's word at the start of some text.
fn look_up(game: &Game, exact: bool, text: &[u8]) -> Option<FoundWord> {
    let dictionary = &game.dictionary;
    if dictionary.is_extended()
        && let Some(found) = dictionary.longest(text)
    {
        return Some(found);
    }
    let mut latin = List::<u8, SENTENCE_SIZE>::new();
    latin.extend(text.iter().map(|&byte| game.charset.latin(byte)));
    let found = dictionary.search(&latin);
    if found.is_some() || exact {
        return found;
    }
    dictionary.longest(&latin)
}

/// Whether the words fit a `said` test's operands. Early interpreters have no [`REST_OF_LINE`].
pub fn fits(words: &[ParsedWord], pattern: &[u8], knows_rest_of_line: bool) -> bool {
    let mut words = words.iter();
    for group in word_groups(pattern) {
        if group == REST_OF_LINE && knows_rest_of_line {
            return true;
        }
        let Some(word) = words.next() else { return false };
        if group != ANY_WORD && word.group != group {
            return false;
        }
    }
    words.next().is_none()
}

/// `compare.strings`.
pub fn same_text(text: &[u8], other: &[u8]) -> bool {
    compared_letters(text).eq(compared_letters(other))
}

fn compared_letters(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().filter(|byte| !IGNORED_IN_COMPARISONS.contains(byte)).map(u8::to_ascii_lowercase)
}
