//! A game's directories and volumes, read apart from the core so that they can check its word.

use std::collections::BTreeMap;
use std::path::Path;

use rawzip::{CompressionMethod, ZipArchive};

/// In the order of a combined directory's sections.
const DIRECTORIES: [(&str, &str); 4] =
    [("logic", "LOGDIR"), ("picture", "PICDIR"), ("view", "VIEWDIR"), ("sound", "SNDDIR")];

/// By name, in capitals.
pub struct Files(BTreeMap<String, Vec<u8>>);

fn word(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}

impl Files {
    pub fn unzip(path: &Path) -> Self {
        let archive = ZipArchive::from_slice(std::fs::read(path).unwrap()).unwrap();
        let (mut files, mut records) = (BTreeMap::new(), archive.entries());
        while let Some(record) = records.next_entry().unwrap() {
            let path = String::from_utf8_lossy(record.file_path().as_ref()).to_uppercase();
            let stored = archive.get_entry(record.wayfinder()).unwrap().data();
            let bytes = match record.compression_method() {
                CompressionMethod::STORE => stored.to_vec(),
                _ => miniz_oxide::inflate::decompress_to_vec(stored).unwrap(),
            };
            files.insert(path.rsplit('/').next().unwrap().to_owned(), bytes);
        }
        Self(files)
    }

    /// The prefix of the volumes' names, and one family's directory.
    fn directory(&self, family: usize) -> (&str, &[u8]) {
        if self.0.contains_key("LOGDIR") {
            return ("", self.0.get(DIRECTORIES[family].1).map_or(&[], Vec::as_slice));
        }
        let (prefix, bytes) =
            self.0.iter().find_map(|(name, bytes)| Some((name.strip_suffix("DIR")?, bytes))).unwrap();
        let end = if family == 3 { bytes.len() } else { word(bytes, 2 * family + 2) };
        (prefix, &bytes[word(bytes, 2 * family)..end])
    }

    fn has_record(&self, family: usize, number: u8) -> Option<bool> {
        let (prefix, directory) = self.directory(family);
        let entry = directory.chunks_exact(3).nth(number.into())?;
        let offset = u32::from_be_bytes([0, entry[0] & 15, entry[1], entry[2]]) as usize;
        let record = self.0.get(&format!("{prefix}VOL.{}", entry[0] >> 4))?.get(offset..)?;
        let header = record.get(..if prefix.is_empty() { 5 } else { 7 })?;
        Some(
            header.starts_with(&[0x12, 0x34])
                && header.len() + word(header, header.len() - 2) <= record.len(),
        )
    }

    /// Whether this is a kind of resource, and no directory entry leads to a whole record of it.
    pub fn lack(&self, kind: &str, number: u8) -> bool {
        let family = DIRECTORIES.iter().position(|(name, _)| *name == kind);
        family.is_some_and(|family| self.has_record(family, number) != Some(true))
    }
}
