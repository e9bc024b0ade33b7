//! What the help page and the first tip say of each device.

use crate::agi::game::Extensions;
use crate::agi::state::{Card, Rules};
use crate::engine::input::Device;
use crate::engine::story::KeyHelp;

type Lines = Vec<(&'static str, &'static str)>;

const GAP: (&str, &str) = ("", "");

fn pad_help(rules: &Rules) -> Lines {
    let d_pad = if rules.habits.tap_to_walk { "Walk; again to stop" } else { "Walk, as the stick does" };
    let mut lines = vec![("D-pad", d_pad), ("A", "Confirm"), ("B", "Cancel; stand still")];
    if rules.has(Extensions::MOUSE) {
        lines.push(("R stick", "Point; A and B then click"));
    }
    lines.extend([
        GAP,
        ("X", "Pick words for a command"),
        ("Y", "Inventory"),
        ("Start", "Game's menu: save, restore"),
        GAP,
        ("L", "Undo"),
        ("R", "Message log"),
        ("L2", "On-screen keyboard"),
        ("R2", "The game's own keys"),
        ("L3 R3", "Joystick buttons"),
        ("Select", "This help, and the menu"),
    ]);
    lines
}

fn keyboard_help(rules: &Rules) -> Lines {
    let mut lines = vec![
        ("Arrows", "Walk; again to stop"),
        ("Letters", "Type a command"),
        ("Enter", "Give it; close a message"),
        GAP,
        ("Esc", "Game's menu, usually"),
        ("F5 F7", "Save, restore, usually"),
        ("F12", "This menu"),
    ];
    if rules.recalls_commands() {
        lines.push(("Ctrl-Up", "An earlier command"));
    }
    if rules.completes_words() {
        lines.push(("Tab", "Take the grey letters"));
    }
    lines
}

fn pointer_help(rules: &Rules, second_button: &'static str) -> Lines {
    let mut lines = if rules.has(Extensions::MOUSE) {
        vec![("The screen", "Is the game's own")]
    } else {
        vec![
            ("The picture", "Walk there"),
            ("Its edge", "Leave the room"),
            (if rules.card == Card::Hercules { "Words" } else { "Below it" }, "Pick words"),
            ("Above it", "The game's menu"),
            (second_button, "Pick words; cancel"),
        ]
    };
    lines.extend([
        GAP,
        ("A message", "Close it"),
        ("A long list", "Drag it"),
        ("Menu", "Undo, map and more"),
    ]);
    lines
}

pub fn help(rules: &Rules, device: Device) -> Vec<KeyHelp<'static>> {
    let lines = match device {
        Device::Pad => pad_help(rules),
        Device::Keyboard => keyboard_help(rules),
        Device::Mouse => pointer_help(rules, "Right button"),
        Device::Finger => pointer_help(rules, "Two fingers"),
    };
    lines
        .into_iter()
        .map(|(name, meaning)| KeyHelp { name: name.into(), meaning: meaning.as_bytes() })
        .collect()
}

/// The three things to know. A keyboard needs none.
pub fn tip(rules: &Rules, device: Device) -> Option<&'static str> {
    let tip = match (device, rules.has(Extensions::MOUSE)) {
        (Device::Keyboard, _) => return None,
        (Device::Pad, false) => {
            "X picks words for a command. Start opens the game's menu. Select has help and undo."
        }
        (Device::Pad, true) => {
            "The right stick points and A clicks. X picks words. Select has help and undo."
        }
        (Device::Finger | Device::Mouse, false) if rules.card == Card::Hercules => {
            "Point at the picture to walk. At the bottom, Words picks words and Menu has help and undo."
        }
        (Device::Finger, false) => {
            "Tap the picture to walk, below it to pick words, and Menu for help and undo."
        }
        (Device::Mouse, false) => {
            "Click the picture to walk, below it to pick words, and Menu for help and undo."
        }
        (Device::Finger | Device::Mouse, true) => {
            "This game takes clicks itself. Menu, at the bottom right, has words, help and undo."
        }
    };
    Some(tip)
}
