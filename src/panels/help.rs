//! The screen that shows the buttons.

use super::page::{Item, Page};
use crate::agi::game::Extensions;
use crate::agi::state::Rules;
use crate::engine::input::Buttons;

pub fn page(rules: &Rules) -> Page {
    let lines = [
        ("D-pad", if rules.habits.tap_to_walk { "Walk; again to stop" } else { "Walk, as the stick does" }),
        ("A", "Confirm (Enter)"),
        ("B", "Cancel (Esc)"),
        ("", ""),
        ("X", "Pick words for a command"),
        ("Y", "Inventory"),
        ("Start", "Menu: save, restore, speed"),
        ("", ""),
        ("L", "Undo"),
        ("R", "Message log"),
        ("L2", "On-screen keyboard"),
        (
            "R2",
            if rules.has(Extensions::MOUSE) { "Mouse pointer; game's keys" } else { "The game's own keys" },
        ),
        ("L3 R3", "Joystick buttons"),
        ("Select", "This help"),
    ];
    let items = lines.map(|(button, meaning)| Item::pair(button.as_bytes(), 8, meaning.as_bytes())).to_vec();
    Page {
        rows: items.len(),
        items,
        scrolls: true,
        hints: &[(Buttons::B, "Close")],
        ..Page::titled("Gamepad")
    }
}
