//! What each device does, and the game's own keys.

use crate::engine::input::Device;
use crate::engine::story::KeyHelp;
use crate::sci::play::world::World;
use crate::sci::state::events::key;

type Lines = &'static [(&'static str, &'static str)];

const SCI0_PAD: Lines = &[
    ("D-pad", "Walk, or move in a dialog"),
    ("R stick", "Point; then A and B click"),
    ("A, B", "Enter, Escape"),
    ("X", "Pick words"),
    ("Y", "Inventory"),
    ("Start", "The game's menu"),
    ("L, R", "Undo, message log"),
    ("L2, R2", "Keyboard, the game's keys"),
];
const SCI11_PAD: Lines = &[
    ("D-pad", "Point, as both sticks do"),
    ("A, B", "Click, next icon"),
    ("X", "Enter"),
    ("Y", "Inventory"),
    ("Start", "The game's icons"),
    ("L, R", "Undo, message log"),
    ("L2, R2", "Keyboard, the game's keys"),
];
const KEYBOARD: Lines = &[
    ("Arrows", "Walk"),
    ("Esc", "The game's menu"),
    ("Tab", "Inventory"),
    ("F5, F7", "Save, restore"),
    ("F12", "This menu"),
];
const MOUSE: Lines = &[("Left, right", "As the game has them"), ("Middle", "This menu")];
const FINGER: Lines = &[("Tap", "Click"), ("Two fingers", "The right button"), ("Hold", "This menu")];

/// The function keys of a game that has no menus to say so.
const USUAL_KEYS: [(u16, &str); 3] = [(2, "Sound on or off"), (5, "Save"), (7, "Restore")];

pub fn help(world: &World, device: Device) -> Vec<KeyHelp<'static>> {
    let lines = match device {
        Device::Pad if world.game.is_sci0() => SCI0_PAD,
        Device::Pad => SCI11_PAD,
        Device::Keyboard => KEYBOARD,
        Device::Mouse => MOUSE,
        Device::Finger => FINGER,
    };
    lines.iter().map(|&(name, meaning)| KeyHelp { name: name.into(), meaning: meaning.as_bytes() }).collect()
}

pub fn tip(device: Device) -> Option<&'static str> {
    match device {
        Device::Pad => Some("Select shows what the buttons do."),
        Device::Finger => Some("Hold a finger on the picture for the core's menu."),
        Device::Keyboard | Device::Mouse => None,
    }
}

fn name_of(message: u16) -> String {
    let function = (1..=10).find(|&number| key::function(number) == message);
    let with_alt =
        key::with_alt().find(|&(_, own)| own == message).map(|(cap, _)| char::from(cap.to_ascii_uppercase()));
    match (message, function, with_alt) {
        (_, Some(number), _) => format!("F{number}"),
        (_, _, Some(cap)) => format!("Alt-{cap}"),
        (key::TAB, ..) => "Tab".into(),
        (..0x20, ..) => format!("Ctrl-{}", char::from(b'@' + message as u8)),
        _ => (message as u8).escape_ascii().to_string(),
    }
}

/// Each with its message: the shortcuts of the menus, and then the other function keys.
pub fn own_keys(world: &World) -> Vec<(u16, KeyHelp<'_>)> {
    let items = world.data.menus.items.iter().filter(|item| item.can_be_chosen() && item.key != 0);
    let mut keys: Vec<_> = items
        .map(|item| (item.key.get(), world.data.memory.heap.string(item.text.get()).trim_ascii()))
        .collect();
    let has_menus = !keys.is_empty();
    for number in 1..=10 {
        let usual = USUAL_KEYS
            .iter()
            .find(|&&(own, _)| own == number && !has_menus)
            .map_or("", |(_, meaning)| meaning);
        if keys.iter().all(|&(message, _)| message != key::function(number)) {
            keys.push((key::function(number), usual.as_bytes()));
        }
    }
    keys.into_iter()
        .map(|(message, meaning)| (message, KeyHelp { name: name_of(message), meaning }))
        .collect()
}
