//! The mouse and the touch screen: pointing to walk, and choosing. A press acts as it lifts, except in
//! games that use AGI Mouse, which read the buttons themselves.

use super::events::send_key;
use super::live::LiveGame;
use super::shortcuts::{self, Shortcut};
use super::{buttons, continuing, menu_button, walking};
use crate::agi::game::{Extensions, HEIGHT};
use crate::agi::state::{Card, Modal, Mouse, key};
use crate::engine::input::{Buttons, Device, Devices, Pointer, PointerButton};
use crate::engine::story::Story;
use crate::panels::touch::Stroke;
use crate::panels::{PanelKind, Panels};
use crate::screen::cells::Screen;
use crate::screen::colour::{BLACK, WHITE};
use crate::screen::hercules;
use crate::screen::rect::Rect;

/// Four seconds, except in games that use AGI Mouse, where it stays.
const SHOWN_FRAMES: u8 = 240;
/// In the pointer's pixels, across and down.
const CELL_SIZE: i32 = 8;
/// For a finger, what lies above the picture reaches down to this line.
const FINGERS_TOP_STRIP: i32 = 16;

/// In the screen's double pixels: `#` is black, and `o` white.
const ARROW: [&str; 12] =
    ["#", "##", "#o#", "#o#", "#oo#", "#oo#", "#ooo#", "#ooo#", "#oooo#", "#oo###", "#o#", "##"];

/// A frontend's position as the pointer's pixel. The Hercules card's frame has margins, and taller rows.
fn pixel_at(position: [i16; 2], card: Card) -> [i32; 2] {
    let scaled = |axis: usize, size: i32| Pointer::pixel(position[axis], size);
    if card != Card::Hercules {
        return [0, 1].map(|axis| scaled(axis, Mouse::RANGE[axis]));
    }
    let dot = scaled(0, hercules::WIDTH as i32) - hercules::MARGIN as i32;
    let scan_line = scaled(1, hercules::HEIGHT as i32);
    [dot / 2, hercules::line_of_scan_line(scan_line as usize) as i32]
}

/// True if it has moved. A frontend's first report only says where it has been lying.
fn follow(mouse: &mut Mouse, pointer: &Pointer, pressed: bool, card: Card) -> bool {
    let before = mouse.position();
    let last_report = mouse.reported.map(|at| at.get());
    mouse.reported = pointer.position.map(Into::into);
    // Zero is the middle of the screen, and also all that a frontend with only a mouse ever reports.
    let mouse_only = pointer.position == [0, 0] && (before != [0, 0] || mouse.shown > 0);
    let is_absolute = last_report != pointer.position || (pressed && !mouse_only);
    if !pointer.position.contains(&Pointer::OFF_SCREEN) {
        let moved_on = [0, 1].map(|axis| before[axis] + i32::from(pointer.motion[axis]));
        mouse.move_to(if is_absolute { pixel_at(pointer.position, card) } else { moved_on });
    } else if is_absolute && !mouse.is_on_pad() {
        // It has left the picture, so a click would not land where the arrow was.
        mouse.shown = 0;
    }
    let is_first_report = is_absolute && last_report.iter().any(|&at| at == 0 || at == Pointer::OFF_SCREEN);
    mouse.position() != before && !is_first_report
}

/// Notes the button that AGI Mouse would report: the pointer's own, or else a pad's A or B.
fn follow_buttons(mouse: &mut Mouse, own: PointerButton, held: Buttons, pads_pointed: bool) {
    let pads_hold = |button| mouse.is_on_pad() && held.contains(button);
    let on_pad = PointerButton::first_of([pads_hold(Buttons::A), pads_hold(Buttons::B), false]);
    let button = if own == PointerButton::None { on_pad } else { own };
    if mouse.button != button {
        mouse.button = button;
        mouse.spent = false;
        if button != PointerButton::None {
            mouse.clicked = button;
        }
    }
    // A press that closes a panel or a dialog is no click.
    if own == PointerButton::None && on_pad != PointerButton::None && !pads_pointed {
        mouse.forget_button();
    }
}

/// `pads_pointed` is whether the pads had the pointer as the frame began.
pub fn update(live: &mut LiveGame, panels: &mut Panels, devices: &Devices, pads_pointed: bool) {
    let state = live.state_mut();
    let scene = u16::from_le_bytes([panels.open_kind() as u8, state.dialog.modal as u8]);
    let mouse = &mut state.controls.mouse;
    let pointer = &devices.pointer;
    let button = PointerButton::first_of(pointer.buttons);
    let was_down = panels.touch_mut().is_down();
    let is_down = button != PointerButton::None;
    let moved = if was_down && !is_down {
        // A frontend may report any place for a finger that has lifted.
        mouse.reported = pointer.position.map(Into::into);
        false
    } else {
        follow(mouse, pointer, is_down && !was_down, state.rules.card)
    };
    follow_buttons(mouse, button, devices.pads.iter().map(|pad| pad.buttons).collect(), pads_pointed);

    if is_down && !was_down {
        panels.gamepads_mut().note_pointer(pointer.is_finger);
    }
    if is_down && panels.device() == Device::Finger {
        mouse.shown = 0;
    } else if moved || is_down {
        mouse.shown = SHOWN_FRAMES;
    } else if !state.rules.has(Extensions::MOUSE) {
        mouse.shown = mouse.shown.saturating_sub(1);
    }
    let [_, y] = mouse.position();
    if let Some(stroke) = panels.touch_mut().follow(button, moved, y as u8, scene) {
        act(live, panels, stroke);
    }
}

fn act(live: &mut LiveGame, panels: &mut Panels, stroke: Stroke) {
    let state = live.state_mut();
    let position = state.controls.mouse.position();
    let [_, y] = position;
    let button = menu_button::pointed_at(state).filter(|_| menu_button::is_shown(state, panels));
    let on_offer = continuing::covers(state, panels, y);
    if panels.is_open() || button.is_some() || on_offer {
        state.controls.mouse.forget_button();
    }

    let click = if let Stroke::Click(button) = stroke { button } else { PointerButton::None };
    if panels.is_open() {
        panels.point_at(live, position, stroke);
    } else if let (Some(kind), PointerButton::Left) = (button, click) {
        panels.open(live, kind, panels.usual_owner());
    } else if on_offer && click == PointerButton::Left {
        continuing::accept(live, panels);
    } else if state.dialog.modal != Modal::None {
        point_in_dialog(live, panels, click);
    } else if !state.rules.has(Extensions::MOUSE) {
        click_in_game(live, panels, click);
    }
}

fn point_in_dialog(live: &mut LiveGame, panels: &mut Panels, click: PointerButton) {
    let [column, row] = live.state().controls.mouse.position().map(|at| (at / CELL_SIZE) as usize);
    let reply = live.interpreter.ui().point_at(row, column, click == PointerButton::Left);
    match (click, reply) {
        (PointerButton::Left, Some(key)) => send_key(live.state_mut(), key),
        (PointerButton::Left, None) if live.awaited().is_typed() => panels.open(live, PanelKind::Letters, 0),
        (PointerButton::Right, _) => send_key(live.state_mut(), key::ESCAPE),
        _ => {}
    }
}

/// The picture walks, the rows above it open the menu, and those below it the word picker.
fn click_in_game(live: &mut LiveGame, panels: &mut Panels, click: PointerButton) {
    let game = live.interpreter.game;
    let state = &mut *live.interpreter.state;
    let [screen_x, screen_y] = state.controls.mouse.position();
    let y = state.picture_row_at(screen_y);
    let typing = state.globals.input_on.is_on();
    let playing = !state.is_spinning() && !state.display.text_mode && (typing || state.player_has_control());
    let has_top_strip = panels.device() == Device::Finger && state.globals.picture_top() > 0;
    let is_above = y < 0 || (has_top_strip && screen_y < FINGERS_TOP_STRIP);
    match click {
        PointerButton::None => {}
        PointerButton::Left if !playing => send_key(state, key::ENTER),
        PointerButton::Right if !playing => buttons::cancel(state),
        PointerButton::Left if is_above => shortcuts::take(game, state, Shortcut::Menu),
        PointerButton::Left if y < HEIGHT as i32 || !typing => {
            if !state.rules.habits.no_point_to_walk {
                let offset = if game.offsets_clicks() { state.globals.click_offset } else { [0, 0] };
                let [across, down] = offset.map(i32::from);
                walking::walk_to(&mut live.interpreter, screen_x / 2 + across, y + down);
            }
        }
        PointerButton::Left | PointerButton::Right => {
            panels.open(live, PanelKind::Picker, panels.usual_owner())
        }
        PointerButton::Middle => shortcuts::take(game, state, Shortcut::Inventory),
    }
}

pub fn draw(screen: &mut Screen, mouse: &Mouse) {
    let [left, top] = mouse.position();
    for (y, row) in (top..).zip(ARROW) {
        for (x, pixel) in (left / 2..).zip(row.bytes()) {
            let colour = if pixel == b'#' { BLACK } else { WHITE };
            screen.fill(Rect::new(x, y, 1, 1), colour);
        }
    }
}
