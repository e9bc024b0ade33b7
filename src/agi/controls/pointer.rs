//! The mouse and the touch screen: pointing to walk, choosing, and AGI Mouse's pointer.

use zerocopy::FromZeros;

use super::shortcuts::{self, Shortcut};
use super::{Aids, panels, play, send, walking};
use crate::agi::game::{Extensions, HEIGHT};
use crate::agi::logic::Interpreter;
use crate::agi::state::{Event, Modal, Mouse, PanelKind, State, Toast, key};
use crate::engine::direction;
use crate::engine::input::Devices;
use crate::engine::input::{Buttons, Pointer};
use crate::panels::page::Spot;
use crate::screen::cells::Screen;
use crate::screen::colour::{BLACK, WHITE};
use crate::screen::rect::Rect;

const SIZE: [i32; 2] = [320, 200];
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
/// Four seconds, except in games that use AGI Mouse, where it stays.
const SHOWN_FRAMES: u8 = 240;
/// A D-pad's pointer gains a pixel a frame in this many frames, up to the top speed.
const FRAMES_PER_GEAR: u8 = 12;
const TOP_SPEED: i32 = 4;

/// In the screen's double pixels: `#` is black, and `o` white.
const ARROW: [&str; 12] =
    ["#", "##", "#o#", "#o#", "#oo#", "#oo#", "#ooo#", "#ooo#", "#oooo#", "#oo###", "#o#", "##"];

impl State {
    /// Whether the pads work the pointer just now. Dialogs and panels have them back.
    pub(crate) fn pad_points(&self) -> bool {
        self.controls.mouse.on_pad
            && self.rules.has(Extensions::MOUSE)
            && self.dialog.modal == Modal::None
            && self.controls.panel.kind == PanelKind::None
    }
}

impl Mouse {
    fn position(&self) -> [i32; 2] {
        [self.x.get().into(), self.y.into()]
    }

    fn move_to(&mut self, position: [i32; 2]) {
        let [x, y] = [0, 1].map(|axis| position[axis].clamp(0, SIZE[axis] - 1));
        (self.x, self.y) = ((x as u16).into(), y as u8);
    }

    /// True if it has moved. A frontend's first report only says where it has been lying.
    fn follow(&mut self, pointer: &Pointer, pressed: bool) -> bool {
        let (before, reported) = (self.position(), pointer.position.map(Into::into));
        let last = std::mem::replace(&mut self.reported, reported);
        // Zero is the middle of the screen, and also all that a frontend with only a mouse ever reports.
        let mouse_only = pointer.position == [0; 2] && (before != [0; 2] || self.shown > 0);
        let absolute = last != reported || pressed && !mouse_only;
        // A pointer that is off the screen, or a lifted finger, reads as the lowest value.
        if !pointer.position.contains(&i16::MIN) {
            self.move_to(std::array::from_fn(|axis| match absolute {
                true => (i32::from(pointer.position[axis]) + 0x8000) * SIZE[axis] / 0x1_0000,
                false => before[axis] + i32::from(pointer.motion[axis]),
            }));
        }
        self.position() != before && (!absolute || last.iter().all(|at| ![0, i16::MIN].contains(&at.get())))
    }
}

/// Tells a player with a pad, once, that they can have a pointer.
pub fn offer_to_pad(state: &mut State) {
    let controls = &mut state.controls;
    if state.rules.has(Extensions::MOUSE)
        && controls.gamepads.last_used != 0
        && !std::mem::replace(&mut controls.mouse.offered, true)
        && controls.panel.kind == PanelKind::None
    {
        controls.say(Toast::PadCanPoint);
    }
}

fn move_with_pads(state: &mut State, input: &Devices, held: Buttons) {
    let (mouse, mut position) = (&mut state.controls.mouse, [0; 2]);
    let (across, down) = direction::step(held.direction());
    mouse.run = if (across, down) == (0, 0) { 0 } else { mouse.run.saturating_add(1) };
    let speed = (1 + i32::from(mouse.run / FRAMES_PER_GEAR)).min(TOP_SPEED);
    let leans = [0, 1].map(|pad| state.controls.gamepads.pads[pad].lean(input.pads[pad].stick));
    for (axis, step) in [across, down].into_iter().enumerate() {
        let lean = (leans[0][axis] + leans[1][axis]) * TOP_SPEED / 0x7000;
        position[axis] = mouse.position()[axis] + step * speed + lean;
    }
    mouse.move_to(position);
}

/// The first button that is down, as AGI Mouse numbers them.
fn first_down(buttons: &[bool]) -> u8 {
    buttons.iter().position(|&down| down).map_or(0, |place| place as u8 + 1)
}

/// `by_pad` is whether the pads had the pointer as the frame began.
pub fn update(aids: &mut Aids, interpreter: &mut Interpreter, input: &Devices, by_pad: bool) {
    let (state, held) = (&mut *interpreter.state, input.pads[0].buttons | input.pads[1].buttons);
    if by_pad {
        move_with_pads(state, input, held);
    }
    let (mouse, agi_mouse) = (&mut state.controls.mouse, state.rules.has(Extensions::MOUSE));
    let own_button = first_down(&input.pointer.buttons);
    let pressed = own_button != 0 && own_button != mouse.button;
    let moved = mouse.follow(&input.pointer, pressed);
    mouse.shown =
        if moved || pressed { SHOWN_FRAMES } else { mouse.shown.saturating_sub((!agi_mouse).into()) };

    let pad_button = first_down(&[Buttons::A, Buttons::B].map(|it| mouse.on_pad && held.contains(it)));
    let button = if own_button == 0 { pad_button } else { own_button };
    if std::mem::replace(&mut mouse.button, button) != button {
        mouse.spent = false;
        mouse.clicked = if button == 0 { mouse.clicked } else { button };
    }
    // A press that closes a panel or a dialog is no click.
    if own_button == 0 && pad_button != 0 && !by_pad {
        mouse.forget_button();
    }

    if moved || pressed {
        let click = if pressed { own_button } else { 0 };
        if state.controls.panel.kind != PanelKind::None {
            state.controls.mouse.forget_button();
            point_in_panel(aids, interpreter, click);
        } else if state.dialog.modal != Modal::None {
            point_in_dialog(aids, interpreter, click);
        } else if pressed && !agi_mouse {
            click_in_game(aids, interpreter, click);
        }
    }
}

/// The row and column under the pointer.
fn cell(state: &State) -> (usize, usize) {
    (usize::from(state.controls.mouse.y) / 8, usize::from(state.controls.mouse.x) / 8)
}

fn point_in_panel(aids: &mut Aids, interpreter: &mut Interpreter, click: u8) {
    let (row, column) = cell(interpreter.state);
    let Some(page) = aids.page(interpreter.game, interpreter.state) else { return };
    let panel = &mut interpreter.state.controls.panel;
    let spot = page.spot(row, column, panel.cursor.into());
    if let (Spot::Item(item), false) = (spot, page.scrolls) {
        panel.cursor.set(item as u16);
    }
    let (button, times) = match (click, spot) {
        (RIGHT, _) => (Buttons::B, 1),
        (LEFT, Spot::Outside) => return panel.zero(),
        (LEFT, Spot::Button(button, times)) => (button, times),
        (LEFT, Spot::Heading) => (Buttons::START, 1),
        (LEFT, Spot::Item(_)) if !page.scrolls => (Buttons::A, 1),
        _ => return,
    };
    (0..times).for_each(|_| aids.press_in_panel(interpreter, button));
}

fn point_in_dialog(aids: &Aids, interpreter: &mut Interpreter, click: u8) {
    let (row, column) = cell(interpreter.state);
    let reply = interpreter.ui().point_at(row, column);
    let state = &mut *interpreter.state;
    match (click, reply) {
        (LEFT, Some(key)) => send(state, Event::key(key)),
        (LEFT, None) if crate::panels::letters::takes_text(state.dialog.modal) => {
            panels::open(aids, state, PanelKind::Letters, 0)
        }
        (RIGHT, _) => send(state, Event::key(key::ESCAPE)),
        _ => {}
    }
}

/// The picture walks, the rows above it open the menu, and those below it the word picker.
fn click_in_game(aids: &Aids, interpreter: &mut Interpreter, click: u8) {
    let (game, state) = (interpreter.game, &mut *interpreter.state);
    let [x, y] = state.controls.mouse.position();
    let (y, typing) = (y - state.globals.picture_top(), state.globals.input_on.is_on());
    let playing = !state.is_spinning() && !state.display.text_mode && (typing || state.player_has_control());
    match click {
        LEFT if !playing => send(state, Event::key(key::ENTER)),
        RIGHT if !playing => play::cancel(state),
        LEFT if y < 0 => shortcuts::take(game, state, Shortcut::Menu),
        LEFT if y < HEIGHT as i32 || !typing => {
            if !state.rules.habits.no_point_to_walk {
                walking::walk_to(state, x / 2, y);
            }
        }
        LEFT | RIGHT => {
            panels::open(aids, state, PanelKind::Picker, state.controls.gamepads.last_used.saturating_sub(1))
        }
        _ => shortcuts::take(game, state, Shortcut::Inventory),
    }
}

pub fn draw(screen: &mut Screen, mouse: &Mouse) {
    let [left, top] = mouse.position();
    for (y, row) in (top..).zip(ARROW).filter(|_| mouse.shown > 0) {
        for (x, pixel) in (left / 2..).zip(row.bytes()) {
            screen.fill(Rect::new(x, y, 1, 1), if pixel == b'#' { BLACK } else { WHITE });
        }
    }
}
