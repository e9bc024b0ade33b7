//! Help on the input line: pausing while it has text, earlier commands, and completing a word.

use super::live::LiveGame;
use super::spelling;
use crate::agi::state::{EventKind, State, key};
use crate::engine::input::{Device, KeyEvent, Modifiers};
use crate::engine::key_code;
use crate::panels::{PanelKind, Panels};

/// The pad of a second player, who walks on while the first types.
const SECOND_PAD: u8 = 1;

/// Puts on the line the characters that wait for the next cycle, unless they mean something to the game.
fn type_ahead(live: &mut LiveGame) {
    while let Some(&event) = live.state().events.first().filter(|_| live.state().line_shows()) {
        let key = event.value.get();
        let edits = key == key::BACKSPACE || key::CHARACTERS.contains(&key);
        if event.kind != EventKind::Key || !edits || live.state().globals.controller_for(key).is_some() {
            return;
        }
        live.state_mut().events.pop_front();
        live.interpreter.ui().type_key(key);
    }
}

fn type_text(live: &mut LiveGame, text: &[u8]) {
    for &character in text {
        live.interpreter.ui().type_key(character.into());
    }
}

/// True if the key is used up.
pub fn take_key(live: &mut LiveGame, panels: &Panels, key: &KeyEvent) -> bool {
    let state = live.state();
    if !state.line_is_ready() {
        return false;
    }
    // While the game waits, the arrows have nobody to walk.
    let game_waits = state.controls.keyboard.typing_pause || state.is_in_input_box();
    let arrows_recall = key.modifiers.contains(Modifiers::CTRL) || game_waits;
    match key.code {
        key_code::UP if arrows_recall && state.rules.recalls_commands() => recall(live, panels, 1),
        key_code::DOWN if arrows_recall && state.rules.recalls_commands() => recall(live, panels, -1),
        key_code::TAB if state.rules.completes_words() && state.line_shows() => return complete(live),
        _ => return false,
    }
    true
}

/// Replaces the line with an older or a newer command. After the newest comes an empty line.
fn recall(live: &mut LiveGame, panels: &Panels, step: i8) {
    type_ahead(live);
    let commands = panels.recent_commands();
    let keyboard = &mut live.state_mut().controls.keyboard;
    let age = keyboard.recalled.saturating_add_signed(step).min(commands.len() as u8);
    if age == keyboard.recalled {
        return;
    }
    keyboard.recalled = age;
    let command = usize::from(age).checked_sub(1).map_or(&[][..], |place| &commands[place]);
    if live.state().line_shows() {
        live.interpreter.ui().cancel_line();
        type_text(live, command);
    } else {
        // The next cycle opens the box for it.
        live.state_mut().line.text.assign(command.iter().copied());
    }
}

/// False if there is nothing to complete.
fn complete(live: &mut LiveGame) -> bool {
    type_ahead(live);
    let rest = spelling::completion(live);
    if rest.is_empty() || !live.state().events.is_empty() {
        return false;
    }
    type_text(live, &rest);
    type_text(live, b" ");
    true
}

/// Once a frame, after the keys have been taken.
pub fn follow(live: &mut LiveGame, panels: &Panels) {
    let state = live.state_mut();
    if state.line.text.is_empty() {
        state.controls.keyboard.recalled = 0;
    }
    let pauses = may_pause(state, panels);
    if pauses {
        type_ahead(live);
    }
    // Any other event, such as Enter, gets its cycle.
    let state = live.state_mut();
    state.controls.keyboard.typing_pause = pauses && state.events.is_empty() && !state.line.text.is_empty();
}

fn may_pause(state: &State, panels: &Panels) -> bool {
    if !state.rules.pauses_for_typing() || state.line.text.is_empty() || !state.line_shows() {
        return false;
    }
    let is_typing = panels.device() == Device::Keyboard || panels.open_kind() == PanelKind::Letters;
    is_typing && !panels.gamepads().is_in_play(SECOND_PAD, state.cycle.frame.get())
}
