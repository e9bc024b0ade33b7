//! The numbers and strings that AGI's files are made of.

use byteorder::{ByteOrder, LittleEndian};

/// The bytes in a 16-bit number.
pub const WORD_SIZE: usize = 2;

/// The little-endian 16-bit number at an offset.
pub fn word_at(bytes: &[u8], at: usize) -> Option<usize> {
    let word = bytes.get(at..at + WORD_SIZE)?;
    Some(LittleEndian::read_u16(word).into())
}

/// The bytes before the first NUL, or all of them.
pub fn until_nul(bytes: &[u8]) -> &[u8] {
    let end = bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len());
    &bytes[..end]
}
