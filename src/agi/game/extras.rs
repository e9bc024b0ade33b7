//! Files that may lie beside a game's resources: palettes, a font and DOS saves.

use std::path::Path;

use super::survey::PALETTES;
use crate::files::source::{Folder, Source};
use crate::screen::font::FONT_SIZE;
use crate::screen::palette::Palette;

/// No save file is longer: it has five blocks, each with a 16-bit length.
const MAX_SAVE_SIZE: usize = 0x1_0000;

/// A file that the DOS interpreter may have saved.
pub struct DosSave {
    pub name: String,
    /// From 1.
    pub slot: u8,
    pub bytes: Vec<u8>,
}

/// AGIPAL's palettes, in the order of [`PALETTES`].
pub fn palettes(folder: &Folder) -> Vec<Option<Palette>> {
    let palette = |number| {
        let file = folder.optional(&format!("PAL.{number}"), 72).filter(|file| file.len() == 72)?;
        let at = |colour: usize| colour % 8 * 3 + colour / 8 * 48;
        Some(std::array::from_fn(|colour| std::array::from_fn(|channel| file[at(colour) + channel] & 63)))
    };
    PALETTES.map(palette).collect()
}

pub fn font(folder: &Folder) -> Option<Box<[u8; FONT_SIZE]>> {
    let file = folder.optional("AGI-FONT-DOS.BIN", FONT_SIZE)?;
    file.try_into().inspect_err(|_| log::warn!("agi-font-dos.bin is shorter than {FONT_SIZE} bytes")).ok()
}

/// The slot that a name such as `KQ1SG.3` stands for. After an ID of seven letters, DOS drops the G.
pub fn dos_save_slot(name: &str) -> Option<u8> {
    let (stem, slot) = name.rsplit_once('.')?;
    let named = stem.ends_with("SG") || stem.len() == 8 && stem.ends_with('S');
    slot.parse().ok().filter(|slot| named && (1..=12).contains(slot))
}

/// The saves in a folder that may hold thousands of other games.
pub fn dos_saves_in(folder: &Path) -> Vec<DosSave> {
    let source = Source::some_of_folder(folder, |name| dos_save_slot(name).is_some()).unwrap_or_default();
    dos_saves(&Folder::new(&source, source.entries.iter().collect()))
}

/// Files named as saves. Whether they are this game's is for their contents to say.
pub fn dos_saves(folder: &Folder) -> Vec<DosSave> {
    let named =
        folder.entries.iter().filter_map(|entry| Some((entry.name.clone(), dos_save_slot(&entry.name)?)));
    let read = |(name, slot): (String, u8)| {
        Some(DosSave { bytes: folder.optional(&name, MAX_SAVE_SIZE)?, name, slot })
    };
    named.take(120).filter_map(read).collect()
}
