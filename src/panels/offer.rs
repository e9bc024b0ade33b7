//! The offer to restore the save inside a state that is of another release, and so cannot be loaded.

use super::page::{Caption, Page};
use crate::engine::input::Buttons;
use crate::screen::colour::BLACK;

const LINES: [&str; 4] = [
    "It is from another release of this",
    "game, or from a game very like it.",
    "",
    "Restore the saved game inside it?",
];

pub fn page() -> Page {
    let items: Vec<_> = LINES.iter().map(|line| Caption::new(line, BLACK)).collect();
    let hints = &[(Buttons::A, "Restore"), (Buttons::B, "No")];
    Page { rows: items.len(), items, scrolls: true, hints, ..Page::titled("The state cannot be loaded") }
}
