//! From a typed line to word groups, and the tests on them.

use crate::agi::game::bytecode::word_groups;
use crate::agi::game::opcodes::{ANY_WORD, REST_OF_LINE};
use crate::agi::game::{Game, until_nul};
use crate::agi::state::{Memory, ParsedWord, Sentence, flag, var};
use crate::flat::List;

const SEPARATORS: &[u8] = b" ,.?!();:[]{}";
const DROPPED: &[u8] = b"'`-\"";
const IGNORED_IN_COMPARISONS: &[u8] = b" \t.,;:'!-";

/// Splits a line into the dictionary's words. The result is the position, from 1, of an unknown
/// word; that word is the sentence's last, with group 0.
pub fn split(game: &Game, exact: bool, line: &[u8], sentence: &mut Sentence) -> Option<u8> {
    let Sentence { text, words } = sentence;
    words.clear();
    text.clear();
    for &byte in until_nul(line).iter().filter(|byte| !DROPPED.contains(byte)) {
        if !SEPARATORS.contains(&byte) {
            text.push(byte);
        } else if text.last().is_some_and(|&last| last != b' ') {
            text.push(b' ');
        }
    }
    if text.last() == Some(&b' ') {
        text.pop();
    }
    let mut lower = *text;
    lower.iter_mut().for_each(|byte| *byte = game.charset.lower_case(*byte));

    let mut at = 0;
    while at < lower.len() {
        let rest = &lower[at..];
        let found = look_up(game, exact, rest);
        let first_word = || rest.iter().position(|&byte| byte == b' ').unwrap_or(rest.len());
        let (group, length) = found.unwrap_or_else(|| (0, first_word()));
        if group != 0 || found.is_none() {
            if !words.push(ParsedWord { group: group.into(), start: at as u8, length: length as u8 }) {
                break;
            }
            if found.is_none() {
                return Some(words.len() as u8);
            }
        }
        at += length + 1;
    }
    None
}

fn look_up(game: &Game, exact: bool, text: &[u8]) -> Option<(u16, usize)> {
    let dictionary = &game.dictionary;
    if dictionary.is_extended()
        && let Some(found) = dictionary.longest(text)
    {
        return Some(found);
    }
    let mut latin = List::<u8, 44>::new();
    latin.extend(text.iter().map(|&byte| game.charset.latin(byte)));
    dictionary.search(&latin).or_else(|| dictionary.longest(&latin).filter(|_| !exact))
}

/// Parses a line for the game's `said` tests.
pub fn parse(game: &Game, exact: bool, line: &[u8], sentence: &mut Sentence, memory: &mut Memory) {
    if let Some(position) = split(game, exact, line, sentence) {
        memory[var::UNKNOWN_WORD] = position;
    }
    if !sentence.words.is_empty() {
        memory.flags.set(flag::LINE_ENTERED);
    }
}

/// Whether the words fit a `said` test's operands.
pub fn fits(words: &[ParsedWord], pattern: &[u8], rest_of_line: bool) -> bool {
    let mut words = words.iter();
    for group in word_groups(pattern) {
        if group == REST_OF_LINE && rest_of_line {
            return true;
        }
        if !words.next().is_some_and(|word| group == ANY_WORD || word.group == group) {
            return false;
        }
    }
    words.next().is_none()
}

/// `compare.strings`.
pub fn same_text(a: &[u8], b: &[u8]) -> bool {
    fn letters(text: &[u8]) -> impl Iterator<Item = u8> {
        text.iter().filter(|byte| !IGNORED_IN_COMPARISONS.contains(byte)).map(u8::to_ascii_lowercase)
    }
    letters(a).eq(letters(b))
}
