//! The files that keep what a game has besides its resources.

use std::collections::BTreeMap;

use super::logics::{are_alike, of_compiled};
use super::settings::BuildSettings;
use crate::agi::author::compiler::Compiler;
use crate::agi::author::container::GameFiles;
use crate::agi::author::items::{ItemList, ObjectFormat};
use crate::agi::author::words::WordList;
use crate::agi::game::items::ITEMS_FILE;
use crate::agi::game::survey::PALETTES;
use crate::agi::game::words::{EXTENDED_WORDS_FILE, WORDS_FILE};
use crate::agi::game::{Game, Kind};

pub const FONT_FILE: &str = "agi-font-dos.bin";

pub fn palette_file(number: u8) -> String {
    format!("PAL.{number}")
}

/// Whether a DOS name is that of a file which goes into a game without being compiled.
pub fn is_ready_file(name: &str) -> bool {
    [WORDS_FILE, EXTENDED_WORDS_FILE, ITEMS_FILE].contains(&name)
        || FONT_FILE.eq_ignore_ascii_case(name)
        || PALETTES.map(palette_file).any(|palette| palette == name)
}

pub fn settings_list(game: &Game) -> String {
    BuildSettings::of(game).to_string()
}

pub fn dictionary_files(game: &Game) -> GameFiles {
    let dictionary = &game.dictionary;
    let mut files = GameFiles::from([(WORDS_FILE.into(), dictionary.file().into())]);
    if dictionary.is_extended() {
        let words = WordList::default().with(dictionary.words()).with(dictionary.overlong());
        files.insert(EXTENDED_WORDS_FILE.into(), words.extended_file());
    }
    files
}

pub fn object_file(game: &Game) -> GameFiles {
    let items = &game.items;
    [(ITEMS_FILE.into(), ObjectFormat::of(items).file(items.block(), items.count()))].into()
}

/// The palettes and the font.
pub fn extra_files(game: &Game) -> GameFiles {
    let mut files = GameFiles::new();
    for number in PALETTES {
        let Some(palette) = game.palette(number.into()) else { continue };
        // AGIPAL's files have each half of the colours twice, and all of that again.
        let (dark, bright) = palette.split_at(palette.len() / 2);
        files.insert(palette_file(number), [dark, dark, bright, bright].concat().as_flattened().repeat(2));
    }
    if let Some(font) = &game.font {
        files.insert(FONT_FILE.into(), font.to_vec());
    }
    files
}

/// Finds out whether a logic's source would give the same logic again.
pub struct RecompileCheck<'a> {
    game: &'a Game,
    words: WordList,
    items: ItemList,
}

impl<'a> RecompileCheck<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self {
            game,
            words: WordList::default().with(game.dictionary.words()),
            items: ItemList::of(&game.items),
        }
    }

    pub fn passes(&self, number: u8, source: &str) -> bool {
        let compiler = Compiler { includes: &BTreeMap::new(), words: &self.words, items: &self.items };
        let Ok(compiled) = compiler.compile(Kind::Logic, "", source) else { return false };
        let Some(original) = self.game.logic(number) else { return false };
        of_compiled(&compiled).is_ok_and(|logic| are_alike(&logic, original))
    }
}
