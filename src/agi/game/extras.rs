//! Files that may lie beside a game's resources: palettes, a font and DOS saves.

use super::survey::PALETTES;
use crate::files::folder::Folder;
use crate::files::location::Location;
use crate::files::source::Source;
use crate::screen::font::FONT_SIZE;
use crate::screen::palette::Palette;
use std::ops::RangeInclusive;

/// No save file is longer: it has five blocks, each with a 16-bit length.
const MAX_SAVE_SIZE: usize = 0x1_0000;
/// The most saves that are read in one folder.
const MAX_SAVES: usize = 120;
/// The slots of the DOS interpreter.
const DOS_SLOTS: RangeInclusive<u8> = 1..=12;
/// The most characters before the dot of a DOS name.
pub const DOS_STEM_LENGTH: usize = 8;

/// A palette file is made of chunks of eight colours, each a red, a green and a blue byte.
const COLOURS_PER_CHUNK: usize = 8;
const COLOUR_SIZE: usize = 3;
const CHUNK_SIZE: usize = COLOURS_PER_CHUNK * COLOUR_SIZE;
/// The first chunk holds the dark colours, and the third the bright ones. No other is used.
const BRIGHT_COLOURS_AT: usize = 2 * CHUNK_SIZE;
const PALETTE_FILE_SIZE: usize = BRIGHT_COLOURS_AT + CHUNK_SIZE;
/// VGA has six bits for each of red, green and blue.
const LEVEL_MASK: u8 = 0x3F;

/// A file that the DOS interpreter may have saved.
pub struct DosSave {
    pub name: String,
    /// From 1.
    pub slot: u8,
    pub bytes: Vec<u8>,
    /// It lies beside the game's zip, and not among the game's own files.
    pub is_beside: bool,
}

/// AGIPAL's palettes, in the order of [`PALETTES`].
pub fn palettes(folder: &Folder) -> Vec<Option<Palette>> {
    PALETTES.map(|number| palette(folder, number)).collect()
}

fn palette(folder: &Folder, number: u8) -> Option<Palette> {
    let file = folder.optional(&format!("PAL.{number}"), PALETTE_FILE_SIZE)?;
    if file.len() < PALETTE_FILE_SIZE {
        return None;
    }
    let dark = &file[..CHUNK_SIZE];
    let bright = &file[BRIGHT_COLOURS_AT..];
    let mut palette = Palette::default();
    for (level, byte) in palette.as_flattened_mut().iter_mut().zip(dark.iter().chain(bright)) {
        *level = byte & LEVEL_MASK;
    }
    Some(palette)
}

pub fn font(folder: &Folder) -> Option<Box<[u8; FONT_SIZE]>> {
    let file = folder.optional("AGI-FONT-DOS.BIN", FONT_SIZE)?;
    let font = file.try_into().ok();
    if font.is_none() {
        log::warn!("agi-font-dos.bin is shorter than {FONT_SIZE} bytes");
    }
    font
}

/// The slot that a name such as `KQ1SG.3` stands for.
pub fn dos_save_slot(name: &str) -> Option<u8> {
    let (stem, extension) = name.rsplit_once('.')?;
    // After an ID of seven letters, DOS drops the G.
    let is_save = stem.ends_with("SG") || (stem.len() == DOS_STEM_LENGTH && stem.ends_with('S'));
    let slot = extension.parse().ok()?;
    (is_save && DOS_SLOTS.contains(&slot)).then_some(slot)
}

/// The saves in a folder that may hold thousands of other games.
pub fn dos_saves_in(folder: &Location) -> Vec<DosSave> {
    let source = Source::some_of_folder(folder, |name| dos_save_slot(name).is_some()).unwrap_or_default();
    let saves = dos_saves(&Folder::flattened(&source));
    saves.into_iter().map(|save| DosSave { is_beside: true, ..save }).collect()
}

/// Files named as saves. Whether they are this game's is for their contents to say.
pub fn dos_saves(folder: &Folder) -> Vec<DosSave> {
    let named = folder.names().filter_map(|name| Some((name, dos_save_slot(name)?)));
    let mut saves = Vec::new();
    for (name, slot) in named.take(MAX_SAVES) {
        if let Some(bytes) = folder.optional(name, MAX_SAVE_SIZE) {
            saves.push(DosSave { name: name.into(), slot, bytes, is_beside: false });
        }
    }
    saves
}
