//! Reading the files of one folder by name.

use std::collections::BTreeMap;

use super::error::FileError;
use super::source::{ListedFile, Source};

/// The files of one folder of a source.
pub struct Folder<'a> {
    source: &'a Source,
    files: Vec<&'a ListedFile>,
}

impl<'a> Folder<'a> {
    /// Each folder that holds a file, by its path.
    pub fn each_of(source: &'a Source) -> BTreeMap<&'a str, Self> {
        let mut folders = BTreeMap::new();
        for file in &source.files {
            let folder = folders.entry(file.folder.as_str()).or_insert(Self { source, files: Vec::new() });
            folder.files.push(file);
        }
        folders
    }

    /// The folder with a certain path.
    pub fn at(source: &'a Source, path: &str) -> Self {
        Self { source, files: source.files.iter().filter(|file| file.folder == path).collect() }
    }

    /// All the files of a source, as if they lay in one folder.
    pub fn flattened(source: &'a Source) -> Self {
        Self { source, files: source.files.iter().collect() }
    }

    /// The DOS names of the files.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.name.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.names().any(|known| known == name)
    }

    /// The first `limit` bytes of a file, if it is there.
    pub fn read(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, FileError> {
        match self.files.iter().find(|file| file.name == name) {
            Some(file) => self.source.read(file, limit).map(Some),
            None => Ok(None),
        }
    }

    /// A file that must be there.
    pub fn require(&self, name: &str, limit: usize) -> Result<Vec<u8>, FileError> {
        self.read(name, limit)?.ok_or_else(|| FileError::Missing { name: name.into() })
    }

    /// A file that the game can do without, so that trouble with it is only logged.
    pub fn optional(&self, name: &str, limit: usize) -> Option<Vec<u8>> {
        match self.read(name, limit) {
            Ok(bytes) => bytes,
            Err(error) => {
                log::warn!("{error}");
                None
            }
        }
    }
}
