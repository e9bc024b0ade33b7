//! What the binary formats share: 16-bit offsets.

pub const WORD_SIZE: usize = 2;

/// An offset or length as the formats store it, with its low byte first.
pub fn word(value: usize) -> Result<[u8; WORD_SIZE], String> {
    match u16::try_from(value) {
        Ok(value) => Ok(value.to_le_bytes()),
        Err(_) => Err("is larger than 65,535 bytes".into()),
    }
}

/// Fills in the word at `slot` with the offset of whatever is added to `bytes` next.
pub fn point_to_end(bytes: &mut [u8], slot: usize) -> Result<(), String> {
    let end = word(bytes.len())?;
    bytes[slot..slot + WORD_SIZE].copy_from_slice(&end);
    Ok(())
}
