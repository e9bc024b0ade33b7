//! What a pad's buttons do in the game itself.

use super::shortcuts::{self, Shortcut};
use super::{Aids, panels, send, walking};
use crate::agi::logic::Interpreter;
use crate::agi::state::{Event, EventKind, Modal, PanelKind, State, flag, key, var};
use crate::engine::direction;
use crate::engine::input::Buttons;

/// The original's two joystick buttons: the codes of a click, and of a double click.
const JOYSTICK: [[u16; 2]; 2] =
    [[key::JOYSTICK_A, key::JOYSTICK_DOUBLE_A], [key::JOYSTICK_B, key::JOYSTICK_DOUBLE_B]];
/// The double-click time counts twentieths of a second.
const FRAMES_PER_TICK: u16 = 3;

pub fn press(aids: &mut Aids, interpreter: &mut Interpreter, pad: u8, button: Buttons) {
    let (game, state) = (interpreter.game, &mut *interpreter.state);
    let modal = state.dialog.modal;
    let mut open = |kind| panels::open(aids, state, kind, pad);
    match button {
        Buttons::X => open(PanelKind::Picker),
        Buttons::L => open(PanelKind::Undo),
        Buttons::R => open(PanelKind::Log),
        Buttons::L2 => open(PanelKind::Letters),
        Buttons::R2 => open(PanelKind::Keys),
        Buttons::SELECT => open(PanelKind::Help),
        Buttons::L3 => click_joystick(state, 0),
        Buttons::R3 => click_joystick(state, 1),
        Buttons::A | Buttons::B if state.pad_points() => {}
        Buttons::A => send(state, Event::key(key::ENTER)),
        Buttons::B => cancel(state),
        Buttons::Y if modal == Modal::None => shortcuts::take(game, state, Shortcut::Inventory),
        Buttons::START if modal == Modal::None => shortcuts::take(game, state, Shortcut::Menu),
        Buttons::Y | Buttons::START => {
            if matches!(
                modal,
                Modal::Message | Modal::Preview | Modal::Menu | Modal::Inventory | Modal::Pause
            ) {
                send(state, Event::key(key::ESCAPE));
            }
        }
        _ if modal == Modal::None || button.direction() == direction::NONE => {}
        _ => send(state, Event::new(EventKind::Direction, button.direction())),
    }
}

/// Escape, except in play, where that would open the menu or put an arrow on the input line.
pub fn cancel(state: &mut State) {
    let opens_something = state.player_has_control() && state.globals.controller_for(key::ESCAPE).is_some();
    if state.is_between_cycles() && (state.globals.input_on.is_on() || opens_something) {
        walking::stop(state);
    } else {
        send(state, Event::key(key::ESCAPE));
    }
}

/// Sends a key that has no character, unless all that it would do is to spoil the input line.
pub fn send_command_key(state: &mut State, key: u16) {
    let typed = state.is_between_cycles() && state.globals.input_on.is_on();
    if !typed || state.globals.controller_for(key).is_some() {
        send(state, Event::key(key));
    }
}

/// While the game wants double clicks, a single one waits until it is too late for a second.
fn click_joystick(state: &mut State, button: usize) {
    let time = u16::from(state.memory[var::DOUBLE_CLICK_TIME]) * FRAMES_PER_TICK;
    if std::mem::take(&mut state.controls.double_clicks[button]) != 0 {
        send_command_key(state, JOYSTICK[button][1]);
    } else if time != 0 && state.memory.flags.get(flag::DOUBLE_CLICKS) {
        state.controls.double_clicks[button].set(time);
    } else {
        send_command_key(state, JOYSTICK[button][0]);
    }
}

pub fn count_double_clicks(state: &mut State) {
    for (button, [single, _]) in JOYSTICK.into_iter().enumerate() {
        let left = state.controls.double_clicks[button].get();
        state.controls.double_clicks[button].set(left.saturating_sub(1));
        if left == 1 {
            send_command_key(state, single);
        }
    }
}
