//! Whoever reads a story and answers it.

use agi_libretro::zmachine::TextPlayer;

use crate::failure::CommandResult;

pub enum Answer {
    /// Its first character is the key, or Enter if it has none.
    Text(String),
    /// A key that is no character, by its ZSCII.
    Code(u8),
}

/// Each question gives `None` once the input has ended.
pub trait User {
    /// A person is, and is offered more than the story itself has.
    const IS_AT_HAND: bool;

    fn show(&mut self, text: &str) -> CommandResult;

    fn line(&mut self, player: &TextPlayer) -> CommandResult<Option<String>>;

    fn key(&mut self, player: &TextPlayer) -> CommandResult<Option<Answer>>;

    /// To a question of the command's own.
    fn answer(&mut self, question: &str) -> CommandResult<Option<String>>;

    fn finish(&mut self) -> CommandResult;
}
