//! The story's memory. Every address can be read, and gives zero past the story's end.
//!
//! The stack and the small numbers lie after it, where no address of the story's reaches.

use std::ops::Range;

use zerocopy::{FromBytes, FromZeros};

use super::fault::Fault;
use crate::flat::boxed;
use crate::zmachine::file::{LARGEST_STORY, StoryFile, header};

/// Addresses wrap, so that no read needs a check.
pub const ADDRESS_MASK: usize = LARGEST_STORY - 1;
/// The words from 0 to 255, for operands of one byte.
pub const SMALL_NUMBERS: usize = LARGEST_STORY + 0x100;
pub const STACK: usize = LARGEST_STORY + 0x1000;
/// In words.
pub const STACK_SIZE: usize = 1 << 15;
/// The same as [`ADDRESS_MASK`] for all of that, with room after it for the most that is read at once.
const WIDE_MASK: usize = 2 * LARGEST_STORY - 1;
const WIDEST: usize = 64;
pub const GLOBAL_COUNT: u8 = 240;

pub type Word = zerocopy::big_endian::U16;

#[derive(FromZeros)]
pub struct Memory {
    bytes: [u8; WIDE_MASK + WIDEST],
    dynamic_size: usize,
    pub version: u8,
    pub globals: usize,
    /// The table of properties' defaults, which the objects follow.
    pub objects: usize,
    /// What a packed address is shifted by, and what is then added to it.
    packing: u32,
    routines_offset: usize,
    strings_offset: usize,
}

impl Memory {
    pub fn new(file: &StoryFile) -> Box<Self> {
        const OFFSET_UNIT: usize = 8;
        let mut memory = boxed::<Self>();
        memory.bytes[..file.bytes.len()].copy_from_slice(&file.bytes);
        for number in 0..=u8::MAX {
            memory.bytes[SMALL_NUMBERS + 2 * usize::from(number) + 1] = number;
        }
        memory.dynamic_size = file.dynamic_size();
        memory.version = file.version;
        memory.globals = file.address(header::GLOBALS);
        memory.objects = file.address(header::OBJECTS);
        memory.packing = match file.version {
            ..=3 => 1,
            4..=7 => 2,
            8.. => 3,
        };
        if file.version == 7 {
            memory.routines_offset = OFFSET_UNIT * file.address(header::ROUTINES_OFFSET);
            memory.strings_offset = OFFSET_UNIT * file.address(header::STRINGS_OFFSET);
        }
        memory
    }

    #[inline(always)]
    pub fn byte(&self, at: usize) -> u8 {
        self.bytes[at & ADDRESS_MASK]
    }

    #[inline(always)]
    pub fn word(&self, at: usize) -> u16 {
        let at = at & ADDRESS_MASK;
        u16::from_be_bytes(*self.wide(at as u32))
    }

    /// Some bytes of the story, the stack or the small numbers.
    #[inline(always)]
    pub(super) fn wide<const N: usize>(&self, at: u32) -> &[u8; N] {
        self.bytes[at as usize & WIDE_MASK..].first_chunk().unwrap_or(&[0; N])
    }

    #[inline(always)]
    pub(super) fn wide_mut<const N: usize>(&mut self, at: u32) -> &mut [u8; N] {
        const { assert!(N <= WIDEST) };
        let (chunks, _) = self.bytes[at as usize & WIDE_MASK..][..N].as_chunks_mut();
        &mut chunks[0]
    }

    pub(super) fn stack(&self) -> &[Word] {
        <[Word]>::ref_from_bytes(&self.bytes[STACK..][..2 * STACK_SIZE]).unwrap_or_default()
    }

    pub(super) fn stack_mut(&mut self) -> &mut [Word] {
        <[Word]>::mut_from_bytes(&mut self.bytes[STACK..][..2 * STACK_SIZE]).unwrap_or_default()
    }

    /// The byte address that a word holds.
    #[inline(always)]
    pub fn address(&self, at: usize) -> usize {
        self.word(at).into()
    }

    #[inline(always)]
    pub fn is_dynamic(&self, at: usize) -> bool {
        at < self.dynamic_size
    }

    #[inline(always)]
    pub fn set_byte(&mut self, at: usize, value: u8) -> Result<(), Fault> {
        if !self.is_dynamic(at) {
            return Err(Fault::WriteOutsideMemory);
        }
        self.bytes[at & ADDRESS_MASK] = value;
        Ok(())
    }

    #[inline(always)]
    pub fn set_word(&mut self, at: usize, value: u16) -> Result<(), Fault> {
        if !self.is_dynamic(at + 1) {
            return Err(Fault::WriteOutsideMemory);
        }
        let at = at & ADDRESS_MASK;
        self.bytes[at..at + 2].copy_from_slice(&value.to_be_bytes());
        Ok(())
    }

    pub fn dynamic(&self) -> &[u8] {
        &self.bytes[..self.dynamic_size]
    }

    pub fn dynamic_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..self.dynamic_size]
    }

    /// Of a table that a story has named by a 16-bit address and length.
    pub fn table(&self, start: u16, length: u16) -> &[u8] {
        &self.bytes[start.into()..][..length.into()]
    }

    pub fn table_mut(&mut self, start: u16, length: u16) -> Result<&mut [u8], Fault> {
        let bytes = usize::from(start)..usize::from(start) + usize::from(length);
        self.dynamic_mut().get_mut(bytes).ok_or(Fault::WriteOutsideMemory)
    }

    /// Globals are counted from 0 here, and not as variables.
    #[inline(always)]
    pub fn global_address(&self, global: u8) -> usize {
        self.globals + 2 * usize::from(global)
    }

    pub fn global_bytes(&self) -> Range<usize> {
        self.globals..self.global_address(GLOBAL_COUNT)
    }

    #[inline(always)]
    pub fn global(&self, global: u8) -> u16 {
        self.word(self.global_address(global))
    }

    #[inline(always)]
    pub fn set_global(&mut self, global: u8, value: u16) -> Result<(), Fault> {
        self.set_word(self.global_address(global), value)
    }

    #[inline(always)]
    pub fn routine_address(&self, packed: u16) -> usize {
        (usize::from(packed) << self.packing) + self.routines_offset
    }

    pub fn packed_routine(&self, address: usize) -> u16 {
        (address.wrapping_sub(self.routines_offset) >> self.packing) as u16
    }

    pub fn string_address(&self, packed: u16) -> usize {
        (usize::from(packed) << self.packing) + self.strings_offset
    }
}
