//! What a pad's buttons do in the game itself.

use super::events::{send, send_key};
use super::live::LiveGame;
use super::shortcuts::{self, Shortcut};
use super::{continuing, joystick, pad_pointer, walking};
use crate::agi::game::Game;
use crate::agi::state::{Event, EventKind, Modal, State, key};
use crate::engine::direction;
use crate::engine::input::Buttons;
use crate::panels::{PanelKind, Panels};

pub fn press(live: &mut LiveGame, panels: &mut Panels, pad: u8, button: Buttons) {
    if button == Buttons::L
        && continuing::has_button(live.state(), panels)
        && continuing::accept(live, panels)
    {
        return;
    }
    let game = live.interpreter.game;
    let state = &mut *live.interpreter.state;
    let clicks = pad_pointer::pads_click(state, panels);
    match button {
        Buttons::X => panels.open(live, PanelKind::Picker, pad),
        Buttons::L => panels.open(live, PanelKind::Undo, pad),
        Buttons::R => panels.open(live, PanelKind::Log, pad),
        Buttons::L2 => panels.open(live, PanelKind::Letters, pad),
        Buttons::R2 => panels.open(live, PanelKind::Keys, pad),
        Buttons::SELECT => panels.open(live, PanelKind::Help, pad),
        Buttons::L3 => joystick::click(state, joystick::BUTTON_A),
        Buttons::R3 => joystick::click(state, joystick::BUTTON_B),
        // A click is Enter as well, for titles that wait for a key, unless that would do something else.
        Buttons::A if clicks && state.globals.controller_for(key::ENTER).is_some() => {}
        Buttons::B if clicks => {}
        Buttons::A => send_key(state, key::ENTER),
        Buttons::B => cancel(state),
        Buttons::Y if state.dialog.modal.lists_saves() => send_key(state, key::DELETE),
        Buttons::Y => open_or_close(game, state, Shortcut::Inventory),
        Buttons::START => open_or_close(game, state, Shortcut::Menu),
        arrow => move_in_dialog(state, arrow.direction()),
    }
}

fn open_or_close(game: &Game, state: &mut State, shortcut: Shortcut) {
    let modal = state.dialog.modal;
    if modal == Modal::None {
        shortcuts::take(game, state, shortcut);
    } else if matches!(modal, Modal::Message | Modal::Preview | Modal::Menu | Modal::Inventory | Modal::Pause)
    {
        send_key(state, key::ESCAPE);
    }
}

/// Outside dialogs, directions are for [`walking`].
fn move_in_dialog(state: &mut State, way: u8) {
    if state.dialog.modal != Modal::None && way != direction::NONE {
        send(state, Event::new(EventKind::Direction, way));
    }
}

/// Escape, except in play, where that would open the menu or put an arrow on the input line.
pub fn cancel(state: &mut State) {
    let opens_something = state.player_has_control() && state.globals.controller_for(key::ESCAPE).is_some();
    if state.is_between_cycles() && (state.globals.input_on.is_on() || opens_something) {
        walking::stop(state);
    } else {
        send_key(state, key::ESCAPE);
    }
}
