//! SCI1.1's messages: texts that are found by what was done to what.

use super::bytes::{self, byte, size, word};

/// A message's noun, verb, condition, and place in its sequence.
pub type Subject = [u8; 4];

pub struct Message<'a> {
    pub talker: u8,
    /// The first of the messages that stand in for this one.
    pub reference: Option<Subject>,
    /// The resource, from its text on.
    rest: &'a [u8],
}

/// Each with its subject.
pub fn all(resource: &[u8]) -> impl Iterator<Item = (Subject, Message<'_>)> {
    const THOUSANDTHS: u16 = 1000;
    const OLDEST_SIZE: usize = 4;
    let (header_size, record_size) = match word(resource, 0) / THOUSANDTHS {
        ..=2 => (6, OLDEST_SIZE),
        3 => (8, 10),
        _ => (10, 11),
    };
    let records = bytes::tail(resource, header_size).chunks_exact(record_size);
    records.take(size(resource, header_size - 2)).map(move |record| {
        // The oldest has neither conditions nor sequences.
        if record_size == OLDEST_SIZE {
            let rest = bytes::tail(resource, size(record, 2));
            return ([record[0], record[1], 0, 1], Message { talker: 1, reference: None, rest });
        }
        let reference = [byte(record, 7), byte(record, 8), byte(record, 9), 1];
        let message = Message {
            talker: byte(record, 4),
            reference: (reference[..3] != [0; 3]).then_some(reference),
            rest: bytes::tail(resource, size(record, 5)),
        };
        (std::array::from_fn(|place| record[place]), message)
    })
}

pub fn find(resource: &[u8], wanted: Subject) -> Option<Message<'_>> {
    all(resource).find(|&(subject, _)| subject == wanted).map(|(_, message)| message)
}

/// What follows a direction to the actor, such as "(SIGHS) ", if a text starts with one.
fn after_direction(text: &[u8]) -> Option<&[u8]> {
    let inside = text.strip_prefix(b"(")?;
    let end = inside
        .iter()
        .position(|&letter| letter == b')' || letter.is_ascii_lowercase() || letter.is_ascii_digit())?;
    inside[end..].strip_prefix(b")").map(<[u8]>::trim_ascii_start)
}

impl Message<'_> {
    /// Without directions, and with the characters that backslashes stand for.
    pub fn text(&self) -> Vec<u8> {
        const LONGEST: usize = 4096;
        let digit = |letter: u8| char::from(letter).to_digit(16).filter(|_| !letter.is_ascii_lowercase());
        let mut text = Vec::new();
        let mut rest = bytes::string(bytes::part(self.rest, 0, LONGEST), 0);
        loop {
            if let Some(after) = after_direction(rest) {
                rest = after;
                continue;
            }
            let (character, length) = match *rest {
                [] => return text,
                [b'\\', escaped, ..] => match digit(escaped).zip(digit(byte(rest, 2))) {
                    Some((high, low)) => ((high << 4 | low) as u8, 3),
                    None => (escaped, 2),
                },
                [plain, ..] => (plain, 1),
            };
            text.push(character);
            rest = &rest[length..];
        }
    }
}
