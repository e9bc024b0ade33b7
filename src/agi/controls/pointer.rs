//! The mouse and the touch screen: pointing to walk, choosing, and AGI Mouse's pointer.

use super::events::send_key;
use super::live::LiveGame;
use super::shortcuts::{self, Shortcut};
use super::{buttons, continuing, walking};
use crate::agi::game::{Extensions, HEIGHT};
use crate::agi::state::{Modal, Mouse, State, key};
use crate::engine::direction;
use crate::engine::input::{Buttons, Devices, Pointer, PointerButton};
use crate::engine::story::Story;
use crate::panels::{PanelKind, Panels, Toast};
use crate::screen::cells::Screen;
use crate::screen::colour::{BLACK, WHITE};
use crate::screen::rect::Rect;

/// Four seconds, except in games that use AGI Mouse, where it stays.
const SHOWN_FRAMES: u8 = 240;
/// A D-pad's pointer gains a pixel a frame in this many frames, up to the top speed.
const FRAMES_PER_GEAR: u8 = 12;
const TOP_SPEED: i32 = 4;
/// The lean of a stick that gives the top speed.
const TOP_LEAN: i32 = 0x7000;
/// libretro's units across the screen, and down it.
const REPORTED_RANGE: i32 = 0x1_0000;
/// What a pointer that is off the screen reads, or a lifted finger.
const OFF_SCREEN: i16 = i16::MIN;
/// In the pointer's pixels, across and down.
const CELL_SIZE: i32 = 8;

/// In the screen's double pixels: `#` is black, and `o` white.
const ARROW: [&str; 12] =
    ["#", "##", "#o#", "#o#", "#oo#", "#oo#", "#ooo#", "#ooo#", "#oooo#", "#oo###", "#o#", "##"];

/// Tells a player with a pad, once, that they can have a pointer.
pub fn offer_to_pad(state: &mut State, panels: &mut Panels) {
    let mouse = &mut state.controls.mouse;
    if mouse.offered || !state.rules.has(Extensions::MOUSE) || panels.gamepads().last_used().is_none() {
        return;
    }
    mouse.offered = true;
    if !panels.is_open() {
        panels.say(Toast::PadCanPoint);
    }
}

/// True if it has moved. A frontend's first report only says where it has been lying.
fn follow(mouse: &mut Mouse, pointer: &Pointer, pressed: bool) -> bool {
    let before = mouse.position();
    let last_report = mouse.reported.map(|at| at.get());
    mouse.reported = pointer.position.map(Into::into);
    // Zero is the middle of the screen, and also all that a frontend with only a mouse ever reports.
    let mouse_only = pointer.position == [0, 0] && (before != [0, 0] || mouse.shown > 0);
    let is_absolute = last_report != pointer.position || (pressed && !mouse_only);
    if !pointer.position.contains(&OFF_SCREEN) {
        mouse.move_to(std::array::from_fn(|axis| {
            if is_absolute {
                (i32::from(pointer.position[axis]) + REPORTED_RANGE / 2) * Mouse::RANGE[axis] / REPORTED_RANGE
            } else {
                before[axis] + i32::from(pointer.motion[axis])
            }
        }));
    }
    let is_first_report = is_absolute && last_report.iter().any(|&at| at == 0 || at == OFF_SCREEN);
    mouse.position() != before && !is_first_report
}

fn move_with_pads(mouse: &mut Mouse, panels: &Panels, devices: &Devices, held: Buttons) {
    let (across, down) = direction::step(held.direction());
    mouse.run = if held.direction() == direction::NONE { 0 } else { mouse.run.saturating_add(1) };
    let speed = (1 + i32::from(mouse.run / FRAMES_PER_GEAR)).min(TOP_SPEED);
    let pads = panels.gamepads().pads.iter().zip(&devices.pads);
    let mut position = mouse.position();
    for (axis, step) in [across, down].into_iter().enumerate() {
        let lean: i32 = pads.clone().map(|(known, pad)| known.lean(pad.stick)[axis]).sum();
        position[axis] += step * speed + lean * TOP_SPEED / TOP_LEAN;
    }
    mouse.move_to(position);
}

/// Notes the button that AGI Mouse would report: the pointer's own, or else a pad's A or B.
fn follow_buttons(mouse: &mut Mouse, own: PointerButton, held: Buttons, pads_pointed: bool) {
    let pads_hold = |button| mouse.on_pad && held.contains(button);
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
    let agi_mouse = state.rules.has(Extensions::MOUSE);
    let mouse = &mut state.controls.mouse;
    let held = devices.pads.iter().map(|pad| pad.buttons).collect();
    if pads_pointed {
        move_with_pads(mouse, panels, devices, held);
    }
    let own_button = PointerButton::first_of(devices.pointer.buttons);
    let pressed = own_button != PointerButton::None && own_button != mouse.button;
    let moved = follow(mouse, &devices.pointer, pressed);
    follow_buttons(mouse, own_button, held, pads_pointed);
    if !moved && !pressed {
        if !agi_mouse {
            mouse.shown = mouse.shown.saturating_sub(1);
        }
        return;
    }

    mouse.shown = SHOWN_FRAMES;
    let click = if pressed { own_button } else { PointerButton::None };
    let [column, row] = mouse.position().map(|at| (at / CELL_SIZE) as usize);
    let [_, y] = mouse.position();
    if panels.is_open() {
        mouse.forget_button();
        panels.point_at(live, row, column, click);
    } else if click == PointerButton::Left && continuing::covers(state, panels, y) {
        state.controls.mouse.forget_button();
        continuing::accept(live, panels);
    } else if state.dialog.modal != Modal::None {
        point_in_dialog(live, panels, row, column, click);
    } else if !agi_mouse {
        click_in_game(live, panels, click);
    }
}

fn point_in_dialog(
    live: &mut LiveGame,
    panels: &mut Panels,
    row: usize,
    column: usize,
    click: PointerButton,
) {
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
    let y = screen_y - state.globals.picture_top();
    let typing = state.globals.input_on.is_on();
    let playing = !state.is_spinning() && !state.display.text_mode && (typing || state.player_has_control());
    match click {
        PointerButton::None => {}
        PointerButton::Left if !playing => send_key(state, key::ENTER),
        PointerButton::Right if !playing => buttons::cancel(state),
        PointerButton::Left if y < 0 => shortcuts::take(game, state, Shortcut::Menu),
        PointerButton::Left if y < HEIGHT as i32 || !typing => {
            if !state.rules.habits.no_point_to_walk {
                let offset = if game.offsets_clicks() { state.globals.click_offset } else { [0, 0] };
                let [across, down] = offset.map(i32::from);
                walking::walk_to(&mut live.interpreter, screen_x / 2 + across, y + down);
            }
        }
        PointerButton::Left | PointerButton::Right => {
            let owner = panels.gamepads().last_used().unwrap_or(0);
            panels.open(live, PanelKind::Picker, owner);
        }
        PointerButton::Middle => shortcuts::take(game, state, Shortcut::Inventory),
    }
}

pub fn draw(screen: &mut Screen, mouse: &Mouse) {
    if mouse.shown == 0 {
        return;
    }
    let [left, top] = mouse.position();
    for (y, row) in (top..).zip(ARROW) {
        for (x, pixel) in (left / 2..).zip(row.bytes()) {
            let colour = if pixel == b'#' { BLACK } else { WHITE };
            screen.fill(Rect::new(x, y, 1, 1), colour);
        }
    }
}
