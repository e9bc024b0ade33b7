//! Edits to save RAM that holds a saved game between two records of another kind.
//!
//! The input is edits, and its first bytes also give those records their magic, version and length. The
//! same edits make sound records of each known kind, as another release of the game might have left.

use std::ops::Range;

use agi_libretro::Machine;
use agi_libretro::inspect::SaveRam;

use super::{ENTER, ESCAPE, F5, F7, PLAYED, TOUR, patch, play, press, start};

const DOWN: u16 = 274;
/// The first page is the stamp, and each record starts on another.
const PAGE: usize = 256;
const KNOWN_MAGICS: [[u8; 4]; 6] = [*b"AGSV", *b"AGAU", *b"AGID", *b"AGNT", *b"AGJS", *b"AGMP"];
const MAGIC_CHARACTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// A record's header. The checksum is of all that follows it.
const RECORD_HEADER_SIZE: usize = 20;
const MAGIC: Range<usize> = 0..4;
const CHECKSUM: Range<usize> = 4..8;
const VERSION: usize = 8;
const LENGTH: Range<usize> = 10..12;
const GAME: usize = 12;

fn sealed(mut record: Vec<u8>) -> Vec<u8> {
    let checksum = crc32fast::hash(&record[CHECKSUM.end..]);
    record[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
    record
}

/// Records of the known kinds that the input's first byte chooses. Each is an edited save of another hash.
fn records_of_another_release(save: &[u8], data: &[u8]) -> Vec<Vec<u8>> {
    let choice = data.first().copied().unwrap_or_default();
    let mut edited = save.to_vec();
    edited[GAME] ^= 1;
    patch(&mut edited[RECORD_HEADER_SIZE..], data);
    let chosen = (0..).zip(KNOWN_MAGICS).filter(|(bit, _)| choice >> bit & 1 == 1);
    chosen.map(|(_, magic)| sealed([&magic, &edited[MAGIC.end..]].concat())).collect()
}

/// A sound record with a save's game, slot and sequence number, but with another magic.
fn foreign_record(save: &[u8], data: &[u8]) -> Vec<u8> {
    let mut bytes = data.iter().copied().cycle();
    let mut next_byte = || bytes.next().unwrap_or_default();
    let mut magic = [(); 4].map(|()| MAGIC_CHARACTERS[usize::from(next_byte()) % MAGIC_CHARACTERS.len()]);
    if KNOWN_MAGICS.contains(&magic) {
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
    sealed(record)
}

fn copies_of(record: &[u8], ram: &[u8]) -> usize {
    (PAGE..ram.len()).step_by(PAGE).filter(|&page| ram[page..].starts_with(record)).count()
}

fn saves(machine: &mut Machine) -> usize {
    SaveRam::new(machine.save_ram().to_vec()).map_or(0, |ram| ram.saves().len())
}

/// The player saves to the RAM, and then restores another save. Saving must work, and must keep every
/// record of the other kind that the edits have spared.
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
    used += 4 * PAGE;
    patch(&mut ram[..used], data);
    for record in records_of_another_release(save, data) {
        ram[used..][..record.len()].copy_from_slice(&record);
        used += record.len().next_multiple_of(PAGE);
    }
    let last_page = ram.len() - PAGE;
    for (byte, &given) in ram[last_page..].iter_mut().zip(data) {
        *byte = given;
    }
    let spared = copies_of(&foreign, ram);
    let saves_before = saves(&mut machine);

    press(&mut machine, &[0, F7, ESCAPE, F5, ENTER, ENTER, 0]);
    assert!(saves(&mut machine) > saves_before, "damage kept a game from being saved");
    press(&mut machine, &[F7, DOWN, ENTER, ENTER, 0]);
    play(&mut machine, &[]);
    let ram = machine.save_ram();
    assert!(copies_of(&foreign, ram) >= spared, "saving lost a record of another kind");
}
