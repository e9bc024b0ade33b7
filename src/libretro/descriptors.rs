//! The names that the frontend shows for devices and buttons.

use libretro_rs::sys::*;

use crate::engine::input::PADS;

/// The first have the gamepads. Under netplay one more carries the keyboard that the players share.
pub const PORTS: u32 = PADS as u32 + 1;

pub const DEVICES: [(&str, u32); 4] = [
    ("RetroPad", RETRO_DEVICE_JOYPAD),
    ("RetroPad with Stick", RETRO_DEVICE_ANALOG),
    ("Keyboard", RETRO_DEVICE_KEYBOARD),
    ("None", RETRO_DEVICE_NONE),
];

pub const BUTTONS: &[(u32, &str)] = &[
    (RETRO_DEVICE_ID_JOYPAD_UP, "Up"),
    (RETRO_DEVICE_ID_JOYPAD_DOWN, "Down"),
    (RETRO_DEVICE_ID_JOYPAD_LEFT, "Left"),
    (RETRO_DEVICE_ID_JOYPAD_RIGHT, "Right"),
    (RETRO_DEVICE_ID_JOYPAD_A, "Confirm"),
    (RETRO_DEVICE_ID_JOYPAD_B, "Cancel"),
    (RETRO_DEVICE_ID_JOYPAD_X, "Word Picker"),
    (RETRO_DEVICE_ID_JOYPAD_Y, "Inventory"),
    (RETRO_DEVICE_ID_JOYPAD_START, "The Game's Menu"),
    (RETRO_DEVICE_ID_JOYPAD_SELECT, "Help and Core Menu"),
    (RETRO_DEVICE_ID_JOYPAD_L, "Undo"),
    (RETRO_DEVICE_ID_JOYPAD_R, "Message Log"),
    (RETRO_DEVICE_ID_JOYPAD_L2, "On-Screen Keyboard"),
    (RETRO_DEVICE_ID_JOYPAD_R2, "The Game's Keys"),
    (RETRO_DEVICE_ID_JOYPAD_L3, "Joystick Button A"),
    (RETRO_DEVICE_ID_JOYPAD_R3, "Joystick Button B"),
];

pub const STICK: [(u32, &str); 2] =
    [(RETRO_DEVICE_ID_ANALOG_X, "Walk Left and Right"), (RETRO_DEVICE_ID_ANALOG_Y, "Walk Up and Down")];

pub const RIGHT_STICK: [(u32, &str); 2] =
    [(RETRO_DEVICE_ID_ANALOG_X, "Pointer Left and Right"), (RETRO_DEVICE_ID_ANALOG_Y, "Pointer Up and Down")];
