//! The two compressions of version 3 volumes, and the cipher that hides text.

use super::picture::command;

/// The key that Sierra's tools XOR text with.
pub const SIERRA_KEY: &[u8] = b"Avis Durgan";
/// The key of the Russian AGDS tools.
const AGDS_KEY: &[u8] = b"Alex Simkin";
/// The key that leaves text as it is.
pub const NO_KEY: &[u8] = b"\0";
/// Every key. Of two that fit a game equally well, the earlier is taken.
pub const KEYS: [&[u8]; 3] = [SIERRA_KEY, AGDS_KEY, NO_KEY];

/// Hides or reveals.
pub fn xor(bytes: &mut [u8], key: &[u8]) {
    for chunk in bytes.chunks_mut(key.len()) {
        for (byte, key_byte) in chunk.iter_mut().zip(key) {
            *byte ^= key_byte;
        }
    }
}

/// Takes codes of any width from bytes, low bit first.
struct CodeReader<'a> {
    bytes: std::slice::Iter<'a, u8>,
    /// What has been taken from `bytes` and not yet given out.
    bits: usize,
    bit_count: u32,
}

impl CodeReader<'_> {
    fn read(&mut self, width: u32) -> Option<usize> {
        while self.bit_count < width {
            self.bits |= usize::from(*self.bytes.next()?) << self.bit_count;
            self.bit_count += u8::BITS;
        }
        let code = self.bits & ((1 << width) - 1);
        self.bits >>= width;
        self.bit_count -= width;
        Some(code)
    }
}

/// Expands LZW with codes of 9 to 11 bits, low bit first, to exactly `length` bytes.
pub fn lzw(stored: &[u8], length: usize) -> Option<Vec<u8>> {
    const RESET: usize = 0x100;
    const END: usize = 0x101;
    const FIRST_ENTRY: usize = 0x102;

    let mut codes = CodeReader { bytes: stored.iter(), bits: 0, bit_count: 0 };
    let mut out = Vec::with_capacity(length);
    // Each code's output starts here. Entry n is code n's output and the byte that follows it.
    let mut starts: Vec<usize> = Vec::new();
    while out.len() < length {
        let next_entry = FIRST_ENTRY + starts.len().saturating_sub(1);
        let width = match next_entry {
            ..0x200 => 9,
            0x200..0x400 => 10,
            _ => 11,
        };
        let code = codes.read(width)?;
        match code {
            ..RESET => {
                starts.push(out.len());
                out.push(code as u8);
            }
            RESET => starts.clear(),
            END => return None,
            FIRST_ENTRY.. => {
                starts.push(out.len());
                let entry = code - FIRST_ENTRY;
                let first = *starts.get(entry)?;
                let last = *starts.get(entry + 1)?;
                // In two steps, because the newest entry's last byte is the first that is copied here.
                out.extend_from_within(first..last);
                out.push(out[last]);
            }
        }
    }
    out.truncate(length);
    Some(out)
}

/// Expands a picture in which the operands of the two colour commands take half a byte.
pub fn picture(stored: &[u8]) -> Vec<u8> {
    let mut nibbles = stored.iter().flat_map(|byte| [byte >> 4, byte & 0x0F]);
    let mut out = Vec::with_capacity(stored.len() + stored.len() / 8);
    while let Some(high) = nibbles.next() {
        let Some(low) = nibbles.next() else { break };
        let byte = (high << 4) | low;
        out.push(byte);
        match byte {
            command::VISUAL_ON | command::PRIORITY_ON => {
                let Some(operand) = nibbles.next() else { break };
                out.push(operand);
            }
            command::END => break,
            _ => {}
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    fn nine_bit_codes(codes: &[u32]) -> Vec<u8> {
        let bits: Vec<_> =
            codes.iter().flat_map(|code| (0..9).map(move |bit| (code >> bit & 1) as u8)).collect();
        bits.chunks(8).map(|byte| byte.iter().rev().fold(0, |sum, bit| sum << 1 | bit)).collect()
    }

    #[test]
    fn lzw_expands_an_entry_that_is_still_being_defined() {
        let stored = nine_bit_codes(&[0x100, 97, 98, 0x102, 0x104, 0x101]);
        assert_eq!(lzw(&stored, 7).unwrap(), b"abababa");
    }

    #[test]
    fn lzw_refuses_unknown_codes_and_short_streams() {
        assert_eq!(lzw(&nine_bit_codes(&[0x100, 97, 0x150]), 5), None);
        assert_eq!(lzw(&nine_bit_codes(&[0x100, 97, 0x101]), 5), None);
    }

    #[test]
    fn packed_colours_take_half_a_byte() {
        assert_eq!(picture(&[0xF0, 0xAF, 0x2B, 0xFF]), [0xF0, 0x0A, 0xF2, 0x0B, 0xFF]);
    }
}
