//! The files that a game has written. They are one compressed record of save RAM: for each, the length of its
//! name, the name, the length of its bytes in two, and those.

use std::collections::BTreeMap;

use crate::sci::game::bytes::{part, size, tail};
use crate::store::kept::{KeptKind, Slots};
use crate::store::save_ram::Full;

/// Games add to a log at every start, which must not take all the room.
pub const LARGEST_FILE: usize = 16 * 1024;
const MOST_BYTES: usize = 48 * 1024;
const MOST_FILES: usize = 64;
const COMPRESSION_LEVEL: u8 = 1;

#[derive(Default, PartialEq, Clone)]
pub struct Disk {
    pub files: BTreeMap<Vec<u8>, Vec<u8>>,
}

impl Disk {
    pub fn read(slots: &Slots) -> Self {
        const MOST_PACKED: usize = 2 * MOST_BYTES;
        let record = slots.catalogue().of_kind(KeptKind::Files).next().map_or(&[][..], |kept| kept.body);
        let bytes =
            miniz_oxide::inflate::decompress_to_vec_with_limit(record, MOST_PACKED).unwrap_or_default();
        let mut rest = &bytes[..];
        let mut files = BTreeMap::new();
        while let Some(&name_length) = rest.split_off_first().filter(|_| files.len() < MOST_FILES) {
            let name_length = usize::from(name_length);
            let length = size(rest, name_length);
            files.insert(part(rest, 0, name_length).to_vec(), part(rest, name_length + 2, length).to_vec());
            rest = tail(rest, name_length + 2 + length);
        }
        Self { files }
    }

    pub fn keep(&self, slots: &mut Slots) -> Result<(), Full> {
        let mut bytes = Vec::new();
        for (name, contents) in &self.files {
            bytes.push(name.len() as u8);
            bytes.extend(name);
            bytes.extend((contents.len() as u16).to_le_bytes());
            bytes.extend(contents);
        }
        slots.keep_only(KeptKind::Files, &miniz_oxide::deflate::compress_to_vec(&bytes, COMPRESSION_LEVEL))
    }

    fn room(&self) -> usize {
        MOST_BYTES.saturating_sub(self.files.values().map(Vec::len).sum())
    }

    /// False if there is no room.
    pub fn create(&mut self, name: &[u8], contents: &[u8]) -> bool {
        self.files.remove(name);
        let fits = self.files.len() < MOST_FILES && contents.len() <= self.room().min(LARGEST_FILE);
        if fits {
            self.files.insert(name.into(), contents.into());
        }
        fits
    }

    /// The result is how many bytes there was room for.
    pub fn write(&mut self, name: &[u8], position: usize, bytes: &[u8]) -> usize {
        let room = self.room();
        let Some(file) = self.files.get_mut(name) else { return 0 };
        let end = (position + bytes.len()).min(LARGEST_FILE).min(file.len() + room);
        let Some(count) = end.checked_sub(position) else { return 0 };
        file.resize(end.max(file.len()), 0);
        file[position..end].copy_from_slice(&bytes[..count]);
        count
    }
}
