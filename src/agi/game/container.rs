//! Directories and volumes: from a folder's files to the bytes of each resource.

use std::io::ErrorKind;

use byteorder::{BigEndian, ByteOrder, LittleEndian};

use super::error::{Cause, Damage, Flaw, Kind};
use super::expand;
use crate::files::source::Folder;

const SPLIT_NAMES: [&str; 4] = ["LOGDIR", "PICDIR", "VIEWDIR", "SNDDIR"];
const AMIGA_DIRECTORY: &str = "DIRS";
const MAGIC: [u8; 2] = [0x12, 0x34];
/// A 20-bit offset, a header and the longest record: anything further into a volume is padding.
const VOLUME_REACH: usize = 0x10_0000 + 7 + 0xFFFF;
/// The most that a game's resources may expand to, in MiB. Sierra's largest come to about 4.
const MAX_EXPANDED_MIB: usize = 32;

/// How a game's files are named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Version 2: four directories, and `VOL.n`.
    Split,
    /// Version 3: one directory. On the Amiga and the Macintosh the volumes have no prefix.
    Combined { directory: String, volume_prefix: String },
}

impl Layout {
    /// The games in one folder.
    pub fn find(folder: &Folder) -> Vec<Self> {
        let names = || folder.entries.iter().map(|entry| entry.name.as_str());
        let volume_prefixes: Vec<_> =
            names().filter_map(|name| Some(name.split_once("VOL.")?.0)).take(64).collect();
        let split = folder.has(SPLIT_NAMES[0]);
        let bare_volumes = volume_prefixes.contains(&"");
        let (mut prefixed, mut others) = (Vec::new(), Vec::new());
        for name in names().filter(|name| !SPLIT_NAMES.contains(name) && !name.contains('.')) {
            let Some(prefix) = name.strip_suffix("DIR").or((name == AMIGA_DIRECTORY).then_some("")) else {
                continue;
            };
            let layout =
                |prefix: &str| Self::Combined { directory: name.into(), volume_prefix: prefix.into() };
            if volume_prefixes.contains(&prefix) && !(split && prefix.is_empty()) {
                prefixed.push(layout(prefix));
            } else {
                others.push(layout(if bare_volumes { "" } else { prefix }));
            }
        }
        prefixed.dedup();
        if !prefixed.is_empty() {
            prefixed
        } else if split {
            vec![Self::Split]
        } else {
            others.truncate(usize::from(bare_volumes || folder.has("WORDS.TOK")));
            others
        }
    }

    /// 2 or 3.
    pub fn version(&self) -> u8 {
        if *self == Self::Split { 2 } else { 3 }
    }

    pub fn directory_name(&self) -> &str {
        match self {
            Self::Split => SPLIT_NAMES[0],
            Self::Combined { directory, .. } => directory,
        }
    }

    /// The letters before `DIR`, such as `KQ4`.
    pub fn prefix(&self) -> &str {
        match self {
            Self::Split => "",
            Self::Combined { directory, .. } => directory.strip_suffix("DIR").unwrap_or_default(),
        }
    }

    /// Whether a file's name ties it to this game and no other in the folder.
    pub fn owns(&self, name: &str) -> bool {
        name == self.directory_name() || name.starts_with(&format!("{}VOL.", self.prefix()))
    }

    pub fn is_amiga(&self) -> bool {
        self.directory_name() == AMIGA_DIRECTORY
    }

    fn volume_name(&self, number: u8) -> String {
        match self {
            Self::Split => format!("VOL.{number}"),
            Self::Combined { volume_prefix, .. } => format!("{volume_prefix}VOL.{number}"),
        }
    }

    /// The entries of each family, three bytes each.
    fn directories(&self, folder: &Folder) -> Result<[Vec<u8>; 4], Cause> {
        let Self::Combined { directory, .. } = self else {
            let required = |kind: Kind| folder.require(SPLIT_NAMES[kind as usize], 768);
            // An empty SNDDIR is common, and some archivers drop empty files.
            let sounds = folder.read(SPLIT_NAMES[Kind::Sound as usize], 768)?.unwrap_or_default();
            return Ok([required(Kind::Logic)?, required(Kind::Picture)?, required(Kind::View)?, sounds]);
        };
        let bytes = folder.require(directory, 0x1_0000)?;
        let header = bytes.get(..8).ok_or(Cause::DamagedFile(directory.clone(), "it is too short"))?;
        let start = |section: usize| match section {
            4 => bytes.len(),
            _ => bytes.len().min(LittleEndian::read_u16(&header[section * 2..]).into()),
        };
        Ok(std::array::from_fn(|section| {
            bytes.get(start(section)..start(section + 1)).unwrap_or_default().into()
        }))
    }
}

/// A resource, expanded.
pub struct Payload {
    pub bytes: Box<[u8]>,
    /// A logic that was compressed holds its messages as plain text.
    pub was_compressed: bool,
    pub volume: String,
}

/// Everything that the directories list: by family and number, and what could not be read.
pub struct Contents {
    pub payloads: [Vec<Option<Payload>>; 4],
    pub damage: Vec<Damage>,
}

struct Listing {
    kind: Kind,
    number: u8,
    volume: u8,
    offset: usize,
}

pub fn read(folder: &Folder, layout: &Layout) -> Result<Contents, Cause> {
    let mut listings = Vec::new();
    for (kind, directory) in Kind::ALL.into_iter().zip(layout.directories(folder)?) {
        for (number, entry) in (0..=255).zip(directory.chunks_exact(3).map(BigEndian::read_u24)) {
            let volume = (entry >> 20) as u8;
            let absent = if *layout == Layout::Split { volume == 15 } else { entry == 0xFF_FFFF };
            if !absent {
                listings.push(Listing { kind, number, volume, offset: entry as usize & 0xF_FFFF });
            }
        }
    }
    listings.sort_by_key(|listing| listing.volume);

    let payloads = std::array::from_fn(|_| (0..256).map(|_| None).collect());
    let mut contents = Contents { payloads, damage: Vec::new() };
    let mut expanded = 0;
    for listings in listings.chunk_by(|a, b| a.volume == b.volume) {
        let name = layout.volume_name(listings[0].volume);
        let volume = match folder.read(&name, VOLUME_REACH) {
            Ok(volume) => volume.ok_or("is missing"),
            Err(Cause::Checksum(_)) => Err("fails the zip's checksum"),
            Err(Cause::Unreadable(_, error)) if error.kind() == ErrorKind::PermissionDenied => {
                Err("you have no permission to read")
            }
            Err(Cause::Unreadable(..)) => Err("cannot be read"),
            Err(cause) => return Err(cause),
        };
        let long_headers =
            *layout != Layout::Split || volume.as_ref().is_ok_and(|v| has_long_headers(v, listings));
        for &Listing { kind, number, offset, .. } in listings {
            let found = match &volume {
                Ok(volume) => {
                    record(volume, offset, long_headers).map_err(|why| Flaw::BadRecord(name.clone(), why))
                }
                Err(why) => Err(Flaw::NoVolume(name.clone(), why)),
            };
            match found {
                Ok((bytes, was_compressed)) => {
                    expanded += bytes.len();
                    let payload = Payload { bytes: bytes.into(), was_compressed, volume: name.clone() };
                    contents.payloads[kind as usize][usize::from(number)] = Some(payload);
                }
                Err(flaw) => contents.damage.push(Damage { kind, number, flaw }),
            }
            if expanded > MAX_EXPANDED_MIB << 20 {
                return Err(Cause::TooLarge(MAX_EXPANDED_MIB, "MiB of resources"));
            }
        }
    }
    Ok(contents)
}

/// Split directories sometimes come with version 3 records. The right header size is the one with
/// which records end where others begin.
fn has_long_headers(volume: &[u8], listings: &[Listing]) -> bool {
    let fits = |header: usize| {
        let ends_well = |listing: &&Listing| {
            let Some(length) = volume.get(listing.offset + header - 2..listing.offset + header) else {
                return false;
            };
            let end = listing.offset + header + usize::from(LittleEndian::read_u16(length));
            volume.get(end..).is_some_and(|rest| rest.is_empty() || rest.starts_with(&MAGIC))
        };
        listings.iter().filter(ends_well).count()
    };
    fits(7) > fits(5).max(listings.len() / 2)
}

/// One record's payload, and whether it was compressed.
fn record(volume: &[u8], offset: usize, long_header: bool) -> Result<(Vec<u8>, bool), &'static str> {
    let size = if long_header { 7 } else { 5 };
    let header = volume.get(offset..offset + size).ok_or("it lies past the end of the file")?;
    if header[..2] != MAGIC {
        return Err("no record starts there");
    }
    let length = usize::from(LittleEndian::read_u16(&header[3..]));
    let stored_length = usize::from(LittleEndian::read_u16(&header[size - 2..]));
    let stored = volume[offset + size..].get(..stored_length).ok_or("the file ends inside it")?;
    if long_header && header[2] & 0x80 != 0 {
        Ok((expand::picture(stored), true))
    } else if length == stored_length {
        Ok((stored.to_vec(), false))
    } else {
        Ok((expand::lzw(stored, length).ok_or("it does not decompress")?, true))
    }
}
