//! The screen that shows the buttons.

use super::page::{Caption, Page};
use crate::engine::input::Buttons;
use crate::engine::story::{KeyHelp, Story};

const NAME_WIDTH: usize = 8;

pub fn page(story: &impl Story) -> Page {
    let caption = |help: KeyHelp| Caption::pair(help.name.as_bytes(), NAME_WIDTH, help.meaning);
    let items: Vec<_> = story.button_help().into_iter().map(caption).collect();
    let hints = &[(Buttons::B, "Close")];
    Page { rows: items.len(), items, scrolls: true, hints, ..Page::titled("Gamepad") }
}
