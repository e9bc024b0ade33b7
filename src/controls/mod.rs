//! The keyboard, the gamepads and the pointer. They sit above the interpreter, and send it keys.

mod input;
pub(crate) mod keyboard;
mod pad;
mod pointer;

pub use input::{Buttons, Input, KeyEvent, Modifiers, Pad, Pointer};

use crate::game::Game;
use crate::state::{Event, SIERRA_QUEUE, State};

/// Queues an event for the interpreter. Without a seed from the player, its timing stirs the
/// random numbers, as the time of day did for the original.
fn send(state: &mut State, event: Event) {
    if state.rules.seed == 0 {
        state.cycle.random.set(state.cycle.random.get().wrapping_add(state.cycle.frame.get() as u16));
    }
    state.events.push(event);
}

/// Turns one frame's input into events.
pub(crate) fn update(game: &Game, state: &mut State, input: &Input) {
    let before = std::mem::replace(&mut state.controls.keys, input.polled_keys);
    for key in keyboard::events(input, &before) {
        if let Some(event) = keyboard::translate(&key, game.charset, state)
            && (state.events.len() < SIERRA_QUEUE || !state.rules.exact())
        {
            send(state, event);
        }
    }
    pad::update(input, state);
    pointer::track(&input.pointer, &mut state.controls.mouse);
}
