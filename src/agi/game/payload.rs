//! The bytes of a game's resources, by kind and number.

use super::damage::{Damage, Flaw};
use super::kind::Kind;

/// Resources of each kind are numbered by a byte.
pub const RESOURCES_PER_KIND: usize = 256;

/// A resource, expanded.
pub struct Payload {
    pub bytes: Box<[u8]>,
    /// A logic that was compressed holds its messages as plain text.
    pub was_compressed: bool,
    /// The name of the volume that it came from.
    pub volume: String,
}

/// A slot for every resource that a game could have.
pub struct Payloads {
    slots: [Vec<Option<Payload>>; Kind::ALL.len()],
}

impl Payloads {
    pub fn empty() -> Self {
        let empty_slots = |_| (0..RESOURCES_PER_KIND).map(|_| None).collect();
        Self { slots: Kind::ALL.map(empty_slots) }
    }

    pub fn get(&self, kind: Kind, number: u8) -> Option<&Payload> {
        self.slots[kind as usize][usize::from(number)].as_ref()
    }

    /// Those that there are of one kind, in order of number.
    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Payload> {
        self.slots[kind as usize].iter().flatten()
    }

    pub fn insert(&mut self, kind: Kind, number: u8, payload: Payload) {
        self.slots[kind as usize][usize::from(number)] = Some(payload);
    }

    /// Takes out a payload that cannot be decoded, and adds it to the list of damage.
    pub fn reject(&mut self, kind: Kind, number: u8, why: &'static str, damage: &mut Vec<Damage>) {
        if let Some(payload) = self.slots[kind as usize][usize::from(number)].take() {
            damage.push(Damage { kind, number, flaw: Flaw::BadRecord { volume: payload.volume, why } });
        }
    }
}
