//! The OBJECT file: inventory items and the size of the screen object table.
//!
//! | Part | Holds |
//! | --- | --- |
//! | Header | The table's size in two bytes, and the highest screen object number in one |
//! | Table | For each item, its name's offset from the table's start in two bytes, and its room in one |
//! | Names | Each ends in a NUL |
//!
//! On the Amiga, the header and each entry are padded to four bytes. The whole file may be encrypted.

use byteorder::{ByteOrder, LittleEndian};

use super::bytes::{until_nul, word_at};
use super::expand::{KEYS, NO_KEY, xor};

pub const ITEMS_FILE: &str = "OBJECT";

const ENTRY_SIZE: usize = 3;
const PADDED_ENTRY_SIZE: usize = 4;
const TABLE_SIZE_AT: usize = 0;
const LAST_OBJECT_AT: usize = 2;
/// In an entry.
const ROOM_AT: usize = 2;
/// Items are numbered by a byte.
const MAX_ITEMS: usize = 256;

#[derive(Default)]
pub struct Items {
    /// Three bytes an item, then the names: the third block of a DOS save, as the game starts.
    block: Vec<u8>,
    count: usize,
    /// The header's highest screen object number.
    pub last_object: u8,
    pub encrypted: bool,
    /// Whether the file has the Amiga's four-byte entries.
    pub padded: bool,
}

impl Items {
    /// Tries each key and both entry sizes, and keeps the reading in which the most names are in place.
    pub fn parse(file: &[u8]) -> Option<Self> {
        let mut best = None;
        let mut best_score = 0;
        for key in KEYS {
            let mut bytes = file.to_vec();
            xor(&mut bytes, key);
            for entry_size in [ENTRY_SIZE, PADDED_ENTRY_SIZE] {
                let Some(reading) = ItemFile::read(&bytes, entry_size) else { continue };
                let score = reading.score();
                if score > best_score {
                    best_score = score;
                    best = Some(Self {
                        block: reading.unpadded_block(),
                        count: reading.entries().len().min(MAX_ITEMS),
                        last_object: reading.last_object,
                        encrypted: key != NO_KEY,
                        padded: entry_size == PADDED_ENTRY_SIZE,
                    });
                }
            }
        }
        best
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn block(&self) -> &[u8] {
        &self.block
    }

    /// Empty past the last item.
    pub fn name(&self, item: u8) -> &[u8] {
        let item = usize::from(item);
        if item >= self.count {
            return &[];
        }
        let entry = &self.block[item * ENTRY_SIZE..];
        until_nul(self.block.get(name_offset(entry)..).unwrap_or_default())
    }

    /// The room that each item starts in.
    pub fn rooms(&self) -> impl Iterator<Item = u8> {
        self.block.chunks_exact(ENTRY_SIZE).take(self.count).map(|entry| entry[ROOM_AT])
    }
}

fn name_offset(entry: &[u8]) -> usize {
    LittleEndian::read_u16(entry).into()
}

/// A decrypted file, read with a guess at the size of its entries.
struct ItemFile<'a> {
    entry_size: usize,
    last_object: u8,
    table: &'a [u8],
    /// The table and the names.
    body: &'a [u8],
}

impl<'a> ItemFile<'a> {
    /// `None` if the table does not fit in the file.
    fn read(bytes: &'a [u8], entry_size: usize) -> Option<Self> {
        let (header, body) = bytes.split_at_checked(entry_size)?;
        let table_size = word_at(header, TABLE_SIZE_AT)?;
        let table = body.get(..table_size)?;
        Some(Self { entry_size, last_object: header[LAST_OBJECT_AT], table, body })
    }

    fn entries(&self) -> impl ExactSizeIterator<Item = &'a [u8]> {
        self.table.chunks_exact(self.entry_size)
    }

    /// How many thousandths of the items have a name after the table.
    fn score(&self) -> usize {
        let count = self.entries().len();
        if count == 0 {
            // A game may have no items, but this is the least likely reading that counts.
            return 1;
        }
        let names = self.table.len()..self.body.len();
        let named = self.entries().filter(|entry| names.contains(&name_offset(entry))).count();
        named * 1000 / count
    }

    /// The table and the names as DOS has them.
    fn unpadded_block(&self) -> Vec<u8> {
        let count = self.entries().len();
        let padding = (self.entry_size - ENTRY_SIZE) * count;
        let mut block = Vec::with_capacity(self.body.len());
        for entry in self.entries() {
            let name_at = name_offset(entry).saturating_sub(padding) as u16;
            block.extend(name_at.to_le_bytes());
            block.push(entry[ROOM_AT]);
        }
        block.extend(&self.body[count * self.entry_size..]);
        block
    }
}
