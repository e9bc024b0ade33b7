//! The mouse and the touch screen. A mouse's buttons go to the game at once. A finger clicks as it lifts.

use super::player::Player;
use crate::engine::input::{Pointer, PointerButton};
use crate::flat::I16;
use crate::panels::touch::Stroke;
use crate::panels::{PanelKind, Panels};
use crate::sci::graphics::area::{HEIGHT, WIDTH};
use crate::sci::play::world::World;
use crate::sci::state::events::{BOTH_SHIFTS, Event, MOUSE_DOWN, MOUSE_UP};

/// A finger that stays down for so many frames opens the core's menu.
const LONG_PRESS: u8 = 45;
const SIZE: [i32; 2] = [WIDTH as i32, HEIGHT as i32];

pub fn send_button(world: &mut World, is_right: bool, is_down: bool) {
    if is_down {
        world.note_input();
        if !is_right {
            world.keep_point_before_click();
        }
    }
    let events = &mut world.live.events;
    let event = events.here(if is_down { MOUSE_DOWN } else { MOUSE_UP }, 0);
    events.add(Event { modifiers: event.modifiers | if is_right { BOTH_SHIFTS } else { 0 }, ..event });
}

/// A script may have moved the pointer, and it stays there until the frontend says something new. A frontend
/// that has only a mouse reports no place but zero.
fn new_place(world: &World, pointer: &Pointer, from: [i32; 2]) -> [i32; 2] {
    let desk = &world.live.desk;
    let has_news = desk.reported.map(I16::get) != pointer.position || desk.mouse_buttons != pointer.buttons;
    std::array::from_fn(|axis| match pointer.position {
        position if position.contains(&Pointer::OFF_SCREEN) => from[axis],
        position if has_news && position != [0, 0] => Pointer::pixel(position[axis], SIZE[axis]),
        _ => (from[axis] + i32::from(pointer.motion[axis])).clamp(0, SIZE[axis] - 1),
    })
}

pub fn update(world: &mut World, panels: &mut Panels, pointer: &Pointer) {
    let is_open = panels.is_open();
    let desk = world.live.desk;
    let button = PointerButton::first_of(pointer.buttons);
    let is_down = button != PointerButton::None;
    let was_finger = desk.touch_frames != 0;
    let from =
        if is_open { desk.panel_pointer.map(|axis| axis.get().into()) } else { world.live.events.pointer() };
    // A frontend may report any place for a finger that has lifted.
    let place = if was_finger && !is_down { from } else { new_place(world, pointer, from) };
    if is_down && !panels.touch_mut().is_down() {
        panels.gamepads_mut().note_pointer(pointer.is_finger);
    }
    let now = &mut world.live.desk;
    now.rests_pointer &= place == from && !is_down;
    now.reported = pointer.position.map(I16::new);
    now.mouse_buttons = pointer.buttons;
    now.panel_pointer = place.map(|axis| I16::new(axis as i16));
    now.touch_frames = if pointer.is_finger { desk.touch_frames.saturating_add(1) } else { 0 };

    let scene = u16::from_le_bytes([panels.open_kind() as u8, desk.dialog as u8]);
    let stroke = panels.touch_mut().follow(button, place != from, place[1] as u8, scene);
    if is_open {
        if let Some(stroke) = stroke {
            panels.point_at(&mut Player(world), place.map(|axis| axis.max(0)), stroke);
        }
        return;
    }
    world.live.events.move_pointer(place);
    match stroke {
        Some(Stroke::Click(PointerButton::Middle)) => panels.open(&mut Player(world), PanelKind::Menu, 0),
        Some(Stroke::Held) if desk.touch_frames == LONG_PRESS => {
            panels.open(&mut Player(world), PanelKind::Menu, 0)
        }
        Some(Stroke::Click(button)) if was_finger => {
            send_button(world, button == PointerButton::Right, true);
            send_button(world, button == PointerButton::Right, false);
        }
        _ if pointer.is_finger || was_finger => {}
        _ => {
            for side in (0..2).filter(|&side| pointer.buttons[side] != desk.mouse_buttons[side]) {
                send_button(world, side == 1, pointer.buttons[side]);
            }
        }
    }
}
