//! Edits to save RAM that holds a saved game between two records of another kind.
//!
//! The input is edits, and its first bytes also give those records their magic, version and length.

use std::ops::Range;

use super::{ENTER, F5, F7, PLAYED, TOUR, patch, play, press, start};

/// The first page is the stamp, and each record starts on another.
const PAGE: usize = 256;
const SAVE_MAGIC: [u8; 4] = *b"AGSV";
const MAGIC_CHARACTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// A record's header. The checksum is of all that follows it.
const RECORD_HEADER_SIZE: usize = 20;
const MAGIC: Range<usize> = 0..4;
const CHECKSUM: Range<usize> = 4..8;
const VERSION: usize = 8;
const LENGTH: Range<usize> = 10..12;

/// A sound record with a save's game, slot and sequence number, but with another magic.
fn foreign_record(save: &[u8], data: &[u8]) -> Vec<u8> {
    let mut bytes = data.iter().copied().cycle();
    let mut next_byte = || bytes.next().unwrap_or_default();
    let mut magic = [(); 4].map(|()| MAGIC_CHARACTERS[usize::from(next_byte()) % MAGIC_CHARACTERS.len()]);
    if magic == SAVE_MAGIC {
        magic.reverse();
    }
    let version = next_byte();
    // Up to three pages.
    let length = 2 * u16::from(next_byte());

    let mut record = save[..RECORD_HEADER_SIZE].to_vec();
    record.extend((0..length).map(|_| next_byte()));
    record[MAGIC].copy_from_slice(&magic);
    record[VERSION] = version;
    record[LENGTH].copy_from_slice(&length.to_le_bytes());
    let checksum = crc32fast::hash(&record[CHECKSUM.end..]);
    record[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
    record
}

fn copies_of(record: &[u8], ram: &[u8]) -> usize {
    (PAGE..ram.len()).step_by(PAGE).filter(|&page| ram[page..].starts_with(record)).count()
}

/// The player restores from the RAM, and then saves to it. That must work, and must keep every record of
/// the other kind that the edits have spared.
pub fn save_ram(data: &[u8]) {
    let (stamp, records) = PLAYED.save_ram.split_at(PAGE);
    let save_length = u16::from_le_bytes(records[LENGTH].try_into().unwrap());
    let save = &records[..RECORD_HEADER_SIZE + usize::from(save_length)];
    let foreign = foreign_record(save, data);

    let mut machine = start(TOUR.clone(), 0).unwrap();
    let ram = machine.save_ram();
    let mut used = 0;
    for part in [stamp, &foreign, save, &foreign] {
        ram[used..][..part.len()].copy_from_slice(part);
        used += part.len().next_multiple_of(PAGE);
    }
    // A few free pages are hit as well, and the last one.
    patch(&mut ram[..used + 4 * PAGE], data);
    let last_page = ram.len() - PAGE;
    for (byte, &given) in ram[last_page..].iter_mut().zip(data) {
        *byte = given;
    }
    let spared = copies_of(&foreign, ram);

    press(&mut machine, &[0, F7, ENTER, F5, ENTER, ENTER, 0]);
    play(&mut machine, &[]);
    let ram = machine.save_ram();
    assert!(ram.windows(7).any(|text| text == b"Room 1,"), "damage kept a game from being saved");
    assert!(copies_of(&foreign, ram) >= spared, "saving lost a record of another kind");
}
