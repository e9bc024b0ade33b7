//! What the help panel says of each button.

use crate::agi::game::Extensions;
use crate::agi::state::Rules;
use crate::engine::story::KeyHelp;

pub fn button_help(rules: &Rules) -> Vec<KeyHelp<'static>> {
    let d_pad = if rules.habits.tap_to_walk { "Walk; again to stop" } else { "Walk, as the stick does" };
    let r2 = if rules.has(Extensions::MOUSE) { "Mouse pointer; game's keys" } else { "The game's own keys" };
    let lines = [
        ("D-pad", d_pad),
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
        ("R2", r2),
        ("L3 R3", "Joystick buttons"),
        ("Select", "This help"),
    ];
    lines
        .into_iter()
        .map(|(name, meaning)| KeyHelp { name: name.into(), meaning: meaning.as_bytes() })
        .collect()
}
