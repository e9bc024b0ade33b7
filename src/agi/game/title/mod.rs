//! What a game calls itself.

mod about;
mod heading;
mod sierra;

use super::loaded::Game;

/// Games that are opened by one of their files share a save RAM. There, a folder's name tells apart those
/// that have neither a title nor an ID.
pub fn for_save_ram(game: &Game) -> String {
    let folder_name = || game.id().is_empty().then(|| game.folder_name.clone());
    find(game, &[]).or_else(folder_name).unwrap_or_default()
}

/// `descriptions` are those of its project file, the likeliest first.
pub fn find(game: &Game, descriptions: &[String]) -> Option<String> {
    let id = if game.id().is_empty() { game.layout.prefix() } else { game.id() };
    let messages = about::messages(game);
    let is_own = |text: &&String| !heading::is_placeholder(text);
    let from_project = descriptions.iter().filter(is_own).find_map(|text| heading::find(text));
    // A second About text is mostly a leftover of the game that this one was copied from.
    let own_title = from_project.or_else(|| heading::find(messages.iter().find(is_own)?));
    let Some(sierra_title) = sierra::title(id) else { return own_title };
    let is_from_template = messages.iter().any(|text| heading::is_placeholder(text));
    match own_title {
        Some(own_title) if !sierra::is_same_game(sierra_title, &own_title) => Some(own_title),
        None if is_from_template => None,
        _ => Some(sierra_title.into()),
    }
}
