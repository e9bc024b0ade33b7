//! The names that the frontend shows for devices.

use libretro_rs::sys::*;

use crate::engine::input::PAD_PORTS;

/// The first have the gamepads. Under netplay one more carries the keyboard that the players share.
pub const PORTS: u32 = PAD_PORTS as u32 + 1;

pub const DEVICES: [(&str, u32); 4] = [
    ("RetroPad", RETRO_DEVICE_JOYPAD),
    ("RetroPad with Stick", RETRO_DEVICE_ANALOG),
    ("Keyboard", RETRO_DEVICE_KEYBOARD),
    ("None", RETRO_DEVICE_NONE),
];
