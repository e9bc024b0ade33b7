//! The frontend's save RAM: what any number of games keep between runs, each thing in a record of its own.
//!
//! A record starts on a page and carries its kind, its game's hash and its own checksum. There is no
//! directory, so damage costs only the record that it touches. Records of kinds and versions that this
//! build does not know are kept as they are.

use std::mem::offset_of;
use std::ops::Range;

use zerocopy::{FromBytes, IntoBytes};

use crate::flat::{U16, U32, offsets, plain};

/// The same for every game, since games can share one `.srm`.
pub const SIZE: usize = 256 * 1024;
const PAGE: usize = 256;
const RAM_MAGIC: [u8; 4] = *b"AGIR";
/// Of the pages and of the records' headers. Each kind of record has a version of its own.
const RAM_VERSION: u32 = 1;

/// The start of the first page: the magic, the version, and a checksum of the records' checksums.
pub type RamStamp = [u8; 12];

plain! {
    pub struct RecordHeader {
        magic: [u8; 4],
        /// Of the rest of the header, and of the body.
        pub checksum: U32,
        version: u8,
        /// From 1.
        pub slot: u8,
        length: U16,
        pub game: U32,
        /// Higher for a game's later records.
        pub sequence: U32,
    }
}

offsets! {
    RecordHeader[20] { magic: 0, checksum: 4, version: 8, slot: 9, length: 10, game: 12, sequence: 16 }
}

/// What a record holds.
#[derive(Clone, Copy)]
pub struct RecordKind {
    /// Four capitals or digits.
    pub magic: [u8; 4],
    /// The one that this build writes. It reads every earlier one too.
    pub version: u8,
}

/// Names one record, as a path does a file.
#[derive(Clone, Copy)]
pub struct RecordName {
    pub kind: RecordKind,
    pub game: u32,
    pub slot: u8,
}

pub struct Record<'a> {
    pub header: &'a RecordHeader,
    pub body: &'a [u8],
    pages: Range<usize>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the save RAM is full")]
pub struct Full;

#[derive(Debug, thiserror::Error)]
#[error("it holds no readable save of this core: it is damaged, or not its save RAM")]
pub struct NotSaveRam;

impl Record<'_> {
    /// Whether it is of a kind, in a version that this build reads.
    pub fn is_readable(&self, kind: RecordKind) -> bool {
        self.header.magic == kind.magic && (1..=kind.version).contains(&self.header.version)
    }

    /// Whether it is of a kind, in a version that only another build reads.
    pub fn is_newer(&self, kind: RecordKind) -> bool {
        self.header.magic == kind.magic && !self.is_readable(kind)
    }

    pub fn name(&self) -> RecordName {
        let RecordHeader { magic, version, slot, game, .. } = *self.header;
        RecordName { kind: RecordKind { magic, version }, game: game.get(), slot }
    }

    /// The bytes that it takes, in whole pages.
    pub fn size(&self) -> usize {
        self.pages.len()
    }

    /// Where its body lies in the save RAM.
    pub fn body_range(&self) -> Range<usize> {
        let start = self.pages.start + size_of::<RecordHeader>();
        start..start + self.body.len()
    }

    fn has_name(&self, name: RecordName) -> bool {
        self.is_readable(name.kind) && self.header.game == name.game && self.header.slot == name.slot
    }
}

fn checksum(header: &RecordHeader, body: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&header.as_bytes()[offset_of!(RecordHeader, version)..]);
    hasher.update(body);
    hasher.finalize()
}

/// The bytes that a record takes, in whole pages.
pub fn footprint(body: &[u8]) -> usize {
    (size_of::<RecordHeader>() + body.len()).next_multiple_of(PAGE)
}

pub fn stamp(ram: &[u8]) -> RamStamp {
    ram.first_chunk().copied().unwrap_or_default()
}

/// The record that starts at an offset, if it is sound.
fn record_at(ram: &[u8], start: usize) -> Option<Record<'_>> {
    let (header, rest) = RecordHeader::ref_from_prefix(&ram[start..]).ok()?;
    let has_magic = header.magic.iter().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    let body = rest.get(..header.length.into())?;
    let is_sound = has_magic && header.checksum == checksum(header, body);
    is_sound.then(|| Record { header, body, pages: start..start + footprint(body) })
}

/// The first sound record at or after a page.
fn record_from(ram: &[u8], start: usize) -> Option<Record<'_>> {
    (start..ram.len()).step_by(PAGE).find_map(|page| record_at(ram, page))
}

/// Every sound record, of any game, kind and version.
pub fn records(ram: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::successors(record_from(ram, PAGE), |last| record_from(ram, last.pages.end))
}

/// The save RAM in a file's bytes. No bytes make an empty one.
pub fn of_file(mut bytes: Vec<u8>) -> Result<Vec<u8>, NotSaveRam> {
    bytes.resize(bytes.len().max(SIZE), 0);
    let is_blank = bytes.iter().all(|&byte| byte == 0);
    if is_blank || records(&bytes).next().is_some() { Ok(bytes) } else { Err(NotSaveRam) }
}

/// Free space is zeros, so any other byte must be the stamp's or a sound record's.
pub fn is_damaged(ram: &[u8]) -> bool {
    let count_nonzero = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte != 0).count();
    let in_record = |record: Record| count_nonzero(record.header.as_bytes()) + count_nonzero(record.body);
    count_nonzero(&ram[size_of::<RamStamp>()..]) > records(ram).map(in_record).sum()
}

pub fn find(ram: &[u8], name: RecordName) -> Option<Record<'_>> {
    records(ram).find(|record| record.has_name(name))
}

/// The bytes that a record could take: those that are free, and its own.
pub fn room_for(ram: &[u8], name: RecordName) -> usize {
    let others = records(ram).filter(|record| !record.has_name(name));
    let kept: usize = others.map(|record| record.size()).sum();
    ram.len().saturating_sub(PAGE + kept)
}

/// Adds a record after the others, or replaces one in its place, so that writing the old one again
/// gives the old bytes. When there is no room, nothing changes.
pub fn write(ram: &mut [u8], name: RecordName, sequence: u32, body: &[u8]) -> Result<(), Full> {
    let length = u16::try_from(body.len()).map_err(|_| Full)?;
    if footprint(body) > room_for(ram, name) {
        return Err(Full);
    }
    let mut header = RecordHeader {
        magic: name.kind.magic,
        checksum: U32::ZERO,
        version: name.kind.version,
        slot: name.slot,
        length: length.into(),
        game: name.game.into(),
        sequence: sequence.into(),
    };
    header.checksum.set(checksum(&header, body));

    let later = close_up_without(ram, name);
    let pages = later.start..later.start + footprint(body);
    ram.copy_within(later, pages.end);
    let (head, rest) = ram[pages].split_at_mut(size_of::<RecordHeader>());
    let (filled, padding) = rest.split_at_mut(body.len());
    head.copy_from_slice(header.as_bytes());
    filled.copy_from_slice(body);
    padding.fill(0);
    write_stamp(ram);
    Ok(())
}

/// As [`write()`], but it leaves the save RAM alone if that holds this record already.
pub fn update(ram: &mut [u8], name: RecordName, sequence: u32, body: &[u8]) -> Result<(), Full> {
    let is_there = find(ram, name).is_some_and(|old| old.header.sequence == sequence && old.body == body);
    if is_there { Ok(()) } else { write(ram, name, sequence, body) }
}

pub fn remove(ram: &mut [u8], name: RecordName) {
    close_up_without(ram, name);
    write_stamp(ram);
}

/// Moves every other sound record to the start, and clears what is left. The result is where those lie
/// that came after the dropped one.
fn close_up_without(ram: &mut [u8], dropped: RecordName) -> Range<usize> {
    let mut next = PAGE;
    let mut end = PAGE;
    let mut gap = None;
    while let Some(record) = record_from(ram, next) {
        let is_kept = !record.has_name(dropped);
        let pages = record.pages;
        next = pages.end;
        if is_kept {
            ram.copy_within(pages.clone(), end);
            end += pages.len();
        } else {
            gap = Some(end);
        }
    }
    ram[end..].fill(0);
    gap.unwrap_or(end)..end
}

/// Save RAM with no records is all zeros.
fn write_stamp(ram: &mut [u8]) {
    ram[..PAGE].fill(0);
    if records(ram).next().is_none() {
        return;
    }
    let mut digest = crc32fast::Hasher::new();
    for record in records(ram) {
        digest.update(record.header.checksum.as_bytes());
    }
    let stamp = [RAM_MAGIC, RAM_VERSION.to_le_bytes(), digest.finalize().to_le_bytes()];
    ram[..size_of::<RamStamp>()].copy_from_slice(stamp.as_flattened());
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: u32 = 1984;

    fn name(magic: &[u8; 4], version: u8, slot: u8) -> RecordName {
        RecordName { kind: RecordKind { magic: *magic, version }, game: GAME, slot }
    }

    fn bodies<'a>(records: impl Iterator<Item = Record<'a>>) -> Vec<&'a [u8]> {
        records.map(|record| record.body).collect()
    }

    #[test]
    fn a_build_reads_every_version_up_to_its_own_and_keeps_the_later_ones() {
        let mut ram = vec![0; SIZE];
        for version in 1..=3 {
            write(&mut ram, name(b"SAVE", version, version), 1, &[version]).unwrap();
        }
        let second = name(b"SAVE", 2, 1).kind;
        assert_eq!(bodies(records(&ram).filter(|record| record.is_readable(second))), [[1], [2]]);
        assert_eq!(bodies(records(&ram).filter(|record| record.is_newer(second))), [[3]]);

        for slot in 1..=3 {
            write(&mut ram, name(b"SAVE", 2, slot), 2, &[10 + slot]).unwrap();
        }
        assert_eq!(bodies(records(&ram)), [[11], [12], [3], [13]]);
    }

    #[test]
    fn a_record_of_an_unknown_kind_is_not_read_and_outlasts_every_write() {
        let mut ram = vec![0; SIZE];
        let save = name(b"SAVE", 1, 1);
        write(&mut ram, save, 1, b"first").unwrap();
        write(&mut ram, name(b"MAP1", 1, 1), 1, &[7; 700]).unwrap();
        write(&mut ram, save, 2, b"second").unwrap();
        assert_eq!(find(&ram, save).unwrap().body, b"second");
        remove(&mut ram, save);
        assert_eq!(bodies(records(&ram)), [[7; 700]]);
    }

    #[test]
    fn writing_a_records_old_body_again_gives_the_old_bytes() {
        let mut ram = vec![0; SIZE];
        for slot in 1..=3 {
            write(&mut ram, name(b"SAVE", 1, slot), 1, &[slot; 300]).unwrap();
        }
        let before = ram.clone();
        write(&mut ram, name(b"SAVE", 1, 2), 2, &[9; 900]).unwrap();
        write(&mut ram, name(b"SAVE", 1, 2), 1, &[2; 300]).unwrap();
        assert!(ram == before);
    }
}
