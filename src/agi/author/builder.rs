//! Gathers a game's sources and compiles them into its files.

use std::collections::BTreeMap;

use super::compiler::Compiler;
use super::container::{Container, Overflow, Record, ResourceId};
use super::error::Error;
use super::items::{ItemList, ObjectFormat};
use super::words::WordList;
use crate::agi::game::Kind;
use crate::agi::game::items::ITEMS_FILE;

/// What errors call the two lists.
const WORDS: &str = "words";
const ITEMS: &str = "items";

/// A resource as the builder was given it.
#[derive(Clone, Debug)]
enum GivenResource {
    Source(String),
    Bytes(Vec<u8>),
}

/// Builds a game's files. A resource given twice is replaced, and mistakes surface in [`Self::build`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct GameBuilder {
    resources: BTreeMap<ResourceId, GivenResource>,
    includes: BTreeMap<String, String>,
    words: String,
    items: String,
    object_format: ObjectFormat,
    v3_prefix: Option<String>,
    extra_files: BTreeMap<String, Vec<u8>>,
}

impl GameBuilder {
    /// An empty version 2 game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a logic from source.
    pub fn logic(self, number: u8, source: impl AsRef<str>) -> Self {
        self.resource(Kind::Logic, number, GivenResource::Source(source.as_ref().into()))
    }

    /// Adds a picture from source.
    pub fn picture(self, number: u8, source: impl AsRef<str>) -> Self {
        self.resource(Kind::Picture, number, GivenResource::Source(source.as_ref().into()))
    }

    /// Adds a view from source.
    pub fn view(self, number: u8, source: impl AsRef<str>) -> Self {
        self.resource(Kind::View, number, GivenResource::Source(source.as_ref().into()))
    }

    /// Adds a sound from source.
    pub fn sound(self, number: u8, source: impl AsRef<str>) -> Self {
        self.resource(Kind::Sound, number, GivenResource::Source(source.as_ref().into()))
    }

    /// Adds a whole logic resource as it is: code length, code and messages.
    pub fn logic_bytes(self, number: u8, bytes: impl AsRef<[u8]>) -> Self {
        self.resource(Kind::Logic, number, GivenResource::Bytes(bytes.as_ref().into()))
    }

    /// Adds a picture resource as it is.
    pub fn picture_bytes(self, number: u8, bytes: impl AsRef<[u8]>) -> Self {
        self.resource(Kind::Picture, number, GivenResource::Bytes(bytes.as_ref().into()))
    }

    /// Adds a view resource as it is.
    pub fn view_bytes(self, number: u8, bytes: impl AsRef<[u8]>) -> Self {
        self.resource(Kind::View, number, GivenResource::Bytes(bytes.as_ref().into()))
    }

    /// Adds a sound resource as it is.
    pub fn sound_bytes(self, number: u8, bytes: impl AsRef<[u8]>) -> Self {
        self.resource(Kind::Sound, number, GivenResource::Bytes(bytes.as_ref().into()))
    }

    /// Sets the dictionary, as in `"0: a, the; get, take; key"`.
    pub fn words(self, source: impl AsRef<str>) -> Self {
        Self { words: source.as_ref().into(), ..self }
    }

    /// Sets the inventory items, numbered from 0, as in `"key = 3; lamp = carried; rope"`.
    pub fn items(self, source: impl AsRef<str>) -> Self {
        Self { items: source.as_ref().into(), ..self }
    }

    /// Offers a text for logics and pictures to include.
    pub fn include(mut self, name: &str, source: impl AsRef<str>) -> Self {
        self.includes.insert(name.into(), source.as_ref().into());
        self
    }

    /// Sets the highest screen object number that OBJECT declares. It is 16 otherwise.
    pub fn max_objects(mut self, highest: u8) -> Self {
        self.object_format.max_objects = highest;
        self
    }

    /// Leaves OBJECT unencrypted, as the earliest games do.
    pub fn plain_object(mut self) -> Self {
        self.object_format.is_encrypted = false;
        self
    }

    /// Uses the version 3 container, with file names that start with `prefix`.
    pub fn v3(self, prefix: &str) -> Self {
        Self { v3_prefix: Some(prefix.into()), ..self }
    }

    /// Adds any other file, or replaces one that the builder makes.
    pub fn file(mut self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.extra_files.insert(name.into(), bytes.as_ref().into());
        self
    }

    /// Compiles everything, and returns each file's DOS name and bytes.
    ///
    /// # Errors
    /// The first mistake in a source, or a resource too large for its format.
    pub fn build(&self) -> Result<BTreeMap<String, Vec<u8>>, Error> {
        let mut errors = Vec::new();
        let words = WordList::parse(WORDS, &self.words, &mut errors);
        let items = ItemList::parse(ITEMS, &self.items, &mut errors).or_placeholder();
        if let Some(first) = errors.into_iter().next() {
            return Err(first);
        }
        let records = self.records(&Compiler { includes: &self.includes, words: &words, items: &items })?;
        let container = self.v3_prefix.as_deref().map_or(Container::V2, |prefix| Container::V3 { prefix });
        let too_much = |Overflow { at: (kind, number) }| Error::in_file(&kind.label(number), Overflow::CAUSE);

        let mut files = container.pack(&records, &BTreeMap::new()).map_err(too_much)?;
        files.extend(words.files().map_err(|cause| Error::in_file(WORDS, cause))?);
        let block = items.block().map_err(|cause| Error::in_file(ITEMS, cause))?;
        files.insert(ITEMS_FILE.into(), self.object_format.file(&block, items.count()));
        files.extend(self.extra_files.clone());
        Ok(files)
    }

    fn resource(mut self, kind: Kind, number: u8, given: GivenResource) -> Self {
        self.resources.insert((kind, number), given);
        self
    }

    fn records(&self, compiler: &Compiler) -> Result<BTreeMap<ResourceId, Record>, Error> {
        let mut records = BTreeMap::new();
        for (&(kind, number), given) in &self.resources {
            let file = kind.label(number);
            let payload = match given {
                GivenResource::Bytes(bytes) => bytes.clone(),
                GivenResource::Source(text) => compiler.compile(kind, &file, text)?,
            };
            records.insert(
                (kind, number),
                Record::plain(payload).map_err(|cause| Error::in_file(&file, cause))?,
            );
        }
        Ok(records)
    }
}
