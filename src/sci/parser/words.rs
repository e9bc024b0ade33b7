//! From a typed line to the meanings of its words.

use crate::sci::game::vocabulary::{Classes, Group, Meaning, Vocabulary};

/// Of a number that is not in the vocabulary.
pub const NUMBER: Group = 0xFFD;
/// In a spec it matches no word, so that `[/!*]` asks for no object.
pub const NO_WORD: Group = 0xFFE;
/// In a spec it matches any word.
pub const ANY_WORD: Group = 0xFFF;

/// Runs of letters and digits, in small letters. A `!` ends the line.
pub fn split(line: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let line = line.split(|&character| character == b'!').next().unwrap_or_default();
    let words = line.split(|character| character.is_ascii() && !character.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).map(<[u8]>::to_ascii_lowercase)
}

fn inflected(vocabulary: &Vocabulary, word: &[u8]) -> Option<Meaning> {
    vocabulary.suffixes.iter().find_map(|suffix| {
        let root = [word.strip_suffix(&suffix.ending[..])?, &suffix.root_ending].concat();
        let meaning =
            vocabulary.look_up(&root).filter(|meaning| meaning.classes.intersects(suffix.root_classes))?;
        Some(Meaning { classes: suffix.classes, ..meaning })
    })
}

/// `None` for a word that the game does not know.
pub fn meaning(vocabulary: &Vocabulary, word: &[u8]) -> Option<Meaning> {
    let number =
        || word.iter().all(u8::is_ascii_digit).then_some(Meaning { group: NUMBER, classes: Classes::NOUN });
    vocabulary.look_up(word).or_else(|| inflected(vocabulary, word)).or_else(number)
}
