//! What the help page says of each device.

use crate::engine::input::Device;
use crate::engine::story::KeyHelp;

type Lines = &'static [(&'static str, &'static str)];

const GAP: (&str, &str) = ("", "");

const PAD: Lines = &[
    ("D-pad", "The compass; A then goes"),
    ("X, A", "Pick words for a command"),
    ("Y", "Inventory"),
    ("R2", "Look"),
    ("L2", "On-screen keyboard"),
    GAP,
    ("L", "Undo"),
    ("R", "Scroll back"),
    ("Start", "Menu: save, restore, map"),
    ("Select", "This help"),
    GAP,
    ("", "When the story wants a key:"),
    ("D-pad", "Arrows"),
    ("A B Y", "Enter, Escape, Space"),
];

const KEYBOARD: Lines = &[
    ("Letters", "Type a command"),
    ("Up Down", "Earlier commands"),
    ("Left Right", "Move; with Ctrl, by words"),
    ("Esc", "Clear the line"),
    ("PgUp PgDn", "Scroll"),
    ("Tab", "Pick words"),
    GAP,
    ("undo", "Takes a command back"),
    ("F12", "This menu"),
];

const POINTER: Lines = &[
    ("The text", "Drag it to scroll"),
    ("Go", "The compass"),
    ("Words", "Pick words for a command"),
    ("Keys", "On-screen keyboard"),
    ("Undo", "Go back some commands"),
    ("Menu", "Save, restore, map"),
];

pub fn help(device: Device) -> Vec<KeyHelp<'static>> {
    let lines = match device {
        Device::Pad => PAD,
        Device::Keyboard => KEYBOARD,
        Device::Mouse | Device::Finger => POINTER,
    };
    lines.iter().map(|&(name, meaning)| KeyHelp { name: name.into(), meaning: meaning.as_bytes() }).collect()
}
