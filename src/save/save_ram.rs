//! The frontend's save RAM: saved games of any number of AGI games, each in a record of its own.
//!
//! A record starts on a page and carries its game's hash and its own checksum. There is no
//! directory, so damage costs only the record that it touches.

use std::ops::Range;

use zerocopy::{FromBytes, IntoBytes};

use crate::state::{U16, U32, plain};

/// The same for every game, since games can share one `.srm`.
pub const SIZE: usize = 256 * 1024;
pub const FORMAT_VERSION: u8 = 1;
const PAGE: usize = 256;
const RAM_MAGIC: [u8; 4] = *b"AGIR";
const RECORD_MAGIC: [u8; 4] = *b"AGSV";
/// The first page starts with the magic, the version as a u32, and a checksum of the records' checksums.
pub type Stamp = [u8; 12];

plain! {
    pub struct Header {
        magic: [u8; 4],
        /// Of the rest of the header, and of the save.
        checksum: U32,
        pub version: u8,
        /// From 1.
        pub slot: u8,
        length: U16,
        pub game: U32,
        /// Higher for a game's later saves.
        pub sequence: U32,
    }
}

pub struct Record<'a> {
    pub header: &'a Header,
    pub save: &'a [u8],
    pages: Range<usize>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the save RAM is full")]
pub struct Full;

fn checksum(header: &Header, save: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&header.as_bytes()[8..]);
    hasher.update(save);
    hasher.finalize()
}

fn footprint(save: &[u8]) -> usize {
    (size_of::<Header>() + save.len()).next_multiple_of(PAGE)
}

pub fn stamp(ram: &[u8]) -> Stamp {
    ram.first_chunk().copied().unwrap_or_default()
}

/// The first sound record at or after a page.
fn record_from(ram: &[u8], start: usize) -> Option<Record<'_>> {
    (start..ram.len()).step_by(PAGE).find_map(|at| {
        let (header, rest) =
            Header::ref_from_prefix(&ram[at..]).ok().filter(|(it, _)| it.magic == RECORD_MAGIC)?;
        let save =
            rest.get(..header.length.into()).filter(|save| header.checksum == checksum(header, save))?;
        Some(Record { header, save, pages: at..at + footprint(save) })
    })
}

/// Every sound record, of any game and any format version.
pub fn records(ram: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::successors(record_from(ram, PAGE), |last| record_from(ram, last.pages.end))
}

impl Record<'_> {
    /// Whether this build can read it, and it is the game's.
    pub fn belongs_to(&self, game: u32) -> bool {
        self.header.version == FORMAT_VERSION && self.header.game == game
    }
}

/// Replaces one slot of one game; an empty save removes it. When there is no room, nothing changes.
pub fn write(ram: &mut [u8], game: u32, slot: u8, sequence: u32, save: &[u8]) -> Result<(), Full> {
    let replaced = |record: &Record| record.belongs_to(game) && record.header.slot == slot;
    let kept: usize = records(ram).filter(|record| !replaced(record)).map(|record| record.pages.len()).sum();
    let length = u16::try_from(save.len()).map_err(|_| Full)?;
    if !save.is_empty() && PAGE + kept + footprint(save) > ram.len() {
        return Err(Full);
    }

    let (mut next, mut end) = (PAGE, PAGE);
    while let Some(record) = record_from(ram, next) {
        let (pages, keep) = (record.pages.clone(), !replaced(&record));
        next = pages.end;
        if keep {
            ram.copy_within(pages.clone(), end);
            end += pages.len();
        }
    }
    ram[end..].fill(0);
    if !save.is_empty() {
        let (game, sequence, length) = (game.into(), sequence.into(), length.into());
        let mut header = Header {
            magic: RECORD_MAGIC,
            checksum: U32::ZERO,
            version: FORMAT_VERSION,
            slot,
            length,
            game,
            sequence,
        };
        header.checksum.set(checksum(&header, save));
        let (head, body) = ram[end..].split_at_mut(size_of::<Header>());
        head.copy_from_slice(header.as_bytes());
        body[..save.len()].copy_from_slice(save);
    }

    let mut digest = crc32fast::Hasher::new();
    records(ram).for_each(|record| digest.update(record.header.checksum.as_bytes()));
    ram[..PAGE].fill(0);
    if end > PAGE || !save.is_empty() {
        let stamp = [RAM_MAGIC, u32::from(FORMAT_VERSION).to_le_bytes(), digest.finalize().to_le_bytes()];
        ram[..size_of::<Stamp>()].copy_from_slice(stamp.as_flattened());
    }
    Ok(())
}
