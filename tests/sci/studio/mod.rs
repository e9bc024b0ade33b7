//! Making SCI games for the tests, of either generation.

mod code;
pub mod kernel;
mod layout;
pub mod media;
mod source;

use std::collections::BTreeMap;

use source::Names;

pub const VIEW: u8 = 0;
pub const PICTURE: u8 = 1;
pub const SCRIPT: u8 = 2;
pub const TEXT: u8 = 3;
pub const SOUND: u8 = 4;
pub const VOCABULARY: u8 = 6;
pub const FONT: u8 = 7;
pub const PATCH: u8 = 9;
pub const PALETTE: u8 = 11;
pub const MESSAGE: u8 = 15;
pub const AUDIO_MAP: u8 = 16;
pub const HEAP: u8 = 17;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Generation {
    Sci0,
    Sci11,
}

pub const GENERATIONS: [Generation; 2] = [Generation::Sci0, Generation::Sci11];

pub type Files = Vec<(String, Vec<u8>)>;

#[derive(Clone)]
pub struct Studio {
    pub generation: Generation,
    /// By type and number.
    pub resources: BTreeMap<(u8, u16), Vec<u8>>,
    pub loose: Files,
}

pub fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn parlour_source(generation: Generation) -> String {
    include_str!("parlour.sc").replace("PLAY_SOUND", if generation == Generation::Sci0 { "1" } else { "8" })
}

/// A small whole game, with two rooms, a parser and saving.
pub fn parlour(generation: Generation) -> Studio {
    Studio::new(generation, &[&parlour_source(generation)])
}

impl Studio {
    /// The scripts are numbered from 0. `source.rs` has their language.
    pub fn new(generation: Generation, scripts: &[&str]) -> Self {
        let mut studio = Self { generation, resources: media::usual(generation), loose: Vec::new() };
        let mut names = Names::default();
        for (number, script) in (0..).zip(scripts) {
            let (code, heap) = layout::script(generation, number, &source::parse(script), &mut names);
            studio.resources.insert((SCRIPT, number), code);
            studio.resources.extend(heap.map(|heap| ((HEAP, number), heap)));
        }
        let homes: Vec<_> = names.classes.iter().flat_map(|class| [0, class.script]).collect();
        studio.with(VOCABULARY, 996, words(&homes)).with(VOCABULARY, 997, names.selector_table())
    }

    pub fn with(mut self, kind: u8, number: u16, bytes: impl Into<Vec<u8>>) -> Self {
        self.resources.insert((kind, number), bytes.into());
        self
    }

    pub fn with_file(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.loose.push((name.into(), bytes.into()));
        self
    }

    pub fn files(&self) -> Files {
        let (map, volume) = match self.generation {
            Generation::Sci0 => self.sci0_volume(),
            Generation::Sci11 => self.sci11_volume(),
        };
        [vec![("resource.map".into(), map), ("resource.000".into(), volume)], self.loose.clone()].concat()
    }

    fn sci0_volume(&self) -> (Vec<u8>, Vec<u8>) {
        let (mut map, mut volume) = (Vec::new(), Vec::new());
        for (&(kind, number), bytes) in &self.resources {
            let id = u16::from(kind) << 11 | number;
            let size = bytes.len() as u16;
            map.extend([&id.to_le_bytes()[..], &(volume.len() as u32).to_le_bytes()].concat());
            volume.extend([&words(&[id, size + 4, size, 0]), &bytes[..]].concat());
        }
        map.extend([0xFF; 6]);
        (map, volume)
    }

    fn sci11_volume(&self) -> (Vec<u8>, Vec<u8>) {
        let mut tables: BTreeMap<u8, Vec<u8>> = BTreeMap::new();
        let mut volume = Vec::new();
        for (&(kind, number), bytes) in &self.resources {
            let place = &(volume.len() as u32 / 2).to_le_bytes()[..3];
            tables.entry(kind | 0x80).or_default().extend([&words(&[number]), place].concat());
            let size = bytes.len() as u16;
            volume.extend([&[kind | 0x80][..], &words(&[number, size, size, 0]), bytes].concat());
            volume.resize(volume.len().next_multiple_of(2), 0);
        }
        tables.insert(0xFF, Vec::new());
        let mut map = Vec::new();
        let mut start = 3 * tables.len();
        for (&kind, table) in &tables {
            map.extend([&[kind][..], &words(&[start as u16])].concat());
            start += table.len();
        }
        map.extend(tables.into_values().flatten());
        (map, volume)
    }
}
