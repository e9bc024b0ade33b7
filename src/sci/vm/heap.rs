//! The 64 KiB that scripts can address. What is allocated is noted outside them, where no script can harm it.

use std::ops::Range;

use zerocopy::little_endian::U64;

use crate::flat::{offsets, plain};
use crate::sci::game::bytes;

pub type Address = u16;

/// A smaller number in place of a string is that of a text resource.
pub const LOWEST_STRING: Address = 1000;
/// The kernel's own strings lie before the stack.
pub const SAVE_FOLDER: Address = 0x400;
pub const SPARE_WORD: Address = 0x480;
pub const STACK: Range<Address> = 0x500..0x2500;

const SIZE: usize = 0x1_0000;
/// Blocks start at multiples of this.
const GRAIN: usize = 8;
const GRAINS: usize = SIZE / GRAIN;
const FIRST_GRAIN: usize = STACK.end as usize / GRAIN;
const WORD_BITS: usize = u64::BITS as usize;

plain! {
    /// A bit for each grain.
    pub struct Grains {
        words: [U64; GRAINS / WORD_BITS],
    }

    pub struct Heap {
        /// With room for a word at the last address.
        pub bytes: [u8; SIZE + 2],
        used: Grains,
        /// The last grain of each block.
        ends: Grains,
    }
}

offsets! {
    Heap[67586] { bytes: 0, used: 65538, ends: 66562 }
}

impl Grains {
    fn get(&self, grain: usize) -> bool {
        self.words[grain / WORD_BITS].get() >> (grain % WORD_BITS) & 1 != 0
    }

    fn put(&mut self, grains: Range<usize>, is_set: bool) {
        for grain in grains {
            let word = &mut self.words[grain / WORD_BITS];
            let bit = 1 << (grain % WORD_BITS);
            word.set(if is_set { word.get() | bit } else { word.get() & !bit });
        }
    }

    /// The first from some grain on that is set or not, or the count of all.
    fn find(&self, from: usize, is_set: bool) -> usize {
        let flip = if is_set { 0 } else { u64::MAX };
        let mut allowed = u64::MAX << (from % WORD_BITS);
        for (place, word) in self.words.iter().enumerate().skip(from / WORD_BITS) {
            let found = (word.get() ^ flip) & allowed;
            if found != 0 {
                return place * WORD_BITS + found.trailing_zeros() as usize;
            }
            allowed = u64::MAX;
        }
        GRAINS
    }
}

impl Heap {
    #[inline(always)]
    pub fn word(&self, address: Address) -> u16 {
        let at = usize::from(address);
        u16::from_le_bytes([self.bytes[at], self.bytes[at + 1]])
    }

    #[inline(always)]
    pub fn set_word(&mut self, address: Address, value: u16) {
        let at = usize::from(address);
        self.bytes[at..at + 2].copy_from_slice(&value.to_le_bytes());
    }

    /// The word at some place in an array of them.
    #[inline(always)]
    pub fn element(&self, array: Address, place: u16) -> u16 {
        self.word(array.wrapping_add(place.wrapping_mul(2)))
    }

    #[inline(always)]
    pub fn set_element(&mut self, array: Address, place: u16, value: u16) {
        self.set_word(array.wrapping_add(place.wrapping_mul(2)), value);
    }

    pub fn set_elements(&mut self, array: Address, values: impl IntoIterator<Item = u16>) {
        for (place, value) in (0..=u16::MAX).zip(values) {
            self.set_element(array, place, value);
        }
    }

    /// Up to the end of the heap.
    pub fn read(&self, address: Address, length: usize) -> &[u8] {
        bytes::part(&self.bytes[..SIZE], address.into(), length)
    }

    pub fn write(&mut self, address: Address, source: &[u8]) {
        let place = &mut self.bytes[address.into()..SIZE];
        let length = source.len().min(place.len());
        place[..length].copy_from_slice(&source[..length]);
    }

    /// That at address 0 is empty.
    pub fn string(&self, address: Address) -> &[u8] {
        /// No script has a buffer for more.
        const LONGEST: usize = 4096;
        if address == 0 { &[] } else { bytes::string(self.read(address, LONGEST), 0) }
    }

    /// The result is the address of the zero that ends it.
    pub fn set_string(&mut self, address: Address, text: &[u8]) -> Address {
        let end = address.wrapping_add(text.len() as u16);
        self.write(address, text);
        self.write(end, &[0]);
        end
    }

    /// In grains.
    fn holes(&self) -> impl Iterator<Item = Range<usize>> {
        let hole_from = |from: usize| {
            let start = self.used.find(from, false);
            (start < GRAINS).then(|| start..self.used.find(start, true))
        };
        std::iter::successors(hole_from(FIRST_GRAIN), move |before| hole_from(before.end))
    }

    /// The first block that fits. It holds what it held.
    pub fn allocate(&mut self, size: usize) -> Option<Address> {
        let count = size.div_ceil(GRAIN).max(1);
        let start = self.holes().find(|hole| hole.len() >= count)?.start;
        let end = start + count;
        self.used.put(start..end, true);
        self.ends.put(end - 1..end, true);
        Some((start * GRAIN) as Address)
    }

    /// An address at which no block starts is ignored.
    pub fn free(&mut self, address: Address) {
        let start = usize::from(address) / GRAIN;
        let is_possible = usize::from(address) % GRAIN == 0 && start >= FIRST_GRAIN;
        if is_possible && self.used.get(start) && (self.ends.get(start - 1) || !self.used.get(start - 1)) {
            let end = (self.ends.find(start, true) + 1).min(GRAINS);
            self.used.put(start..end, false);
            self.ends.put(end - 1..end, false);
        }
    }

    /// The size of each free stretch.
    pub fn free_sizes(&self) -> impl Iterator<Item = usize> {
        self.holes().map(|hole| hole.len() * GRAIN)
    }

    /// Zeroes the stack and all that is not allocated, so that it compresses to nothing.
    pub fn wipe_free_memory(&mut self) {
        for hole in self.holes().collect::<Vec<_>>() {
            self.bytes[hole.start * GRAIN..hole.end * GRAIN].fill(0);
        }
        self.bytes[STACK.start.into()..STACK.end.into()].fill(0);
    }
}
