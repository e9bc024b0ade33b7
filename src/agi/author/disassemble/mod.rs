//! Turns a game's logics, words and items back into source that the builder accepts.

mod blocks;
mod lists;
mod literals;
mod spelling;
mod statement;
#[cfg(test)]
mod tests;

use crate::agi::game::Game;
pub use lists::{item_list, word_list};
use literals::quote;
use spelling::Speller;

/// A logic's source, or `None` if the game has no such logic.
///
/// With [`word_list`] and [`item_list`] it compiles to the same bytecode, unless the logic's last
/// byte is no `return`.
pub fn disassemble(game: &Game, number: u8) -> Option<String> {
    let logic = game.logic(number)?;
    let statements = Speller::new(game, logic).statements();
    let mut source = blocks::arrange(&statements, logic.code());
    if logic.messages().next().is_some() {
        source.push('\n');
    }
    for (number, text) in logic.messages() {
        source += &format!("#message {number} {}\n", quote(text));
    }
    Some(source)
}
