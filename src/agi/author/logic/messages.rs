//! A logic's message table.

use std::collections::BTreeMap;

use crate::agi::author::encoding::{WORD_SIZE, point_to_end};
use crate::agi::game::expand::{SIERRA_KEY, xor};

#[derive(Clone, Default)]
pub struct Messages {
    /// By number, from 1.
    texts: BTreeMap<u8, Vec<u8>>,
}

impl Messages {
    pub fn declare(&mut self, number: u8, text: &[u8]) -> Result<(), String> {
        // Saying the same again is allowed, so that a text can be included twice.
        if self.texts.get(&number).is_some_and(|earlier| earlier != text) {
            return Err(format!("message {number} is declared twice"));
        }
        self.texts.insert(number, text.into());
        Ok(())
    }

    /// The first message with this text; a new one takes the lowest free number.
    pub fn number_of(&mut self, text: &[u8]) -> Result<u8, String> {
        for (&number, known) in &self.texts {
            if known == text {
                return Ok(number);
            }
        }
        let free = (1..=u8::MAX).find(|number| !self.texts.contains_key(number));
        let number = free.ok_or("a logic has 255 messages at most")?;
        self.texts.insert(number, text.into());
        Ok(number)
    }

    /// The highest number, a table of offsets, and the encrypted texts. Offsets count from the table,
    /// in which the place of message 0 holds the end of the texts.
    pub fn encode(&self) -> Result<Vec<u8>, String> {
        const END_SLOT: usize = 0;
        let highest = self.texts.keys().last().copied().unwrap_or(0);
        let table_size = WORD_SIZE * (usize::from(highest) + 1);
        let mut bytes = vec![0; table_size];
        for (&number, text) in &self.texts {
            point_to_end(&mut bytes, WORD_SIZE * usize::from(number))?;
            bytes.extend(text);
            bytes.push(b'\0');
        }
        point_to_end(&mut bytes, END_SLOT)?;
        xor(&mut bytes[table_size..], SIERRA_KEY);
        bytes.insert(0, highest);
        Ok(bytes)
    }
}
