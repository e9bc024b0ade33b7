//! One frame: the player's devices, the game unless a panel pauses it, and the panels.

use super::player::Player;
use super::{keyboard, mouse, pads};
use crate::engine::input::{Devices, Modifiers};
use crate::engine::key_code::{LEFT_ALT, RIGHT_SHIFT};
use crate::panels::Panels;
use crate::sci::play::world::World;
use crate::sci::state::desk::Dialog;

fn take_keys(world: &mut World, panels: &mut Panels, devices: &Devices) {
    let before = std::mem::replace(&mut world.live.desk.polled_keys, devices.polled_keys);
    for key in devices.key_events(before) {
        // Frontends differ in whether a modifier's own event counts it.
        let own = Modifiers::held(|code| code == key.code);
        let held = if key.down { key.modifiers | own } else { key.modifiers - own };
        world.live.events.modifiers = keyboard::modifier_bits(held);
        let is_modifier = (RIGHT_SHIFT..=LEFT_ALT).contains(&key.code);
        if key.down && !is_modifier && !panels.take_key(&mut Player(world), &key) {
            panels.note_keyboard();
            keyboard::press(world, &key);
        } else if !key.down && !panels.is_open() {
            keyboard::release(world, &key);
        }
    }
}

/// True if the game has run.
pub fn play_frame(world: &mut World, panels: &mut Panels, devices: &Devices) -> bool {
    if world.frame() == 0 && world.slots.catalogue().autosaves().next().is_some() {
        world.live.desk.dialog = Dialog::Continue;
    }
    take_keys(world, panels, devices);
    pads::update(world, panels, devices.first_pads());
    mouse::update(world, panels, &devices.pointer);
    let runs = world.live.desk.dialog == Dialog::None && !panels.pause_game(world.frame());
    if runs {
        world.advance();
    }
    world.history.fit(world.slots.room_for_undo());
    panels.note(&world.notices);
    panels.follow_story(&mut Player(world));
    runs
}
