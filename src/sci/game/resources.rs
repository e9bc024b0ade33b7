//! All of a game's resources, from its volumes and its loose files. Each is unpacked when it is first used.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::bytes;
use super::directory::{self, Header, MAP_NAME, TYPE_FLAG};
use super::error::Unplayable;
use super::unpack::{Packing, unpack};
use super::version::Version;
use crate::files::folder::Folder;
use crate::files::limits::MIB;

const LARGEST_MAP: usize = MIB;
const LARGEST_LOOSE_FILE: usize = MIB;
/// Of the volumes and loose files, and again of all that they unpack to.
const MOST_BYTES: usize = 256 * MIB;

/// A type of resource, by Sierra's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Kind {
    View = 0,
    Picture = 1,
    Script = 2,
    Text = 3,
    Sound = 4,
    Vocabulary = 6,
    Font = 7,
    Cursor = 8,
    Patch = 9,
    Palette = 11,
    Audio = 13,
    Sync = 14,
    Message = 15,
    AudioMap = 16,
    Heap = 17,
}

/// Each with the name that a loose file has in SCI0, and the extension that it has in SCI1.1.
const KINDS: [(Kind, &str, &str); 15] = [
    (Kind::View, "view", "v56"),
    (Kind::Picture, "pic", "p56"),
    (Kind::Script, "script", "scr"),
    (Kind::Text, "text", "tex"),
    (Kind::Sound, "sound", "snd"),
    (Kind::Vocabulary, "vocab", "voc"),
    (Kind::Font, "font", "fon"),
    (Kind::Cursor, "cursor", "cur"),
    (Kind::Patch, "patch", "pat"),
    (Kind::Palette, "palette", "pal"),
    (Kind::Audio, "audio", "aud"),
    (Kind::Sync, "sync", "syn"),
    (Kind::Message, "message", "msg"),
    (Kind::AudioMap, "map", "map"),
    (Kind::Heap, "heap", "hep"),
];

impl Kind {
    pub(crate) fn numbered(number: u8) -> Option<Self> {
        KINDS.iter().map(|&(kind, ..)| kind).find(|&kind| kind as u8 == number & !TYPE_FLAG)
    }

    /// Sierra's word for it.
    pub fn name(self) -> &'static str {
        KINDS.iter().find(|(kind, ..)| *kind == self).map_or("", |(_, name, _)| name)
    }

    /// Of the loose file that would replace a resource.
    pub fn file_name(self, version: Version, number: u16) -> String {
        let extension = KINDS.iter().find(|(kind, ..)| *kind == self).map_or("", |(.., extension)| extension);
        match version {
            Version::Sci0 => format!("{}.{number:03}", self.name()),
            Version::Sci11 => format!("{number}.{extension}"),
        }
    }

    /// What such a file starts with.
    pub fn file_header(self) -> [u8; 2] {
        [self as u8 | TYPE_FLAG, 0]
    }
}

/// The resource that a file's name stands for.
pub fn named_by(version: Version, name: &str) -> Option<(Kind, u16)> {
    let (stem, extension) = name.split_once('.')?;
    let number = if version == Version::Sci0 { extension } else { stem }.parse().ok()?;
    let is_its = |kind: &Kind| kind.file_name(version, number).eq_ignore_ascii_case(name);
    Some((KINDS.iter().map(|&(kind, ..)| kind).find(is_its)?, number))
}

/// A loose file has its type, and then the length of a header, or a code for one.
fn loose_body(kind: Kind, file: &[u8]) -> Option<&[u8]> {
    let &[stated, header] = file.first_chunk()?;
    let header_size = match header {
        0x80 => 24,
        0x81 => 2,
        0x84 => 8,
        size => size.into(),
    };
    // A sample's header says how to play it.
    let start = if kind == Kind::Audio { 0 } else { 2 + header_size };
    (Kind::numbered(stated) == Some(kind)).then(|| bytes::tail(file, start))
}

struct Entry {
    kind: Kind,
    number: u16,
    /// `None` for a loose file.
    place: Option<(u8, Header)>,
    unpacked: OnceCell<Option<Box<[u8]>>>,
}

pub struct Resources {
    pub version: Version,
    volumes: BTreeMap<u8, Vec<u8>>,
    /// In order of kind and number.
    entries: Vec<Entry>,
    /// The volumes that the map names and the folder lacks.
    pub missing_volumes: Vec<String>,
    /// How many of the map's resources are not where it says.
    pub lost: usize,
}

pub fn volume_name(number: u8) -> String {
    format!("RESOURCE.{number:03}")
}

impl Resources {
    pub fn read(folder: &Folder) -> Result<Self, Unplayable> {
        let (version, listings) = directory::read(&folder.require(MAP_NAME, LARGEST_MAP)?)?;
        let mut room = MOST_BYTES;
        let mut entries = Self::read_loose(version, folder, &mut room)?;
        let mut volumes = BTreeMap::new();
        let mut missing_volumes = Vec::new();
        for listing in &listings {
            if let std::collections::btree_map::Entry::Vacant(place) = volumes.entry(listing.volume) {
                let name = volume_name(listing.volume);
                let volume = folder.read(&name, room + 1)?;
                missing_volumes.extend(volume.is_none().then_some(name));
                let size = place.insert(volume.unwrap_or_default()).len();
                room = room.checked_sub(size).ok_or(Unplayable::TooLarge)?;
            }
        }

        // A resource may be listed more than once, and the first that can be found wins.
        let mut lost = Vec::new();
        for listing in &listings {
            let Some(kind) = Kind::numbered(listing.kind) else { continue };
            let number = listing.number;
            match Header::read(version, &volumes[&listing.volume], listing) {
                Some(header) => {
                    let place = Some((listing.volume, header));
                    entries.entry((kind, number)).or_insert(Entry {
                        kind,
                        number,
                        place,
                        unpacked: OnceCell::new(),
                    });
                }
                None => lost.push((kind, number)),
            }
        }
        let lost = lost.iter().filter(|id| !entries.contains_key(id)).count();
        let sizes =
            entries.values().filter_map(|entry| entry.place.as_ref()).map(|(_, header)| header.size as u64);
        if sizes.sum::<u64>() > MOST_BYTES as u64 {
            return Err(Unplayable::TooLarge);
        }
        Ok(Self { version, volumes, entries: entries.into_values().collect(), missing_volumes, lost })
    }

    fn read_loose(
        version: Version,
        folder: &Folder,
        room: &mut usize,
    ) -> Result<BTreeMap<(Kind, u16), Entry>, Unplayable> {
        let mut entries = BTreeMap::new();
        for name in folder.names() {
            let Some((kind, number)) = named_by(version, name) else { continue };
            let file = folder.require(name, LARGEST_LOOSE_FILE)?;
            *room = room.checked_sub(file.len()).ok_or(Unplayable::TooLarge)?;
            match loose_body(kind, &file) {
                Some(body) => {
                    let unpacked = OnceCell::from(Some(body.into()));
                    entries.insert((kind, number), Entry { kind, number, place: None, unpacked });
                }
                None => log::warn!("{name} is not used, because it does not start as a resource does"),
            }
        }
        Ok(entries)
    }

    fn entry(&self, kind: Kind, number: u16) -> Option<&Entry> {
        let place = self.entries.binary_search_by_key(&(kind, number), |entry| (entry.kind, entry.number));
        self.entries.get(place.ok()?)
    }

    /// `None` for one that is missing or damaged.
    pub fn get(&self, kind: Kind, number: u16) -> Option<&[u8]> {
        let entry = self.entry(kind, number)?;
        let Some((volume, header)) = &entry.place else { return entry.unpacked.get()?.as_deref() };
        let packed = bytes::part(&self.volumes[volume], header.start, header.packed_size);
        match header.packing(self.version) {
            Packing::Stored => packed.get(..header.size),
            packing => {
                entry.unpacked.get_or_init(|| unpack(packing, packed, header.size).map(Box::from)).as_deref()
            }
        }
    }

    pub fn has(&self, kind: Kind, number: u16) -> bool {
        self.entry(kind, number).is_some()
    }

    /// Sierra's number for the way in which it is packed. `None` for a loose file.
    pub fn method(&self, kind: Kind, number: u16) -> Option<u16> {
        self.entry(kind, number)?.place.as_ref().map(|(_, header)| header.method)
    }

    /// In order of kind and number.
    pub fn all(&self) -> impl Iterator<Item = (Kind, u16)> {
        self.entries.iter().map(|entry| (entry.kind, entry.number))
    }

    pub fn numbers(&self, wanted: Kind) -> impl Iterator<Item = u16> {
        self.all().filter(move |&(kind, _)| kind == wanted).map(|(_, number)| number)
    }
}
