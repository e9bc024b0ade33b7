//! The two compressions of version 3 volumes, and the cipher that hides text.

/// The key that Sierra's tools XOR text with.
pub const SIERRA_KEY: &[u8] = b"Avis Durgan";
/// Sierra's key, the key of the Russian AGDS tools, and none.
pub const KEYS: [&[u8]; 3] = [SIERRA_KEY, b"Alex Simkin", b"\0"];

/// Hides or reveals.
pub fn xor(bytes: &mut [u8], key: &[u8]) {
    for chunk in bytes.chunks_mut(key.len()) {
        chunk.iter_mut().zip(key).for_each(|(byte, key)| *byte ^= key);
    }
}

/// Expands LZW with codes of 9 to 11 bits, low bit first, to exactly `length` bytes.
pub fn lzw(stored: &[u8], length: usize) -> Option<Vec<u8>> {
    const RESET: usize = 0x100;
    const END: usize = 0x101;
    const FIRST_ENTRY: usize = 0x102;

    let mut out = Vec::with_capacity(length);
    // Each code's output starts here. Entry n is code n's output and the byte that follows it.
    let mut starts: Vec<usize> = Vec::new();
    let mut bytes = stored.iter();
    let (mut bits, mut held) = (0, 0);
    while out.len() < length {
        let width = match FIRST_ENTRY + starts.len().saturating_sub(1) {
            ..0x200 => 9,
            0x200..0x400 => 10,
            _ => 11,
        };
        while held < width {
            bits |= usize::from(*bytes.next()?) << held;
            held += 8;
        }
        let code = bits & ((1 << width) - 1);
        bits >>= width;
        held -= width;
        match code {
            RESET => starts.clear(),
            END => return None,
            ..RESET => {
                starts.push(out.len());
                out.push(code as u8);
            }
            _ => {
                starts.push(out.len());
                let entry = code - FIRST_ENTRY;
                let (from, last) = (*starts.get(entry)?, *starts.get(entry + 1)?);
                out.extend_from_within(from..last);
                out.push(out[last]);
            }
        }
    }
    out.truncate(length);
    Some(out)
}

/// Expands a picture in which the operands of the two colour commands take half a byte.
pub fn picture(stored: &[u8]) -> Vec<u8> {
    let mut nibbles = stored.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    let mut out = Vec::with_capacity(stored.len() + stored.len() / 8);
    while let (Some(high), Some(low)) = (nibbles.next(), nibbles.next()) {
        let byte = high << 4 | low;
        out.push(byte);
        match byte {
            0xF0 | 0xF2 => out.extend(nibbles.next()),
            0xFF => break,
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
