//! `Said` specs, such as `look<under/bed,cot`, and whether a sentence matches one.

use super::sentence::{PhraseId, Role, Sentence, VERB_PHRASE};
use super::words::{ANY_WORD, NO_WORD};
use crate::sci::game::vocabulary::Group;

const OR: u8 = 0xF0;
const SLASH: u8 = 0xF2;
const OPEN: u8 = 0xF3;
const CLOSE: u8 = 0xF4;
const OPEN_OPTION: u8 = 0xF5;
const CLOSE_OPTION: u8 = 0xF6;
const MODIFIED_BY: u8 = 0xF8;
const KEEPS_EVENT: u8 = 0xF9;
const END: u8 = 0xFF;
/// In bytes. It also bounds how deep brackets go.
pub const LONGEST: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    Word(Group),
    Nested(Pattern),
}

/// What one phrase must be.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern {
    /// If there are none, any words will do.
    pub choices: Vec<Choice>,
    /// Its words may be absent, but must match if they are there.
    pub is_optional: bool,
    pub modifiers: Vec<Pattern>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spec {
    /// For the verb, the object and the second object.
    pub parts: [Pattern; 3],
    /// A match leaves the event for further specs.
    pub keeps_event: bool,
}

/// Of the spec that some bytes start with, and its last byte.
pub fn length(bytes: &[u8]) -> Option<usize> {
    let mut at = 0;
    while *bytes.get(at).filter(|_| at < LONGEST)? != END {
        at += if bytes[at] < OR { 2 } else { 1 };
    }
    Some(at + 1)
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn takes(&mut self, tokens: &[u8]) -> bool {
        self.0.strip_prefix(tokens).map(|rest| self.0 = rest).is_some()
    }

    fn choices(&mut self) -> Pattern {
        let mut pattern = Pattern::default();
        loop {
            match *self.0 {
                [high @ ..OR, low, ref rest @ ..] => {
                    pattern.choices.push(Choice::Word(u16::from_be_bytes([high, low])));
                    self.0 = rest;
                }
                [OPEN_OPTION, SLASH | MODIFIED_BY, ..] => {}
                [bracket @ (OPEN | OPEN_OPTION), ref rest @ ..] => {
                    self.0 = rest;
                    pattern.is_optional |= bracket == OPEN_OPTION && pattern.choices.is_empty();
                    let mut inner = self.pattern();
                    if bracket == OPEN_OPTION {
                        inner.excuse_modifiers();
                    }
                    pattern.choices.push(Choice::Nested(inner));
                    self.takes(&[if bracket == OPEN { CLOSE } else { CLOSE_OPTION }]);
                }
                _ => {}
            }
            if !self.takes(&[OR]) {
                return pattern;
            }
        }
    }

    fn pattern(&mut self) -> Pattern {
        let mut pattern = self.choices();
        loop {
            if self.takes(&[MODIFIED_BY]) {
                pattern.modifiers.push(self.modifier());
            } else if self.takes(&[OPEN_OPTION, MODIFIED_BY]) {
                pattern.modifiers.push(Pattern { is_optional: true, ..self.modifier() });
                self.takes(&[CLOSE_OPTION]);
            } else {
                return pattern;
            }
        }
    }

    fn modifier(&mut self) -> Pattern {
        self.choices()
    }
}

impl Spec {
    /// `None` if the bytes are no spec.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader(&bytes[..length(bytes)?]);
        let mut spec = Self::default();
        let [verb, objects @ ..] = &mut spec.parts;
        *verb = reader.pattern();
        for object in objects {
            let is_optional = reader.takes(&[OPEN_OPTION, SLASH]);
            if is_optional || reader.takes(&[SLASH]) {
                *object = reader.pattern();
                object.is_optional = is_optional;
                if is_optional {
                    object.excuse_modifiers();
                }
                reader.takes(&[CLOSE_OPTION]);
            }
        }
        reader.takes(&[CLOSE_OPTION]);
        spec.keeps_event = reader.takes(&[KEEPS_EVENT]);
        reader.takes(&[END]).then_some(spec)
    }

    pub fn matches(&self, sentence: &Sentence) -> bool {
        let [verb, object, second_object] = &self.parts;
        if sentence.is_wildcard {
            return verb.choices == [Choice::Word(ANY_WORD)] && object.is_empty() && second_object.is_empty();
        }
        verb.matches(sentence, VERB_PHRASE)
            && object.matches_one_of(sentence, VERB_PHRASE, Role::Object)
            && second_object.matches_one_of(sentence, VERB_PHRASE, Role::SecondObject)
    }
}

impl Pattern {
    fn excuse_modifiers(&mut self) {
        self.modifiers.iter_mut().for_each(|modifier| modifier.is_optional = true);
    }

    /// What a spec does not mention is ignored.
    pub fn is_empty(&self) -> bool {
        self.choices.is_empty() && self.modifiers.is_empty()
    }

    fn matches_one_of(&self, sentence: &Sentence, parent: PhraseId, role: Role) -> bool {
        let mut phrases = sentence.phrases(parent, role).peekable();
        if phrases.peek().is_none() {
            return self.is_optional || self.is_empty();
        }
        phrases.any(|phrase| self.matches(sentence, phrase))
    }

    fn matches(&self, sentence: &Sentence, phrase: PhraseId) -> bool {
        let is_met = |choice: &Choice| match *choice {
            Choice::Word(NO_WORD) => false,
            Choice::Word(wanted) => sentence.words(phrase).any(|word| wanted == word || wanted == ANY_WORD),
            Choice::Nested(ref pattern) => pattern.matches(sentence, phrase),
        };
        let is_excused =
            self.choices.is_empty() || (self.is_optional && sentence.words(phrase).next().is_none());
        (is_excused || self.choices.iter().any(is_met))
            && self.modifiers.iter().all(|modifier| modifier.matches_one_of(sentence, phrase, Role::Modifier))
    }
}
