//! Looking into a game without playing it: what the `agi` command needs.
//!
//! Logic, words and items as source come from [`author`](crate::agi::author).
//!
//! ```
//! use agi_libretro::{Game, inspect};
//!
//! let report = inspect::Report::of(&Game::built_in()?);
//! assert!(report.problems.is_empty());
//! # Ok::<(), agi_libretro::LoadError>(())
//! ```

mod media;
mod problems;
mod saves;

use std::path::{Path, PathBuf};

pub use media::{Image, Picture, View, colour, sound};
pub use saves::{SaveError, SaveRam, SavedGame};

pub use crate::agi::game::Kind;
use crate::agi::game::{Game, locate};
use crate::charset::Charset;

/// What a game is, and what is wrong with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The message of its `set.game.id`, or nothing.
    pub id: String,
    /// The tag of its saves and states, which is the same however the game is packed.
    pub hash: u32,
    /// Why [`Game::version`] is what it is.
    pub version_reason: String,
    /// 2 for split directories, 3 for a combined one.
    pub container: u8,
    /// The fan extensions that it uses, such as `AGI Mouse`.
    pub extensions: Vec<&'static str>,
    /// 437, or 866 for Russian.
    pub code_page: u16,
    /// Whether `agi-font-dos.bin` was found.
    pub has_font: bool,
    /// Whether `WORDS.TOK.EXTENDED` was found.
    pub has_extended_words: bool,
    /// The names of the DOS saves in and beside it.
    pub dos_saves: Vec<String>,
    /// Everything damaged or missing, a sentence each.
    pub problems: Vec<String>,
}

impl Report {
    /// Reads every resource of a game.
    pub fn of(game: &Game) -> Self {
        Self {
            id: game.id().into(),
            hash: game.hash,
            version_reason: game.version_reason.clone(),
            container: game.layout.version(),
            extensions: game.extensions.labels().collect(),
            code_page: if game.charset == Charset::Cyrillic { 866 } else { 437 },
            has_font: game.font.is_some(),
            has_extended_words: game.dictionary.is_extended(),
            dos_saves: game.dos_saves.iter().map(|save| save.name.clone()).collect(),
            problems: problems::find(game),
        }
    }
}

/// The folders, zips, other archives and disk images in and below a folder that may be games, in
/// order of name. There are none if the folder itself holds a game's files.
pub fn games_in(folder: &Path) -> Vec<PathBuf> {
    locate::collection(folder)
}

/// The readable resources of one kind, by number: expanded, with a logic's messages as they are stored.
pub fn resources(game: &Game, kind: Kind) -> impl Iterator<Item = (u8, &[u8])> {
    game.resources(kind)
}

/// Every word of the dictionary, with its group.
pub fn words(game: &Game) -> impl Iterator<Item = (String, u16)> {
    let all = game.dictionary.words().iter().chain(game.dictionary.overlong());
    all.map(|word| (game.charset.chars(&word.text).collect(), word.group))
}

/// Every inventory item, with the room that it starts in.
pub fn items(game: &Game) -> impl Iterator<Item = (String, u8)> {
    (0..=255)
        .zip(game.items.rooms())
        .map(|(item, room)| (game.charset.chars(game.items.name(item)).collect(), room))
}
