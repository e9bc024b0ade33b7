//! The original's two joystick buttons, with their double clicks.

use super::events::send_command_key;
use crate::agi::state::{FRAMES_PER_TICK, State, flag, key, var};

#[derive(Clone, Copy)]
pub struct JoystickButton {
    /// Its place among the state's `double_clicks`.
    number: usize,
    single: u16,
    double: u16,
}

pub const BUTTON_A: JoystickButton =
    JoystickButton { number: 0, single: key::JOYSTICK_A, double: key::JOYSTICK_DOUBLE_A };
pub const BUTTON_B: JoystickButton =
    JoystickButton { number: 1, single: key::JOYSTICK_B, double: key::JOYSTICK_DOUBLE_B };

/// While the game wants double clicks, a single one waits until it is too late for a second.
pub fn click(state: &mut State, button: JoystickButton) {
    let allowed_frames = u16::from(state.memory[var::DOUBLE_CLICK_TIME]) * u16::from(FRAMES_PER_TICK);
    let frames_left = &mut state.controls.double_clicks[button.number];
    if *frames_left != 0 {
        frames_left.set(0);
        send_command_key(state, button.double);
    } else if allowed_frames != 0 && state.memory.flags.get(flag::DOUBLE_CLICKS) {
        frames_left.set(allowed_frames);
    } else {
        send_command_key(state, button.single);
    }
}

/// Sends the single clicks whose time has run out.
pub fn count_down(state: &mut State) {
    for button in [BUTTON_A, BUTTON_B] {
        let frames_left = state.controls.double_clicks[button.number].get();
        state.controls.double_clicks[button.number].set(frames_left.saturating_sub(1));
        if frames_left == 1 {
            send_command_key(state, button.single);
        }
    }
}
