//! Turns a game's logics, words and items back into source that the builder accepts.

mod blocks;
mod spelling;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::agi::game::Game;
use spelling::Speller;

/// A logic's source, or `None` if the game has no such logic.
///
/// With [`word_list`] and [`item_list`] it compiles to the same bytecode, unless the logic's jumps
/// cross one another or it lacks a final `return`.
pub fn disassemble(game: &Game, number: u8) -> Option<String> {
    let logic = game.logic(number)?;
    let statements = Speller::new(game, logic).statements();
    let mut source = blocks::arrange(&statements, logic.code());
    let messages = logic.messages().map(|(number, text)| format!("#message {number} {}\n", quote(text)));
    let messages: String = messages.collect();
    if !messages.is_empty() {
        source.push('\n');
    }
    Some(source + &messages)
}

/// A game's dictionary, as [`GameBuilder::words`](super::GameBuilder::words) takes it.
pub fn word_list(game: &Game) -> String {
    synonyms(game).iter().map(|(group, words)| format!("{group}: {}\n", words.join(", "))).collect()
}

/// A game's inventory items, as [`GameBuilder::items`](super::GameBuilder::items) takes them.
pub fn item_list(game: &Game) -> String {
    let line = |(item, room)| format!("{} = {room}\n", quote(game.items.name(item)).replace(';', "\\x3B"));
    (0..=255).zip(game.items.rooms()).map(line).collect()
}

/// The words of each group, but for those that a word list cannot hold.
fn synonyms(game: &Game) -> BTreeMap<u16, Vec<&str>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for word in game.dictionary.words() {
        let text = str::from_utf8(&word.text).unwrap_or_default();
        let fits = |c: char| matches!(c, ' '..='~') && !c.is_ascii_uppercase() && !",;".contains(c);
        if !text.is_empty() && text == text.trim() && text.chars().all(fits) && !text.contains("//") {
            groups.entry(word.group).or_default().push(text);
        }
    }
    groups
}

fn quote(text: &[u8]) -> String {
    let mut quoted = String::from('"');
    for &byte in text {
        match byte {
            b'\n' => quoted.push_str("\\n"),
            b'"' | b'\\' => quoted.extend(['\\', char::from(byte)]),
            b' '..=b'~' => quoted.push(char::from(byte)),
            _ => quoted.push_str(&format!("\\x{byte:02X}")),
        }
    }
    quoted + "\""
}

fn raw(bytes: &[u8]) -> String {
    bytes.iter().fold("#bytes".into(), |text: String, byte| text + &format!(" 0x{byte:02X}"))
}
