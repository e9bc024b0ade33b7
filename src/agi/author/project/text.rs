//! A source's text, however it was saved.

use crate::agi::author::error::Error;
use crate::agi::author::source::{self, Passage};
use crate::agi::game::Game;
use crate::charset::Charset;

/// DOS editors end a file with it.
const END_OF_FILE: char = '\x1A';

pub struct Text {
    /// What errors call it.
    pub name: String,
    /// Its lines end in `\n`.
    pub text: String,
    /// Whether it was saved in a code page, and not in Unicode.
    is_dos: bool,
}

impl Text {
    pub fn of_unicode(name: String, text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Self { name, text: text.trim_end_matches(END_OF_FILE).into(), is_dos: false }
    }

    /// Whatever its code page, a letter compiles to the byte that it has in the file.
    pub fn of_dos(name: String, bytes: &[u8]) -> Self {
        let decode = |&byte: &u8| if byte.is_ascii() { byte.into() } else { Charset::Western.decode(byte) };
        let text: String = bytes.iter().map(decode).collect();
        Self { is_dos: true, ..Self::of_unicode(name, &text) }
    }

    /// The first place where the built game may not show the letters that the author saw.
    pub fn doubtful_letters(&self, game: &Game) -> Option<Error> {
        // A game's own font may have any letters. Bytes that read as Russian were meant to.
        if game.font.is_some() || (self.is_dos && game.charset == Charset::Cyrillic) {
            return None;
        }
        let shown = |letter| source::dos_byte(letter).map_or(letter, |byte| game.charset.decode(byte));
        let is_doubtful = |letter: char| !letter.is_ascii() && (self.is_dos || shown(letter) != letter);
        let mut lines = source::lines(&self.text);
        let Passage { line, text } = lines.find(|line| without_comment(line.text).contains(is_doubtful))?;
        let word = text.split([' ', '"']).find(|word| word.contains(is_doubtful))?;
        let as_shown: String = word.chars().map(shown).collect();
        let code_page = game.charset.code_page();
        let cause = if self.is_dos {
            format!(
                "this is not UTF-8, so it is read in code page {code_page}, as in `{as_shown}`. Save it as UTF-8 to be sure"
            )
        } else {
            format!("`{word}` will show as `{as_shown}`: most of the game's text is in code page {code_page}")
        };
        Some(Error::at(&self.name, line, cause))
    }
}

/// A game's source with its letters in place of their escapes, if it is Russian and so has little else.
pub fn with_russian_letters(game: &Game, source: String) -> String {
    if game.charset != Charset::Cyrillic {
        return source;
    }
    let mut readable = String::new();
    let mut rest = source.as_str();
    while let Some((before, escape)) = rest.split_once('\\') {
        readable += before;
        let byte = escape.strip_prefix('x').and_then(|digits| u8::from_str_radix(digits.get(..2)?, 16).ok());
        let letter = byte.map(|byte| game.charset.decode(byte)).filter(|letter| letter.is_alphabetic());
        let mut chars = escape.chars();
        match letter {
            Some(letter) => {
                readable.push(letter);
                rest = &escape["xNN".len()..];
            }
            None => {
                readable.push('\\');
                readable.extend(chars.next());
                rest = chars.as_str();
            }
        }
    }
    readable + rest
}

/// A line up to where a comment of a logic's other two kinds seems to start.
fn without_comment(line: &str) -> &str {
    match line.find(['"', '[', '*']) {
        Some(mark) if !line[mark..].starts_with('"') => &line[..mark],
        _ => line,
    }
}
