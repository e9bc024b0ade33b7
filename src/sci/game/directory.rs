//! RESOURCE.MAP, which says where each resource lies, and the header that it has there.

use super::bytes::{self, byte, size, word};
use super::error::Unplayable;
use super::unpack::Packing;
use super::version::Version;

pub const MAP_NAME: &str = "RESOURCE.MAP";
/// A type's number has it in a map of SCI1 or later, in a loose file, and in a script.
pub const TYPE_FLAG: u8 = 0x80;
const END_OF_TYPES: u8 = 0xFF;
const HEAP_TYPE: u8 = 0x91;

/// One line of a map.
pub struct Listing {
    /// Without [`TYPE_FLAG`].
    pub kind: u8,
    pub number: u16,
    pub volume: u8,
    pub offset: usize,
}

/// What precedes a resource in its volume.
pub struct Header {
    pub start: usize,
    pub packed_size: usize,
    pub size: usize,
    pub method: u16,
}

/// One type's part of a later map.
struct TypeTable {
    kind: u8,
    start: usize,
    end: usize,
}

/// `None` for a map that does not start with a directory of types.
fn type_tables(map: &[u8]) -> Option<Vec<TypeTable>> {
    const ENTRY_SIZE: usize = 3;
    const MOST_TYPES: usize = 32;
    let count = (0..MOST_TYPES).find(|&place| byte(map, ENTRY_SIZE * place) == END_OF_TYPES)?;
    let table = |place: usize| TypeTable {
        kind: byte(map, ENTRY_SIZE * place),
        start: size(map, ENTRY_SIZE * place + 1),
        end: size(map, ENTRY_SIZE * (place + 1) + 1),
    };
    let tables: Vec<_> = (0..count).map(table).collect();
    let is_sound = |table: &TypeTable| {
        let is_type = usize::from(table.kind & !TYPE_FLAG) < MOST_TYPES;
        is_type && ENTRY_SIZE * count < table.start && table.start <= table.end
    };
    (tables.iter().all(is_sound) && tables.last()?.end.abs_diff(map.len()) < ENTRY_SIZE).then_some(tables)
}

fn read_sci0(map: &[u8]) -> Vec<Listing> {
    const NUMBER_BITS: u32 = 11;
    const OFFSET_BITS: u32 = 26;
    let (entries, _) = map.as_chunks::<6>();
    let listing = |&[id_low, id_high, place @ ..]: &[u8; 6]| {
        let id = u16::from_le_bytes([id_low, id_high]);
        let place = u32::from_le_bytes(place);
        Listing {
            kind: (id >> NUMBER_BITS) as u8,
            number: id & ((1 << NUMBER_BITS) - 1),
            volume: (place >> OFFSET_BITS) as u8,
            offset: (place & ((1 << OFFSET_BITS) - 1)) as usize,
        }
    };
    entries.iter().take_while(|&&entry| entry != [0xFF; 6]).map(listing).collect()
}

fn read_sci11(map: &[u8], tables: &[TypeTable]) -> Vec<Listing> {
    let mut listings = Vec::new();
    for table in tables {
        let (entries, _) = bytes::part(map, table.start, table.end - table.start).as_chunks::<5>();
        listings.extend(entries.iter().map(|entry| Listing {
            kind: table.kind & !TYPE_FLAG,
            number: word(entry, 0),
            volume: 0,
            offset: 2 * bytes::triple(entry, 2),
        }));
    }
    listings
}

pub fn read(map: &[u8]) -> Result<(Version, Vec<Listing>), Unplayable> {
    let Some(tables) = type_tables(map) else { return Ok((Version::Sci0, read_sci0(map))) };
    if tables.iter().all(|table| table.kind < TYPE_FLAG) {
        Err(Unplayable::OtherVersion("SCI2 or later"))
    } else if tables.iter().any(|table| table.kind == HEAP_TYPE) {
        Ok((Version::Sci11, read_sci11(map, &tables)))
    } else {
        Err(Unplayable::OtherVersion("SCI1"))
    }
}

impl Header {
    /// `None` if the volume has something else there.
    pub fn read(version: Version, volume: &[u8], listing: &Listing) -> Option<Self> {
        /// SCI0 counts the last two words of the header as packed bytes.
        const COUNTED_WORDS_SIZE: usize = 4;
        let at = listing.offset;
        let (is_it, sizes, extra) = match version {
            Version::Sci0 => {
                let id = u16::from(listing.kind) << 11 | listing.number;
                (word(volume, at) == id, at + 2, COUNTED_WORDS_SIZE)
            }
            Version::Sci11 => {
                let is_kind = byte(volume, at) & !TYPE_FLAG == listing.kind;
                (is_kind && word(volume, at + 1) == listing.number, at + 3, 0)
            }
        };
        let header = Self {
            start: sizes + 6,
            packed_size: size(volume, sizes).checked_sub(extra)?,
            size: size(volume, sizes + 2),
            method: word(volume, sizes + 4),
        };
        (is_it && header.start + header.packed_size <= volume.len()).then_some(header)
    }

    pub fn packing(&self, version: Version) -> Packing {
        match (version, self.method) {
            (_, 0) => Packing::Stored,
            (Version::Sci0, 1) => Packing::Lzw,
            (Version::Sci0, 2) => Packing::Huffman,
            (Version::Sci11, 18..=20) => Packing::Imploded,
            _ => Packing::Unknown,
        }
    }
}
