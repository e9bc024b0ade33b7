//! How a project's logics are stored. All the messages of a game must be encrypted with one key, or be
//! plain in a compressed record, and a ready logic does not say which it is.

use crate::agi::author::container::{Container, Record};
use crate::agi::game::expand::{NO_KEY, SIERRA_KEY};
use crate::agi::game::logic::{Logic, find_key};
use crate::agi::game::payload::Payload;

pub struct LogicStorage {
    key: &'static [u8],
    can_compress: bool,
}

impl LogicStorage {
    /// Takes the key that the ready logics have.
    pub fn suiting<'a>(ready: impl Iterator<Item = &'a [u8]>, container: Container) -> Self {
        let encrypted: Vec<_> = ready.filter(|bytes| !is_plain(bytes)).map(payload).collect();
        Self { key: find_key(encrypted.iter()), can_compress: !matches!(container, Container::V2) }
    }

    /// The record of what a source compiled to, unless the ready logic says the same.
    pub fn of_source(&self, compiled: &[u8], ready: Option<&[u8]>) -> Result<Record, String> {
        let logic = of_compiled(compiled)?;
        match ready {
            Some(ready) if self.decode(ready).is_ok_and(|ready| are_alike(&ready, &logic)) => {
                self.of_ready(ready)
            }
            _ => Record::plain(logic.encrypted(self.key)),
        }
    }

    pub fn of_ready(&self, ready: &[u8]) -> Result<Record, String> {
        let logic = self.decode(ready).map_err(|why| format!("is no logic: {why}"))?;
        if self.can_compress
            && is_plain(ready)
            && let Ok(record) = Record::compressed(ready)
        {
            return Ok(record);
        }
        Record::plain(logic.encrypted(self.key))
    }

    fn decode(&self, ready: &[u8]) -> Result<Logic, &'static str> {
        Logic::new(&payload(ready), if is_plain(ready) { NO_KEY } else { self.key })
    }
}

/// Reads back what the compiler wrote.
pub fn of_compiled(compiled: &[u8]) -> Result<Logic, &'static str> {
    Logic::new(&payload(compiled), SIERRA_KEY)
}

pub fn are_alike(logic: &Logic, other: &Logic) -> bool {
    logic.code() == other.code() && logic.messages().eq(other.messages())
}

fn is_plain(ready: &[u8]) -> bool {
    find_key([&payload(ready)].into_iter()) == NO_KEY
}

fn payload(bytes: &[u8]) -> Payload {
    Payload { bytes: bytes.into(), was_compressed: false, volume: String::new() }
}
