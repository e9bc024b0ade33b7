//! Telling things apart by a 64-bit hash, of which a search never makes enough for two to be the same.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher, Hash, Hasher};

pub type Digest = u64;

/// A number for each digest. One type serves every table, to keep the core small.
#[derive(Clone, Default)]
pub struct Table(HashMap<Digest, u32, BuildHasherDefault<DefaultHasher>>);

pub fn digest(value: impl Hash) -> Digest {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Table {
    #[inline(never)]
    pub fn get(&self, key: Digest) -> Option<u32> {
        self.0.get(&key).copied()
    }

    #[inline(never)]
    pub fn set(&mut self, key: Digest, number: u32) -> Option<u32> {
        self.0.insert(key, number)
    }

    pub fn has(&self, key: Digest) -> bool {
        self.get(key).is_some()
    }

    /// False if it was there already.
    pub fn add(&mut self, key: Digest) -> bool {
        self.set(key, 0).is_none()
    }
}
