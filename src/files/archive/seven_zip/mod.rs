//! Reading members of a 7z.
//!
//! In a solid archive, a file is reached only by expanding all that comes before it. A game's files are
//! read one after another, so the pass that reaches one also keeps the others of its folder.

mod directory;

use std::cell::RefCell;
use std::collections::BTreeMap;

use directory::{Entry, PlaceInBlock};
use zesven::format::parser::ArchiveHeader;
use zesven::streaming::{SolidBlockStreamReader, StreamingConfig};

use super::stream::Stream;
use crate::files::error::{ArchiveFormat, FileError};
use crate::files::limits::{MAX_7Z_WORK_MIB, MIB};

/// The most that is kept of a file that nobody has asked for yet, and of all such files.
const SPARE_HEAD_SIZE: usize = 2 * MIB;
const SPARE_ROOM: usize = 32 * MIB;

type BlockReader<'a> = SolidBlockStreamReader<'a, Box<dyn Stream>>;

pub struct SevenZip {
    header: ArchiveHeader,
    entries: Vec<Entry>,
    progress: RefCell<Progress>,
}

struct Progress {
    stream: Box<dyn Stream>,
    /// By the entry's number.
    heads: BTreeMap<usize, Head>,
    spare_room_left: usize,
    /// How many more bytes may be expanded, whether they are kept or passed over.
    work_left: u64,
}

/// The start of a file, which is shorter than `length` where its block is damaged.
struct Head {
    length: usize,
    bytes: Vec<u8>,
}

/// The start of a file that a pass over its block is to keep.
struct Stop {
    number: usize,
    place: PlaceInBlock,
    length: usize,
}

impl Stop {
    /// How much of the block must be expanded to get it.
    fn reach(&self) -> u64 {
        self.place.offset.saturating_add(self.length as u64)
    }
}

fn head_length(entry: &Entry, limit: usize) -> usize {
    entry.size.min(limit as u64) as usize
}

impl SevenZip {
    pub fn open(mut stream: Box<dyn Stream>) -> Result<Self, FileError> {
        let header = directory::read_header(&mut stream)?;
        let entries = directory::entries(&header)?;
        let work_left = (MAX_7Z_WORK_MIB * MIB) as u64;
        let progress = Progress { stream, heads: BTreeMap::new(), spare_room_left: SPARE_ROOM, work_left };
        Ok(Self { header, entries, progress: RefCell::new(progress) })
    }

    /// Of every file, in the order of their numbers.
    pub fn paths_and_sizes(&self) -> impl Iterator<Item = (&str, u64)> {
        self.entries.iter().map(|entry| (entry.path.as_str(), entry.size))
    }

    /// The first `limit` bytes of a file.
    pub fn read(&self, number: usize, name: &str, limit: usize) -> Result<Vec<u8>, FileError> {
        let entry = &self.entries[number];
        let Some(place) = entry.place else { return Ok(Vec::new()) };
        let length = head_length(entry, limit);
        let progress = &mut *self.progress.borrow_mut();
        if progress.heads.get(&number).is_none_or(|head| head.length < length) {
            directory::check_block(&self.header, place.block, name)?;
            let stops = self.plan(Stop { number, place, length }, progress)?;
            self.expand(place.block, &stops, progress);
        }

        let bytes = progress.heads.get(&number).and_then(|head| head.bytes.get(..length));
        // The checksum can speak only for a file that was read to its end.
        let crc = entry.crc.filter(|_| entry.size == length as u64);
        match bytes {
            Some(bytes) if crc.is_none_or(|crc| crc == crc32fast::hash(bytes)) => Ok(bytes.to_vec()),
            _ => Err(FileError::Checksum { name: name.into(), format: ArchiveFormat::SevenZip }),
        }
    }

    /// What to keep of a block, in order: the file that is wanted, and its folder's others while there is room.
    fn plan(&self, wanted: Stop, progress: &mut Progress) -> Result<Vec<Stop>, FileError> {
        if wanted.reach() > progress.work_left {
            return Err(FileError::TooLarge { limit: MAX_7Z_WORK_MIB, unit: "MiB to unpack" });
        }
        let folder = &self.entries[wanted.number].folder;
        let mut stops = Vec::new();
        for (number, entry) in self.entries.iter().enumerate() {
            let Some(place) = entry.place.filter(|place| place.block == wanted.place.block) else { continue };
            let spare = Stop { number, place, length: head_length(entry, SPARE_HEAD_SIZE) };
            let is_likely = entry.folder == *folder && !progress.heads.contains_key(&number);
            let fits = spare.length <= progress.spare_room_left && spare.reach() <= progress.work_left;
            if is_likely && fits && (number != wanted.number || spare.length >= wanted.length) {
                progress.spare_room_left -= spare.length;
                stops.push(spare);
            } else if number == wanted.number {
                stops.push(Stop { length: wanted.length, ..spare });
            }
        }
        progress.work_left -= stops.iter().map(Stop::reach).max().unwrap_or(0);
        Ok(stops)
    }

    /// Damage spoils the file that it lies in, and all that follow it in the block.
    fn expand(&self, block: usize, stops: &[Stop], progress: &mut Progress) {
        let Progress { stream, heads, .. } = progress;
        let mut reader = BlockReader::new(&self.header, stream, block, StreamingConfig::default()).ok();
        for stop in stops {
            let bytes = reader.as_mut().and_then(|reader| read_head(reader, stop));
            if bytes.is_none() {
                reader = None;
            }
            heads.insert(stop.number, Head { length: stop.length, bytes: bytes.unwrap_or_default() });
        }
    }
}

/// Passes over what lies before a stop, and reads it.
fn read_head(reader: &mut BlockReader, stop: &Stop) -> Option<Vec<u8>> {
    if reader.current_index() == 0 && reader.total_decompressed() == 0 {
        // This starts the decoder.
        reader.next_entry()?.ok()?;
    }
    while reader.current_index() < stop.place.position {
        reader.finish_entry().ok()?;
    }
    let mut bytes = vec![0; stop.length];
    let mut filled = 0;
    while filled < bytes.len() {
        filled += reader.read_entry_data(&mut bytes[filled..]).ok().filter(|&count| count > 0)?;
    }
    Some(bytes)
}
