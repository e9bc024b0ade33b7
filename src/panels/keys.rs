//! The list of the keys that the game has given meanings.

use super::page::{Caption, Page};
use crate::engine::input::Buttons;
use crate::engine::story::{KeyHelp, Story};
use crate::screen::colour::DARK_GREY;

const ROWS: usize = 9;
const NAME_WIDTH: usize = 11;

pub fn page(story: &impl Story) -> Page {
    let caption = |key: KeyHelp| Caption::pair(key.name.as_bytes(), NAME_WIDTH, key.meaning);
    let mut items: Vec<_> = story.own_keys().into_iter().map(caption).collect();
    if items.is_empty() {
        items.push(Caption::new("This game has no keys of its own.", DARK_GREY));
    }
    let hints = &[(Buttons::A, "Press it"), (Buttons::B, "Close")];
    Page { rows: items.len().min(ROWS), items, hints, ..Page::titled("The game's keys") }
}
