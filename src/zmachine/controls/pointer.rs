//! The mouse and the touch screen. A press acts as it lifts.

use super::footer::{BUTTONS, FooterButton};
use super::player::Player;
use super::{buttons, compass, overlay};
use crate::engine::direction;
use crate::engine::input::{Device, Pointer, PointerButton};
use crate::engine::story::Story;
use crate::flat::I16;
use crate::panels::touch::Stroke;
use crate::panels::{PanelKind, Panels};
use crate::zmachine::display::size::{FOOTER_HEIGHT, PANE_WIDTH, Panes};
use crate::zmachine::party::members::SEATS;
use crate::zmachine::play::editor::Key;
use crate::zmachine::play::proceedings::PointerState;
use crate::zmachine::play::world::World;
use crate::zmachine::vm::Wait;

const SHOWN_FRAMES: u8 = 240;
/// A finger that aims at the footer may land this far above it.
const FOOTER_REACH: usize = 16;

/// True if it has moved. A frontend that has only a mouse reports no position but zero.
fn follow(state: &mut PointerState, pointer: &Pointer, panes: Panes, is_new_press: bool) -> bool {
    let size = [panes.width(), panes.height()].map(|size| size as i32);
    let before = state.position;
    let last_report = std::mem::replace(&mut state.reported, pointer.position.map(I16::new)).map(I16::get);
    let is_absolute = last_report != pointer.position || (is_new_press && pointer.position != [0, 0]);
    if pointer.position.contains(&Pointer::OFF_SCREEN) {
        state.shown = 0;
        return false;
    }
    for axis in [0, 1] {
        let absolute = Pointer::pixel(pointer.position[axis], size[axis]);
        let moved_on = i32::from(before[axis]) + i32::from(pointer.motion[axis]);
        state.position[axis]
            .set(if is_absolute { absolute } else { moved_on }.clamp(0, size[axis] - 1) as i16);
    }
    let is_first_report = is_absolute && last_report.iter().any(|&at| at == 0 || at == Pointer::OFF_SCREEN);
    state.position != before && !is_first_report
}

pub fn update(world: &mut World, panels: &mut [Panels; SEATS], pointer: &Pointer) {
    let panes = world.panes();
    let button = PointerButton::first_of(pointer.buttons);
    let is_down = button != PointerButton::None;
    let was_down = panels[usize::from(world.state.pointer.seat) % SEATS].touch_mut().is_down();
    // A frontend may report any place for a finger that has lifted.
    let has_moved = if was_down && !is_down {
        world.state.pointer.reported = pointer.position.map(I16::new);
        false
    } else {
        follow(&mut world.state.pointer, pointer, panes, is_down && !was_down)
    };
    let [x, y] = world.state.pointer.position.map(|at| at.get().max(0) as usize);
    if !was_down {
        let place = y / panes.pane_height * panes.across + x / PANE_WIDTH;
        let seated = world.seated();
        world.state.pointer.seat = seated.get(place).or(seated.first()).copied().unwrap_or(0) as u8;
        world.state.pointer.anchor.set(if is_down { y as i16 } else { 0 });
    }

    let seat = usize::from(world.state.pointer.seat) % SEATS;
    let panels = &mut panels[seat];
    if is_down && !was_down {
        panels.gamepads_mut().note_pointer(pointer.is_finger);
    }
    let shown = &mut world.state.pointer.shown;
    *shown = match has_moved || is_down {
        true if panels.device() == Device::Finger && (is_down || was_down) => 0,
        true => SHOWN_FRAMES,
        false => shown.saturating_sub(1),
    };
    let above_overlay = panes.pane_height - overlay::HEIGHT;
    let in_pane = [x % PANE_WIDTH, y % panes.pane_height];
    let on_overlay =
        [in_pane[0], in_pane[1].saturating_sub(above_overlay)].map(|at| (at / overlay::SCALE) as i32);
    let scene = u16::from_le_bytes([panels.open_kind() as u8, world.desks[seat].dialog as u8]);
    let Some(stroke) = panels.touch_mut().follow(button, has_moved, on_overlay[1] as u8, scene) else {
        return;
    };

    let player = &mut Player::new(world, seat);
    let is_on_footer = in_pane[1] + FOOTER_HEIGHT + FOOTER_REACH >= panes.pane_height;
    match stroke {
        _ if panels.is_open() => panels.point_at(player, on_overlay, stroke),
        Stroke::Held if player.desk().compass == direction::NONE => drag(player, panels, y as i32),
        Stroke::Hover | Stroke::Held => {}
        Stroke::Click(_) if player.desk().compass != direction::NONE => {
            match compass::way_at(on_overlay[0], on_overlay[1]) {
                Some(way) => buttons::go(player, way),
                None => player.desk_mut().compass = direction::NONE,
            }
        }
        Stroke::Click(_) if player.desk().scroll != 0 => player.desk_mut().scroll.set(0),
        Stroke::Click(_) if player.has_more() || player.world.has_ended() => {
            player.desk_mut().press(Key::ENTER)
        }
        Stroke::Click(PointerButton::Left) if is_on_footer => press_button(player, panels, in_pane[0]),
        Stroke::Click(PointerButton::Left) if player.wait() == Wait::Key => {
            player.desk_mut().press(Key::Character(' '))
        }
        Stroke::Click(PointerButton::Left) => buttons::pick_words(player, panels, 0),
        Stroke::Click(_) => panels.open(player, PanelKind::Menu, 0),
    }
}

/// The text follows the finger.
fn drag(player: &mut Player, panels: &mut Panels, y: i32) {
    let line_height = player.world.state.rules.text_size.height() as i32;
    let anchor = &mut player.world.state.pointer.anchor;
    let lines = (y - i32::from(*anchor)) / line_height;
    if lines != 0 {
        anchor.set((i32::from(*anchor) + lines * line_height) as i16);
        panels.touch_mut().has_dragged = true;
        player.scroll(lines as isize);
    }
}

fn press_button(player: &mut Player, panels: &mut Panels, x: usize) {
    let (button, _) = BUTTONS[x * BUTTONS.len() / PANE_WIDTH];
    match button {
        FooterButton::Go if player.takes_commands() => player.desk_mut().compass = direction::UP,
        FooterButton::Go => player.desk_mut().press(Key::ENTER),
        FooterButton::Words => buttons::pick_words(player, panels, 0),
        FooterButton::Keys => panels.open(player, PanelKind::Letters, 0),
        FooterButton::Undo => buttons::undo(player, panels),
        FooterButton::Menu => panels.open(player, PanelKind::Menu, 0),
    }
}
