//! The files that a game is built from.

use std::collections::BTreeMap;

use super::export::{dictionary_files, extra_files, object_file, settings_list};
use super::text::Text;
use crate::agi::author::container::ResourceId;
use crate::agi::game::{Game, Kind};

/// A file that needs no compiling.
pub struct ReadyFile {
    /// What errors call it.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Project {
    /// What errors about the whole of it call it.
    pub name: String,
    pub sources: BTreeMap<ResourceId, Text>,
    pub ready_resources: BTreeMap<ResourceId, ReadyFile>,
    pub words: Option<Text>,
    pub items: Option<Text>,
    /// A later one overrides an earlier one.
    pub settings: Vec<Text>,
    /// WORDS.TOK, OBJECT, palettes and the like, by their DOS names.
    pub ready_files: BTreeMap<String, ReadyFile>,
}

impl Project {
    /// Takes from a compiled game whatever the project does not have.
    pub fn fill_from(&mut self, game: &Game) {
        for kind in Kind::ALL {
            for (number, bytes) in game.resources(kind) {
                let name = format!("{} ({})", self.name, kind.label(number));
                self.ready_resources.entry((kind, number)).or_insert(ReadyFile { name, bytes: bytes.into() });
            }
        }
        for (file, bytes) in
            [dictionary_files(game), object_file(game), extra_files(game)].into_iter().flatten()
        {
            let name = format!("{} ({file})", self.name);
            self.ready_files.entry(file.to_ascii_uppercase()).or_insert(ReadyFile { name, bytes });
        }
        self.settings.insert(0, Text::of_unicode(self.name.clone(), &settings_list(game)));
    }

    /// The sources and lists that may hold text for the player.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.sources.values().chain(&self.words).chain(&self.items)
    }

    /// The name of the file that a resource comes from.
    pub fn file_of(&self, id: ResourceId) -> Option<&str> {
        let source = self.sources.get(&id).map(|source| source.name.as_str());
        source.or_else(|| Some(&self.ready_resources.get(&id)?.name))
    }
}
