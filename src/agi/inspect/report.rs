//! A summary of a game.

use super::problems;
use crate::agi::game::Game;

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
    /// The computer that its files were made for, unless they are as a PC's.
    #[doc(hidden)]
    pub platform: Option<&'static str>,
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
            platform: game.platform.label(),
            extensions: game.extensions.labels().collect(),
            code_page: game.charset.code_page(),
            has_font: game.font.is_some(),
            has_extended_words: game.dictionary.is_extended(),
            dos_saves: game.dos_saves.iter().map(|save| save.name.clone()).collect(),
            problems: problems::find(game),
        }
    }
}
