//! A logic's message table.

use std::collections::BTreeMap;

use crate::agi::author::{encrypt, word};

#[derive(Default)]
pub struct Messages(BTreeMap<u8, Vec<u8>>);

impl Messages {
    pub fn declare(&mut self, number: u8, text: Vec<u8>) -> Result<(), String> {
        match self.0.insert(number, text) {
            Some(_) => Err(format!("message {number} is declared twice")),
            None => Ok(()),
        }
    }

    /// The first message with this text; a new one takes the lowest free number.
    pub fn number_of(&mut self, text: &[u8]) -> Result<u8, String> {
        if let Some((&number, _)) = self.0.iter().find(|message| message.1 == text) {
            return Ok(number);
        }
        let free = (1..=255).find(|number| !self.0.contains_key(number));
        let number = free.ok_or("a logic has 255 messages at most")?;
        self.0.insert(number, text.into());
        Ok(number)
    }

    pub fn encode(&self) -> Result<Vec<u8>, String> {
        let count = self.0.keys().last().copied().unwrap_or(0);
        let table_size = 2 * (usize::from(count) + 1);
        let mut table = vec![0; table_size];
        let mut texts = Vec::new();
        for (&number, text) in &self.0 {
            table[2 * usize::from(number)..][..2].copy_from_slice(&word(table_size + texts.len())?);
            texts.extend(text);
            texts.push(0);
        }
        table[..2].copy_from_slice(&word(table_size + texts.len())?);
        encrypt(&mut texts);
        Ok([&[count], &table[..], &texts].concat())
    }
}
