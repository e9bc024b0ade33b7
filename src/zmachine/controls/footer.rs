//! The line below the text, which says what the player can do now.

use crate::engine::input::Device;
use crate::zmachine::party::members::Seat;
use crate::zmachine::play::world::{World, name_of};
use crate::zmachine::vm::Wait;

/// For a mouse or a finger. They share the footer's width evenly.
#[derive(Clone, Copy, PartialEq)]
pub enum FooterButton {
    Go,
    Words,
    Keys,
    Undo,
    Menu,
}

pub const BUTTONS: [(FooterButton, &str); 5] = [
    (FooterButton::Go, "Go"),
    (FooterButton::Words, "Words"),
    (FooterButton::Keys, "Keys"),
    (FooterButton::Undo, "Undo"),
    (FooterButton::Menu, "Menu"),
];

/// A key or a button, and what it does.
type Hints = &'static [(&'static str, &'static str)];

#[derive(PartialEq)]
pub struct Footer {
    /// It stands out.
    pub notice: String,
    pub hints: Hints,
    /// In place of both.
    pub has_buttons: bool,
}

const PAD_AT_PROMPT: Hints =
    &[("D-pad", "Go"), ("X", "Words"), ("Y", "Carried"), ("L", "Undo"), ("Start", "Menu")];
const PAD_FOR_KEY: Hints =
    &[("A", "Enter"), ("Y", "Space"), ("B", "Esc"), ("X", "Keyboard"), ("Start", "Menu")];
const PAD_SCROLLING: Hints = &[("D-pad", "Scroll"), ("B", "Back to the story")];
/// Until a device has been used, it may be any.
const ANY_AT_PROMPT: Hints = &[("Type,", "or"), ("X", "picks words"), ("F12, Start", "or a touch: menu")];
const KEYS_AT_PROMPT: Hints = &[("Tab", "Words"), ("PgUp", "Scroll back"), ("F12", "Menu")];

impl Footer {
    pub fn of(world: &World, seat: Seat, device: Device) -> Self {
        let desk = &world.desks[seat];
        let is_pad = device == Device::Pad;
        let by_device = |pad: Hints, keyboard: Hints| match device {
            Device::Pad => pad,
            Device::Keyboard => keyboard,
            Device::Mouse | Device::Finger => &[],
        };
        let is_held_up =
            desk.entered != 0 && seat != world.party.active() && world.vm.wait() != Wait::Nothing;
        let (notice, hints): (String, Hints) = match world.wait_of(seat) {
            _ if desk.scroll != 0 => ("EARLIER".into(), by_device(PAD_SCROLLING, &[("PgUp PgDn", "Scroll")])),
            _ if world.windows[seat].has_more() => {
                ("MORE".into(), by_device(&[("A", "Read on")], &[("Space", "Read on")]))
            }
            _ if !world.party.has(seat) => ("You join at the story's next prompt".into(), &[]),
            _ if is_held_up && !world.can_switch() => {
                (format!("Waiting for {}", name_of(world.party.active())), &[])
            }
            Wait::Quit | Wait::Fault => {
                ("THE END".into(), by_device(&[("A", "What next")], &[("Enter", "What next")]))
            }
            Wait::Key => {
                (String::new(), by_device(PAD_FOR_KEY, &[("", "The story waits for a key"), ("F12", "Menu")]))
            }
            _ if !is_pad && !world.state.has_begun => (String::new(), ANY_AT_PROMPT),
            _ => (String::new(), by_device(PAD_AT_PROMPT, KEYS_AT_PROMPT)),
        };
        let has_buttons = notice.is_empty() && matches!(device, Device::Mouse | Device::Finger);
        let is_named = notice.is_empty() && world.seated().len() > 1;
        Self { notice: if is_named { format!("P{}", seat + 1) } else { notice }, hints, has_buttons }
    }
}
