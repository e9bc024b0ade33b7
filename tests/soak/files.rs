//! A game's directories and volumes, read apart from the core so that they can check its word.

use std::collections::BTreeMap;
use std::path::Path;

use rawzip::{CompressionMethod, ZipArchive};

/// In the order of a combined directory's sections.
const DIRECTORIES: [(&str, &str); 4] =
    [("logic", "LOGDIR"), ("picture", "PICDIR"), ("view", "VIEWDIR"), ("sound", "SNDDIR")];

/// A directory's entry: the volume in the top four bits, and the offset in the rest.
const ENTRY_SIZE: usize = 3;
const RECORD_MAGIC: [u8; 2] = [0x12, 0x34];
/// A record's header ends with the length that is stored.
const V2_HEADER_SIZE: usize = 5;
const V3_HEADER_SIZE: usize = 7;

/// One family's entries.
struct Directory<'a> {
    /// Of the volumes' names. Only version 3 has one.
    prefix: &'a str,
    entries: &'a [u8],
}

/// By name, in capitals.
pub struct Files(BTreeMap<String, Vec<u8>>);

fn word(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}

impl Files {
    pub fn unzip(path: &Path) -> Self {
        let archive = ZipArchive::from_slice(std::fs::read(path).unwrap()).unwrap();
        let mut files = BTreeMap::new();
        let mut records = archive.entries();
        while let Some(record) = records.next_entry().unwrap() {
            let path = String::from_utf8_lossy(record.file_path().as_ref()).to_uppercase();
            let stored = archive.get_entry(record.wayfinder()).unwrap().data();
            let bytes = match record.compression_method() {
                CompressionMethod::STORE => stored.to_vec(),
                _ => miniz_oxide::inflate::decompress_to_vec(stored).unwrap(),
            };
            let name = path.rsplit('/').next().unwrap();
            files.insert(name.to_owned(), bytes);
        }
        Self(files)
    }

    fn get(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    fn directory(&self, family: usize) -> Directory<'_> {
        if self.get("LOGDIR").is_some() {
            let (_, name) = DIRECTORIES[family];
            return Directory { prefix: "", entries: self.get(name).unwrap_or_default() };
        }
        // A combined directory starts with the offset of each section.
        let combined = self.0.iter().find_map(|(name, bytes)| Some((name.strip_suffix("DIR")?, bytes)));
        let (prefix, bytes) = combined.unwrap();
        let start = word(bytes, 2 * family);
        let is_last = family + 1 == DIRECTORIES.len();
        let end = if is_last { bytes.len() } else { word(bytes, 2 * (family + 1)) };
        Directory { prefix, entries: &bytes[start..end] }
    }

    /// The stored bytes of a resource, if they are all there.
    fn record(&self, family: usize, number: u8) -> Option<&[u8]> {
        let Directory { prefix, entries } = self.directory(family);
        let (entries, _) = entries.as_chunks::<ENTRY_SIZE>();
        let [high, middle, low] = *entries.get(usize::from(number))?;
        let volume = self.get(&format!("{prefix}VOL.{}", high >> 4))?;
        let offset = u32::from_be_bytes([0, high & 15, middle, low]) as usize;

        let header_size = if prefix.is_empty() { V2_HEADER_SIZE } else { V3_HEADER_SIZE };
        let (header, rest) = volume.get(offset..)?.split_at_checked(header_size)?;
        if !header.starts_with(&RECORD_MAGIC) {
            return None;
        }
        rest.get(..word(header, header_size - 2))
    }

    /// Whether this is a kind of resource, and no directory entry leads to a whole record of it.
    pub fn lack(&self, kind: &str, number: u8) -> bool {
        let family = DIRECTORIES.iter().position(|(name, _)| *name == kind);
        family.is_some_and(|family| self.record(family, number).is_none())
    }
}
