//! A game's words and items as source.

use std::collections::BTreeMap;

use super::literals::quote;
use crate::agi::author::words::can_be_listed;
use crate::agi::game::Game;

/// A game's dictionary, as [`GameBuilder::words`] takes it.
///
/// [`GameBuilder::words`]: crate::agi::author::builder::GameBuilder::words
pub fn word_list(game: &Game) -> String {
    let mut list = String::new();
    for (group, words) in synonyms(game) {
        list += &format!("{group}: {}\n", words.join(", "));
    }
    list
}

/// A game's inventory items, as [`GameBuilder::items`] takes them.
///
/// [`GameBuilder::items`]: crate::agi::author::builder::GameBuilder::items
pub fn item_list(game: &Game) -> String {
    let mut list = String::new();
    for (item, room) in (0..=u8::MAX).zip(game.items.rooms()) {
        // A `;` would end the statement, even between quotes.
        let name = quote(game.items.name(item)).replace(';', "\\x3B");
        list += &format!("{name} = {room}\n");
    }
    list
}

/// The words of each group, but for those that a word list cannot hold.
pub fn synonyms(game: &Game) -> BTreeMap<u16, Vec<&str>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for word in game.dictionary.words() {
        if let Ok(text) = str::from_utf8(&word.text)
            && can_be_listed(&word.text)
        {
            groups.entry(word.group).or_default().push(text);
        }
    }
    groups
}
