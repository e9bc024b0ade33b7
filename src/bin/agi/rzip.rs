//! RetroArch's compressed save files: a header, then chunks that are each a length and a zlib stream.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::files::MAX_INPUT_MIB;

const MAGIC: &[u8] = b"#RZIPv";
const VERSION: &[u8] = b"\x01#";
const CHUNK: u32 = 128 * 1024;

pub fn is_compressed(file: &[u8]) -> bool {
    file.starts_with(MAGIC)
}

pub fn expand(file: &[u8]) -> Result<Vec<u8>, &'static str> {
    let body = file[MAGIC.len()..].strip_prefix(VERSION).ok_or(
        "RetroArch compressed it in an unknown way. Turn off Settings > Saving > SaveRAM Compression, and save again",
    )?;
    chunks(body).ok_or("it is a compressed save file of RetroArch's, and is damaged or cut short")
}

fn chunks(body: &[u8]) -> Option<Vec<u8>> {
    let (size, mut rest) = body.get(size_of_val(&CHUNK)..)?.split_first_chunk()?;
    let size = usize::try_from(u64::from_le_bytes(*size)).ok().filter(|&size| size <= MAX_INPUT_MIB << 20)?;
    let mut bytes = Vec::new();
    while bytes.len() < size {
        let (length, after) = rest.split_first_chunk()?;
        let stream;
        (stream, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        bytes.extend(decompress_to_vec_zlib_with_limit(stream, size - bytes.len()).ok()?);
    }
    Some(bytes)
}

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut file = [MAGIC, VERSION, &CHUNK.to_le_bytes(), &(bytes.len() as u64).to_le_bytes()].concat();
    for stream in bytes.chunks(CHUNK as usize).map(|chunk| compress_to_vec_zlib(chunk, 6)) {
        file.extend((stream.len() as u32).to_le_bytes());
        file.extend(stream);
    }
    file
}
