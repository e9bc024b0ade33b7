//! RetroArch's compressed save files: a header, then chunks that are each a length and a zlib stream.
//!
//! The header is the magic, the version, the size of a chunk (32 bits) and of the whole (64 bits), both
//! as they are once expanded.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::files::MAX_INPUT_SIZE;

const MAGIC: &[u8] = b"#RZIPv";
const VERSION: &[u8] = b"\x01#";
const CHUNK_SIZE: u32 = 128 * 1024;
const ZLIB_LEVEL: u8 = 6;

pub fn is_compressed(file: &[u8]) -> bool {
    file.starts_with(MAGIC)
}

/// Expands a file that [`is_compressed`].
pub fn expand(file: &[u8]) -> Result<Vec<u8>, &'static str> {
    let body = file[MAGIC.len()..].strip_prefix(VERSION).ok_or(
        "RetroArch compressed it in an unknown way. Turn off Settings > Saving > SaveRAM Compression, and save again",
    )?;
    expand_body(body).ok_or("it is a compressed save file of RetroArch's, and is damaged or cut short")
}

/// Expands what follows the version.
fn expand_body(mut unread: &[u8]) -> Option<Vec<u8>> {
    let _chunk_size = u32::from_le_bytes(take(&mut unread)?);
    let size = usize::try_from(u64::from_le_bytes(take(&mut unread)?)).ok()?;
    if size > MAX_INPUT_SIZE {
        return None;
    }
    let mut bytes = Vec::new();
    while bytes.len() < size {
        let length = u32::from_le_bytes(take(&mut unread)?) as usize;
        let stream = unread.split_off(..length)?;
        bytes.extend(decompress_to_vec_zlib_with_limit(stream, size - bytes.len()).ok()?);
    }
    Some(bytes)
}

fn take<const LENGTH: usize>(unread: &mut &[u8]) -> Option<[u8; LENGTH]> {
    unread.split_off(..LENGTH)?.try_into().ok()
}

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut file = [MAGIC, VERSION].concat();
    file.extend(CHUNK_SIZE.to_le_bytes());
    file.extend((bytes.len() as u64).to_le_bytes());
    for chunk in bytes.chunks(CHUNK_SIZE as usize) {
        let stream = compress_to_vec_zlib(chunk, ZLIB_LEVEL);
        file.extend((stream.len() as u32).to_le_bytes());
        file.extend(stream);
    }
    file
}
