//! A game's texts, messages and words.

use std::collections::BTreeMap;

use crate::charset::Charset;
use crate::sci::game::{Game, Kind, message};

fn decoded(text: &[u8]) -> String {
    let character = |&byte: &u8| if byte.is_ascii() { byte.into() } else { Charset::Western.decode(byte) };
    text.iter().map(character).collect()
}

impl Game {
    /// Those of a text resource, each after its number.
    pub fn texts(&self, number: u16) -> Vec<String> {
        let resource = self.resource(Kind::Text, number);
        let texts = resource.strip_suffix(&[0]).unwrap_or(resource).split(|&byte| byte == 0);
        texts.enumerate().map(|(place, text)| format!("{place}: {}", decoded(text))).collect()
    }

    /// Those of a message resource, each after its noun, verb, condition and place in its sequence.
    pub fn messages(&self, number: u16) -> Vec<String> {
        let line = |([noun, verb, condition, place], message): (message::Subject, message::Message)| {
            format!("{noun} {verb} {condition} {place}: {}", decoded(&message.text()))
        };
        message::all(self.resource(Kind::Message, number)).map(line).collect()
    }

    /// The words that the parser takes for one another, after their group's number.
    pub fn word_groups(&self) -> Vec<String> {
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for word in &self.vocabulary.words {
            groups.entry(word.meaning.group).or_default().push(decoded(&word.spelling));
        }
        groups.into_iter().map(|(group, words)| format!("{group}: {}", words.join(", "))).collect()
    }
}
