//! The LZW compression of version 3 volumes.

use std::collections::HashMap;

const RESET: usize = 0x100;
const END: usize = 0x101;
const FIRST_ENTRY: usize = 0x102;
/// The table starts again before a code would need a twelfth bit.
const LAST_ENTRY: usize = 0x7FE;

/// Packs codes into bytes, low bit first, each as wide as the expander will expect.
#[derive(Default)]
struct CodeWriter {
    bytes: Vec<u8>,
    /// What has not filled a byte yet.
    bits: usize,
    bit_count: u32,
    codes_since_reset: usize,
}

impl CodeWriter {
    fn write(&mut self, code: usize) {
        // The expander learns each entry one code after the compressor does.
        let next_entry = FIRST_ENTRY + self.codes_since_reset.saturating_sub(1);
        self.bits |= code << self.bit_count;
        self.bit_count += next_entry.ilog2() + 1;
        while self.bit_count >= u8::BITS {
            self.bytes.push(self.bits as u8);
            self.bits >>= u8::BITS;
            self.bit_count -= u8::BITS;
        }
        self.codes_since_reset = if code == RESET { 0 } else { self.codes_since_reset + 1 };
    }

    fn finish(mut self) -> Vec<u8> {
        self.write(END);
        self.bytes.push(self.bits as u8);
        self.bytes
    }
}

pub fn lzw(bytes: &[u8]) -> Vec<u8> {
    let mut writer = CodeWriter::default();
    writer.write(RESET);
    let Some((&first, rest)) = bytes.split_first() else { return writer.finish() };
    // The entry for each code and a byte after it.
    let mut entries = HashMap::new();
    let mut code = usize::from(first);
    for &byte in rest {
        if let Some(&longer) = entries.get(&(code, byte)) {
            code = longer;
            continue;
        }
        writer.write(code);
        let entry = FIRST_ENTRY + entries.len();
        entries.insert((code, byte), entry);
        if entry == LAST_ENTRY {
            writer.write(RESET);
            entries.clear();
        }
        code = byte.into();
    }
    writer.write(code);
    writer.finish()
}

#[cfg(test)]
mod tests {
    use crate::agi::game::expand;

    #[test]
    fn what_is_compressed_expands_again_across_every_width_and_reset() {
        let varied: Vec<_> = (0..40_000u32).map(|index| (index * index / 7 % 61) as u8).collect();
        for bytes in [&varied[..0], &varied[..1], &varied[..700], &varied, &[9; 5000]] {
            assert_eq!(expand::lzw(&super::lzw(bytes), bytes.len()).unwrap(), bytes);
        }
    }
}
