//! Little-endian numbers in a resource. Past its end all is zero, so that no reader can fail.

#[inline]
pub fn byte(bytes: &[u8], at: usize) -> u8 {
    bytes.get(at).copied().unwrap_or(0)
}

#[inline]
pub fn word(bytes: &[u8], at: usize) -> u16 {
    tail(bytes, at).first_chunk().map_or(0, |&pair| u16::from_le_bytes(pair))
}

/// A word that is an offset or a count.
#[inline]
pub fn size(bytes: &[u8], at: usize) -> usize {
    word(bytes, at).into()
}

/// An offset of three bytes.
pub fn triple(bytes: &[u8], at: usize) -> usize {
    size(bytes, at) | usize::from(byte(bytes, at + 2)) << 16
}

/// An offset of four bytes. No file is long enough to need the top bits, and sums must fit 32.
pub fn long(bytes: &[u8], at: usize) -> usize {
    const LARGEST: usize = 1 << 30;
    (size(bytes, at) | size(bytes, at + 2) << 16).min(LARGEST)
}

#[inline]
pub fn tail(bytes: &[u8], at: usize) -> &[u8] {
    bytes.get(at..).unwrap_or_default()
}

/// As much of a range as there is.
pub fn part(bytes: &[u8], at: usize, length: usize) -> &[u8] {
    let rest = tail(bytes, at);
    &rest[..length.min(rest.len())]
}

/// Up to the first zero.
pub fn string(bytes: &[u8], at: usize) -> &[u8] {
    tail(bytes, at).split(|&byte| byte == 0).next().unwrap_or_default()
}

/// So many words, or as many as there are.
pub fn words(bytes: &[u8], at: usize, count: usize) -> impl Iterator<Item = u16> + Clone {
    let (pairs, _) = part(bytes, at, 2 * count).as_chunks();
    pairs.iter().map(|&pair| u16::from_le_bytes(pair))
}

/// The words that follow their own count.
pub fn counted_words(bytes: &[u8], at: usize) -> impl Iterator<Item = u16> + Clone {
    words(bytes, at + 2, size(bytes, at))
}
