//! The OBJECT file: inventory items and the size of the screen object table.

use super::expand::{KEYS, xor};
use super::{until_nul, word_at};

/// The most of an OBJECT file that is read. Gold Rush's, the largest, has under 2 KiB.
pub const MAX_SIZE: usize = 0x4000;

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
        let mut best: Option<(usize, Self)> = None;
        for key in KEYS {
            let mut bytes = file.to_vec();
            xor(&mut bytes, key);
            for size in [3, 4] {
                if let Some((score, items)) = Self::read(&bytes, size)
                    && best.as_ref().is_none_or(|(best, _)| score > *best)
                {
                    best = Some((score, Self { encrypted: key != [0], ..items }));
                }
            }
        }
        best.map(|(_, items)| items)
    }

    /// The items, and how many thousandths of them have a name after the table.
    fn read(bytes: &[u8], size: usize) -> Option<(usize, Self)> {
        let table_size = word_at(bytes, 0)?;
        let body = bytes.get(size..)?;
        let entries = body.get(..table_size)?.chunks_exact(size);
        let count = entries.len();
        let name_at = |entry| word_at(entry, 0).unwrap_or(0);
        let named =
            entries.clone().filter(|entry| (table_size..body.len()).contains(&name_at(entry))).count();
        let score = (named * 1000).checked_div(count).unwrap_or(1);

        let padding = (size - 3) * count;
        let mut block = Vec::with_capacity(body.len());
        for entry in entries {
            block.extend((name_at(entry).saturating_sub(padding) as u16).to_le_bytes());
            block.push(entry[2]);
        }
        block.extend(&body[count * size..]);
        let items =
            Self { block, count: count.min(256), last_object: bytes[2], encrypted: false, padded: size == 4 };
        (score > 0).then_some((score, items))
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn block(&self) -> &[u8] {
        &self.block
    }

    /// Empty past the last item.
    pub fn name(&self, item: u8) -> &[u8] {
        let at = word_at(&self.block, 3 * usize::from(item)).filter(|_| usize::from(item) < self.count);
        at.and_then(|at| self.block.get(at..)).map_or(&[], until_nul)
    }

    /// The room that each item starts in.
    pub fn rooms(&self) -> impl Iterator<Item = u8> {
        self.block.chunks_exact(3).take(self.count).map(|entry| entry[2])
    }
}
