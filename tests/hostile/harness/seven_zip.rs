//! Edits to a 7z, with the checksums of its header mended so that they reach what lies behind those.

use super::patch;

/// The tour, packed by 7-Zip with its header packed too, and with it plain.
const ARCHIVES: [&[u8]; 2] =
    [include_bytes!("../../loading/7z/solid.7z"), include_bytes!("../../loading/7z/plain-header.7z")];

/// A 7z starts with its signature, the checksum of what follows, and its header's offset, size and checksum.
const START_CRC_AT: usize = 8;
const HEADER_OFFSET_AT: usize = 12;
const HEADER_CRC_AT: usize = 28;
const START_SIZE: usize = 32;

/// The choice says which archive, and whether the edits are aimed at its header.
pub fn edited(choice: u8, edits: &[u8]) -> Vec<u8> {
    let mut archive = ARCHIVES[usize::from(choice % 2)].to_vec();
    let header_at = START_SIZE + super::number_at(&archive, HEADER_OFFSET_AT);
    let from = if choice & 2 == 0 { header_at } else { 0 };
    patch(&mut archive[from..], edits);
    let header_crc = crc32fast::hash(&archive[header_at..]);
    archive[HEADER_CRC_AT..START_SIZE].copy_from_slice(&header_crc.to_le_bytes());
    let start_crc = crc32fast::hash(&archive[HEADER_OFFSET_AT..START_SIZE]);
    archive[START_CRC_AT..HEADER_OFFSET_AT].copy_from_slice(&start_crc.to_le_bytes());
    archive
}
