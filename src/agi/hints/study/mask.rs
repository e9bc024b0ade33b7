//! Sets of variables, flags and items, laid out as [`Memory`] is, so that applying one is an `and`.

use std::mem::offset_of;
use std::ops::Range;

use zerocopy::IntoBytes;

use crate::agi::state::Memory;

pub const MEMORY_SIZE: usize = size_of::<Memory>();
pub const VAR_BYTES: Range<usize> = 0..offset_of!(Memory, flags);
pub const FLAG_BYTES: Range<usize> = VAR_BYTES.end..offset_of!(Memory, item_rooms);
pub const ITEM_BYTES: Range<usize> = FLAG_BYTES.end..MEMORY_SIZE;

pub type MemoryBytes = [u8; MEMORY_SIZE];

/// Something that logic can store.
#[derive(Clone, Copy, PartialEq)]
pub enum Datum {
    Var(u8),
    Flag(u8),
    Item(u8),
}

#[derive(Clone)]
pub struct Mask(pub MemoryBytes);

impl Datum {
    /// Its byte of memory, and its bits there.
    fn location(self) -> (usize, u8) {
        match self {
            Self::Var(var) => (var.into(), u8::MAX),
            Self::Flag(flag) => (FLAG_BYTES.start + usize::from(flag / 8), 0x80 >> (flag % 8)),
            Self::Item(item) => (ITEM_BYTES.start + usize::from(item), u8::MAX),
        }
    }
}

impl Mask {
    pub const EMPTY: Self = Self([0; MEMORY_SIZE]);

    pub fn has(&self, datum: Datum) -> bool {
        let (byte, bits) = datum.location();
        self.0[byte] & bits != 0
    }

    pub fn add(&mut self, datum: Datum) {
        let (byte, bits) = datum.location();
        self.0[byte] |= bits;
    }

    pub fn extend(&mut self, data: impl IntoIterator<Item = Datum>) {
        data.into_iter().for_each(|datum| self.add(datum));
    }

    pub fn keep_only(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own &= other);
    }

    pub fn include(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }

    pub fn exclude(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own &= !other);
    }

    /// The memory, with zeros for all that is not in the set.
    pub fn of(&self, memory: &Memory) -> MemoryBytes {
        let mut bytes = self.0;
        bytes.iter_mut().zip(memory.as_bytes()).for_each(|(bits, value)| *bits &= value);
        bytes
    }
}
