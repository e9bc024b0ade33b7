//! Directories and volumes: from a folder's files to the bytes of each resource.
//!
//! A directory has an entry of three bytes for each resource, high bits first: 4 bits of volume and
//! 20 of offset. At that offset of the volume lies a record, which starts with a header:
//!
//! | Offset | Size | Holds |
//! | --- | --- | --- |
//! | 0 | 2 | `12 34` |
//! | 2 | 1 | The volume's number. In version 3, the top bit marks a packed picture. |
//! | 3 | 2 | The resource's length |
//! | 5 | 2 | In version 3 only, its length as it is stored |

use std::io::ErrorKind;

use byteorder::{BigEndian, ByteOrder, LittleEndian};

use super::bytes::{WORD_SIZE, word_at};
use super::damage::{Damage, Flaw};
use super::error::Cause;
use super::expand;
use super::kind::Kind;
use super::layout::{ContainerLayout, split_directory_name};
use super::payload::{Payload, Payloads, RESOURCES_PER_KIND};
use crate::few;
use crate::files::error::{ArchiveFormat, FileError};
use crate::files::folder::Folder;
use crate::files::limits::MIB;

const ENTRY_SIZE: usize = 3;
const OFFSET_BITS: u32 = 20;
const OFFSET_MASK: u32 = (1 << OFFSET_BITS) - 1;
/// In a split directory, an entry with this volume stands for no resource.
const ABSENT_VOLUME: u8 = 15;
/// In a combined directory, only this whole entry does.
const ABSENT_ENTRY: u32 = 0xFF_FFFF;
const MAX_SPLIT_DIRECTORY_SIZE: usize = RESOURCES_PER_KIND * ENTRY_SIZE;
const MAX_COMBINED_DIRECTORY_SIZE: usize = 0x1_0000;
/// A combined directory starts with the offset of each kind's entries.
const COMBINED_HEADER_SIZE: usize = Kind::ALL.len() * WORD_SIZE;

const MAGIC: [u8; 2] = [0x12, 0x34];
const VOLUME_NUMBER_AT: usize = 2;
const PACKED_PICTURE: u8 = 0x80;
const LENGTH_AT: usize = 3;
const STORED_LENGTH_AT: usize = 5;

/// The furthest offset, a header and the longest record: anything further into a volume is padding.
const VOLUME_REACH: usize = (1 << OFFSET_BITS) + VolumeFormat::V3.header_size() + u16::MAX as usize;
/// The most that a game's resources may expand to, in MiB. Sierra's largest come to about 4.
const MAX_EXPANDED_MIB: usize = 32;

/// Everything that the directories list: what was read, and what could not be.
pub struct ListedResources {
    pub payloads: Payloads,
    pub damage: Vec<Damage>,
}

/// Where a resource lies.
struct DirectoryEntry {
    kind: Kind,
    number: u8,
    volume: u8,
    offset: usize,
}

pub fn read(folder: &Folder, layout: &ContainerLayout) -> Result<ListedResources, Cause> {
    let mut entries = read_directories(folder, layout)?;
    few::sort_by_key(&mut entries, |entry| entry.volume);

    let mut payloads = Payloads::empty();
    let mut damage = Vec::new();
    let mut expanded = 0;
    for in_one_volume in entries.chunk_by(|a, b| a.volume == b.volume) {
        let volume = Volume::read(folder, layout, in_one_volume)?;
        for &DirectoryEntry { kind, number, offset, .. } in in_one_volume {
            match volume.payload_at(offset) {
                Ok(payload) => {
                    expanded += payload.bytes.len();
                    payloads.insert(kind, number, payload);
                }
                Err(flaw) => damage.push(Damage { kind, number, flaw }),
            }
            if expanded > MAX_EXPANDED_MIB * MIB {
                return Err(Cause::TooLarge { limit: MAX_EXPANDED_MIB, unit: "MiB of resources" });
            }
        }
    }
    Ok(ListedResources { payloads, damage })
}

/// The entries that stand for a resource, by kind and number.
fn read_directories(folder: &Folder, layout: &ContainerLayout) -> Result<Vec<DirectoryEntry>, Cause> {
    let directories = match layout {
        ContainerLayout::Split => split_directories(folder)?,
        ContainerLayout::Combined { directory, .. } => combined_directories(folder, directory)?,
    };
    let mut entries = Vec::new();
    for (kind, directory) in Kind::ALL.into_iter().zip(directories) {
        for (number, entry) in (0..=u8::MAX).zip(directory.chunks_exact(ENTRY_SIZE)) {
            let entry = BigEndian::read_u24(entry);
            let volume = (entry >> OFFSET_BITS) as u8;
            let offset = (entry & OFFSET_MASK) as usize;
            let is_absent = match layout {
                ContainerLayout::Split => volume == ABSENT_VOLUME,
                ContainerLayout::Combined { .. } => entry == ABSENT_ENTRY,
            };
            if !is_absent {
                entries.push(DirectoryEntry { kind, number, volume, offset });
            }
        }
    }
    Ok(entries)
}

/// The bytes of each kind's entries, in the order of [`Kind::ALL`].
type Directories = [Vec<u8>; Kind::ALL.len()];

fn split_directories(folder: &Folder) -> Result<Directories, FileError> {
    // An empty SNDDIR is common, and some archivers drop empty files.
    let sounds = folder.read(split_directory_name(Kind::Sound), MAX_SPLIT_DIRECTORY_SIZE)?;
    let required = |kind| folder.require(split_directory_name(kind), MAX_SPLIT_DIRECTORY_SIZE);
    Ok([required(Kind::Logic)?, required(Kind::Picture)?, required(Kind::View)?, sounds.unwrap_or_default()])
}

fn combined_directories(folder: &Folder, name: &str) -> Result<Directories, Cause> {
    let file = folder.require(name, MAX_COMBINED_DIRECTORY_SIZE)?;
    let Some(header) = file.get(..COMBINED_HEADER_SIZE) else {
        return Err(Cause::DamagedFile { name: name.into(), why: "it is too short" });
    };
    // Each kind's entries end where the next kind's start, and the last at the end of the file.
    let start_of = |index: usize| word_at(header, index * WORD_SIZE).unwrap_or(file.len()).min(file.len());
    let entries_of = |index: usize| file.get(start_of(index)..start_of(index + 1)).unwrap_or_default();
    Ok(std::array::from_fn(|index| entries_of(index).to_vec()))
}

/// The kind of header that a volume's records have.
#[derive(Clone, Copy, PartialEq, Eq)]
enum VolumeFormat {
    V2,
    V3,
}

impl VolumeFormat {
    /// Where a header says how many bytes follow it.
    const fn stored_length_at(self) -> usize {
        match self {
            Self::V2 => LENGTH_AT,
            Self::V3 => STORED_LENGTH_AT,
        }
    }

    const fn header_size(self) -> usize {
        self.stored_length_at() + WORD_SIZE
    }

    /// Split directories sometimes come with version 3 records. The right format is the one in which
    /// records end where others begin.
    fn guess(volume: &[u8], entries: &[DirectoryEntry]) -> Self {
        let fitting = |format: Self| entries.iter().filter(|entry| format.fits(volume, entry.offset)).count();
        let as_v3 = fitting(Self::V3);
        if as_v3 > fitting(Self::V2) && as_v3 > entries.len() / 2 { Self::V3 } else { Self::V2 }
    }

    /// Whether the record at an offset would end at another record, or at the end of the volume.
    fn fits(self, volume: &[u8], offset: usize) -> bool {
        let Some(stored_length) = word_at(volume, offset + self.stored_length_at()) else { return false };
        let end = offset + self.header_size() + stored_length;
        let Some(rest) = volume.get(end..) else { return false };
        rest.is_empty() || rest.starts_with(&MAGIC)
    }
}

struct Volume {
    name: String,
    /// Or why there are none, worded to follow "VOL.1, which".
    bytes: Result<Vec<u8>, &'static str>,
    format: VolumeFormat,
}

impl Volume {
    /// Reads the volume that all of `entries` lie in. A game may never need it, so it may be lost.
    fn read(
        folder: &Folder,
        layout: &ContainerLayout,
        entries: &[DirectoryEntry],
    ) -> Result<Self, FileError> {
        let number = entries.first().map_or(0, |entry| entry.volume);
        let name = layout.volume_name(number);
        let bytes = match folder.read(&name, VOLUME_REACH) {
            Ok(Some(bytes)) => Ok(bytes),
            Ok(None) => Err("is missing"),
            Err(FileError::Checksum { format: ArchiveFormat::Zip, .. }) => Err("fails the zip's checksum"),
            Err(FileError::Checksum { format: ArchiveFormat::SevenZip, .. }) => {
                Err("fails the 7z's checksum")
            }
            Err(FileError::Unreadable { error, .. }) if error.kind() == ErrorKind::PermissionDenied => {
                Err("you have no permission to read")
            }
            Err(FileError::Unreadable { .. }) => Err("cannot be read"),
            Err(error) => return Err(error),
        };
        let format = match layout {
            ContainerLayout::Split => VolumeFormat::guess(bytes.as_deref().unwrap_or_default(), entries),
            ContainerLayout::Combined { .. } => VolumeFormat::V3,
        };
        Ok(Self { name, bytes, format })
    }

    fn payload_at(&self, offset: usize) -> Result<Payload, Flaw> {
        let bytes = self.bytes.as_ref().map_err(|why| Flaw::NoVolume { volume: self.name.clone(), why })?;
        let record = bytes.get(offset..).unwrap_or_default();
        self.expand(record).map_err(|why| Flaw::BadRecord { volume: self.name.clone(), why })
    }

    /// The payload of the record that `record` starts with, or what is wrong with it.
    fn expand(&self, record: &[u8]) -> Result<Payload, &'static str> {
        let Some((header, rest)) = record.split_at_checked(self.format.header_size()) else {
            return Err("it lies past the end of the file");
        };
        if !header.starts_with(&MAGIC) {
            return Err("no record starts there");
        }
        let length = usize::from(LittleEndian::read_u16(&header[LENGTH_AT..]));
        let stored_length = usize::from(LittleEndian::read_u16(&header[self.format.stored_length_at()..]));
        let stored = rest.get(..stored_length).ok_or("the file ends inside it")?;

        let is_packed_picture =
            self.format == VolumeFormat::V3 && header[VOLUME_NUMBER_AT] & PACKED_PICTURE != 0;
        let is_lzw = length != stored_length;
        let bytes = if is_packed_picture {
            expand::picture(stored)
        } else if is_lzw {
            expand::lzw(stored, length).ok_or("it does not decompress")?
        } else {
            stored.to_vec()
        };
        let was_compressed = is_packed_picture || is_lzw;
        Ok(Payload { bytes: bytes.into(), was_compressed, volume: self.name.clone() })
    }
}
