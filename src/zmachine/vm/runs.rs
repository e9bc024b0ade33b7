//! Quetzal's packing: bytes are XORed with an original, and a zero with a count stands for that many more.

/// Equal bytes are passed over so many at a time.
const BLOCK: usize = 16;

/// How many bytes are the same at the start of two slices.
fn common_start(one: &[u8], other: &[u8]) -> usize {
    let (blocks, _) = one.as_chunks::<BLOCK>();
    let (other_blocks, _) = other.as_chunks::<BLOCK>();
    let whole = BLOCK * blocks.iter().zip(other_blocks).take_while(|(block, other)| block == other).count();
    whole + one[whole..].iter().zip(&other[whole..]).take_while(|(byte, other)| byte == other).count()
}

/// The two have the same length.
pub fn pack(bytes: &[u8], original: &[u8]) -> Vec<u8> {
    const LONGEST_RUN: usize = 256;
    let mut packed = Vec::new();
    let mut at = 0;
    loop {
        let mut same = common_start(&bytes[at..], &original[at..]);
        at += same;
        if at == bytes.len() {
            return packed;
        }
        while same > 0 {
            let run = same.min(LONGEST_RUN);
            packed.extend([0, (run - 1) as u8]);
            same -= run;
        }
        packed.push(bytes[at] ^ original[at]);
        at += 1;
    }
}

/// `None` if it would change a byte past the original's end.
pub fn unpack(packed: &[u8], original: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = original.to_vec();
    let mut unread = packed.iter();
    let mut at = 0;
    while let Some(&change) = unread.next() {
        if change == 0 {
            at += usize::from(*unread.next()?);
        } else {
            *bytes.get_mut(at)? ^= change;
        }
        at += 1;
    }
    Some(bytes)
}
