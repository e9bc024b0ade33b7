//! Packs resources into volumes and directories.

use std::collections::BTreeMap;

use super::compress;
use super::encoding::{WORD_SIZE, word};
use crate::agi::game::Kind;
use crate::few;

/// A directory entry has 4 bits for the volume, and these for the offset in it.
const OFFSET_BITS: u32 = 20;
const ENTRY_SIZE: usize = 3;
/// Fills the entry of a resource that the game does not have.
const ABSENT: u8 = 0xFF;

const VOLUME_SIZE: usize = 1 << OFFSET_BITS;
/// Volume 15 marks an absent resource.
const MAX_VOLUMES: u8 = 15;
/// Starts each resource in a volume. The volume's number and the lengths follow.
const SIGNATURE: [u8; 2] = [0x12, 0x34];
/// An offset at which no record starts, since it is inside the first signature.
const NO_RECORD: usize = 1;

/// In the order of [`Kind::ALL`].
const V2_DIRECTORY_NAMES: [&str; Kind::ALL.len()] = ["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR"];

/// A resource's kind and number.
pub type ResourceId = (Kind, u8);
/// The bytes of each file, by its DOS name.
pub type GameFiles = BTreeMap<String, Vec<u8>>;

/// A resource as a volume holds it.
pub struct Record {
    expanded_length: [u8; WORD_SIZE],
    stored_length: [u8; WORD_SIZE],
    stored: Vec<u8>,
}

impl Record {
    pub fn plain(payload: Vec<u8>) -> Result<Self, String> {
        let length = word(payload.len())?;
        Ok(Self { expanded_length: length, stored_length: length, stored: payload })
    }

    /// Only for version 3.
    pub fn compressed(payload: &[u8]) -> Result<Self, String> {
        let mut stored = compress::lzw(payload);
        // Equal lengths would say that it is not compressed.
        if stored.len() == payload.len() {
            stored.push(0);
        }
        Ok(Self { expanded_length: word(payload.len())?, stored_length: word(stored.len())?, stored })
    }
}

/// Why a resource that the directories list cannot be read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    MissingVolume(u8),
    Damaged,
}

/// Which directories a game has, and what its files are called.
#[derive(Clone, Copy)]
pub enum Container<'a> {
    V2,
    V3 { prefix: &'a str },
    AmigaV3,
}

impl Container<'_> {
    /// The directories and volumes. What is `lost` is listed, and stays unreadable.
    pub fn pack(
        self,
        records: &BTreeMap<ResourceId, Record>,
        lost: &BTreeMap<ResourceId, Loss>,
    ) -> Result<GameFiles, Overflow> {
        let is_missing = |number| lost.values().any(|&loss| loss == Loss::MissingVolume(number));
        // A volume that is missing stays so, unless its number is needed.
        let mut numbers = Vec::from_iter(0..MAX_VOLUMES);
        few::sort_by_key(&mut numbers, |&number| is_missing(number));
        let mut numbers = numbers.into_iter();
        let mut volumes = BTreeMap::new();
        let mut directories = Directories::default();
        let mut open = OpenVolume { number: numbers.next().unwrap_or(0), bytes: Vec::new() };
        for (&id, &loss) in lost {
            match loss {
                Loss::MissingVolume(volume) => directories.list(id, volume, NO_RECORD),
                Loss::Damaged => directories.list(id, open.number, NO_RECORD),
            }
        }
        for (&id, record) in records {
            if open.bytes.len() + self.header(0, record).len() + record.stored.len() > VOLUME_SIZE {
                volumes.insert(self.volume_name(open.number), open.bytes);
                open = OpenVolume { number: numbers.next().ok_or(Overflow { at: id })?, bytes: Vec::new() };
            }
            directories.list(id, open.number, open.bytes.len());
            open.bytes.extend(self.header(open.number, record));
            open.bytes.extend(&record.stored);
        }
        volumes.insert(self.volume_name(open.number), open.bytes);
        volumes.extend(self.directory_files(directories));
        Ok(volumes)
    }

    fn header(self, volume: u8, record: &Record) -> Vec<u8> {
        let mut header = SIGNATURE.to_vec();
        header.push(volume);
        header.extend(record.expanded_length);
        if !matches!(self, Self::V2) {
            header.extend(record.stored_length);
        }
        header
    }

    fn volume_name(self, number: u8) -> String {
        match self {
            Self::V2 | Self::AmigaV3 => format!("VOL.{number}"),
            Self::V3 { prefix } => format!("{prefix}VOL.{number}"),
        }
    }

    fn directory_files(self, directories: Directories) -> GameFiles {
        match self {
            Self::V2 => V2_DIRECTORY_NAMES.map(String::from).into_iter().zip(directories.of_kinds).collect(),
            Self::V3 { prefix } => [(format!("{prefix}DIR"), directories.combined())].into(),
            Self::AmigaV3 => [("DIRS".into(), directories.combined())].into(),
        }
    }
}

/// The volumes are full.
pub struct Overflow {
    /// The first resource that does not fit.
    pub at: ResourceId,
}

impl Overflow {
    pub const CAUSE: &str = "does not fit: all 15 volumes are full";
}

struct OpenVolume {
    number: u8,
    bytes: Vec<u8>,
}

#[derive(Default)]
struct Directories {
    of_kinds: [Vec<u8>; Kind::ALL.len()],
}

impl Directories {
    fn list(&mut self, (kind, number): ResourceId, volume: u8, offset: usize) {
        let address = (u32::from(volume) << OFFSET_BITS) + offset as u32;
        let [_, entry @ ..] = address.to_be_bytes();
        let directory = &mut self.of_kinds[kind as usize];
        let start = ENTRY_SIZE * usize::from(number);
        directory.resize(directory.len().max(start + ENTRY_SIZE), ABSENT);
        directory[start..start + ENTRY_SIZE].copy_from_slice(&entry);
    }

    /// Version 3's one file: the offset of each kind's directory, and then the directories.
    fn combined(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut offset = WORD_SIZE * self.of_kinds.len();
        for directory in &self.of_kinds {
            file.extend((offset as u16).to_le_bytes());
            offset += directory.len();
        }
        file.extend(self.of_kinds.concat());
        file
    }
}
