//! The story's memory. Every address can be read, and gives zero past the story's end.

use std::ops::Range;

use zerocopy::FromZeros;

use super::fault::Fault;
use crate::flat::boxed;
use crate::zmachine::file::{LARGEST_STORY, StoryFile, header};

/// Addresses wrap, so that no read needs a check.
const ADDRESS_MASK: usize = LARGEST_STORY - 1;
pub const GLOBAL_COUNT: u8 = 240;

#[derive(FromZeros)]
pub struct Memory {
    /// With one more, for the second half of a word at the last address.
    bytes: [u8; LARGEST_STORY + 1],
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
        u16::from_be_bytes([self.bytes[at], self.bytes[at + 1]])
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
