//! Reading the files of one folder by name.
//!
//! Names that differ only in case are one name to DOS, but a folder on Linux, or an archive, can hold both:
//! a patch in small letters may have been unpacked over a game in capitals. Such files are called twins.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::error::FileError;
use super::name::LetterCase;
use super::source::{ListedFile, Source};

/// The most twins of a file that are compared with it.
const MAX_TWINS: usize = 3;

/// The files of one folder of a source.
pub struct Folder<'a> {
    source: &'a Source,
    files: Vec<&'a ListedFile>,
    /// The file that the player opened, if it has a twin. It says which of any twins are meant.
    chosen_twin: Option<&'a ListedFile>,
    /// By DOS name, where nothing chose between twins that differ.
    guesses: RefCell<BTreeMap<&'a str, Guess<'a>>>,
}

struct Guess<'a> {
    taken: &'a ListedFile,
    passed_over: &'a ListedFile,
}

impl<'a> Folder<'a> {
    fn new(source: &'a Source, files: Vec<&'a ListedFile>) -> Self {
        Self { source, files, chosen_twin: None, guesses: RefCell::default() }
    }

    /// Each folder that holds a file, by its path.
    pub fn each_of(source: &'a Source) -> BTreeMap<&'a str, Self> {
        let mut folders = BTreeMap::new();
        for file in &source.files {
            let folder = folders.entry(file.folder.as_str()).or_insert_with(|| Self::new(source, Vec::new()));
            folder.files.push(file);
        }
        folders
    }

    /// The folder with a certain path.
    pub fn at(source: &'a Source, path: &str) -> Self {
        Self::new(source, source.files.iter().filter(|file| file.folder == path).collect())
    }

    /// All the files of a source, as if they lay in one folder.
    pub fn flattened(source: &'a Source) -> Self {
        Self::new(source, source.files.iter().collect())
    }

    /// The same folder, as seen from the file with a certain [`ListedFile::spelling`].
    pub fn opened_by(mut self, spelling: Option<&str>) -> Self {
        let opened = self.files.iter().copied().find(|file| Some(file.spelling.as_str()) == spelling);
        self.chosen_twin =
            opened.filter(|opened| self.named(&opened.name).any(|twin| twin.spelling != opened.spelling));
        self
    }

    /// The DOS names of the files, once each.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let mut seen = BTreeSet::new();
        self.files.iter().map(|file| file.name.as_str()).filter(move |&name| seen.insert(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &'a ListedFile> {
        self.files.iter().copied().filter(move |file| file.name == name)
    }

    /// Of twins, the one that is written as the opened file is, and otherwise the first.
    fn pick(&self, name: &str) -> Option<&'a ListedFile> {
        let Some(chosen) = self.chosen_twin else { return self.named(name).next() };
        let case = LetterCase::of(&chosen.spelling);
        self.named(name)
            .min_by_key(|file| (file.spelling != chosen.spelling, LetterCase::of(&file.spelling) != case))
    }

    /// The first `limit` bytes of a file, if it is there.
    pub fn read(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, FileError> {
        let Some(taken) = self.pick(name) else { return Ok(None) };
        let bytes = self.source.read(taken, limit)?;
        if self.chosen_twin.is_none() {
            let differs =
                |twin: &&ListedFile| self.source.read(twin, limit).is_ok_and(|other| other != bytes);
            if let Some(passed_over) = self.named(name).skip(1).take(MAX_TWINS).find(differs) {
                self.guesses.borrow_mut().insert(&taken.name, Guess { taken, passed_over });
            }
        }
        Ok(Some(bytes))
    }

    /// A file that must be there.
    pub fn require(&self, name: &str, limit: usize) -> Result<Vec<u8>, FileError> {
        self.read(name, limit)?.ok_or_else(|| FileError::Missing { name: name.into() })
    }

    /// A file that the game can do without, so that trouble with it is only logged.
    pub fn optional(&self, name: &str, limit: usize) -> Option<Vec<u8>> {
        self.read(name, limit).inspect_err(|error| log::warn!("{error}")).ok()?
    }

    /// Says so, if any file that has been read has a twin that would have given something else.
    pub fn warning_of_twins(&self) -> Option<String> {
        let guesses = self.guesses.borrow();
        let Guess { taken, passed_over } = guesses.values().next()?;
        let taken = &taken.spelling;
        let passed_over = &passed_over.spelling;
        if taken == passed_over {
            return Some(format!("the archive holds {taken} twice, and the first is used"));
        }
        let others = if guesses.len() > 1 { ", and likewise for other files" } else { "" };
        Some(format!(
            "there are two sets of files whose names differ only in case: {taken} is used and not \
             {passed_over}{others}. Open {passed_over} to play the other set"
        ))
    }
}
