//! What a script needs to know of the game's state: what the player can do now.

use crate::agi::state::{Modal, ObjectFlags, Phase, State};

/// Whether the game shows something that Enter dismisses.
pub fn box_is_open(state: &State) -> bool {
    use Modal::{Hold, Message, Pause, Preview, SaveRamFull, SlotNotice};
    matches!(state.dialog.modal, Message | Pause | Preview | SlotNotice | SaveRamFull | Hold)
}

/// Whether the direction keys move ego.
pub fn has_control(state: &State) -> bool {
    state.dialog.modal == Modal::None
        && state.globals.player_control.is_on()
        && state.ego().has(ObjectFlags::ACTIVE)
        && !state.display.text_mode
}

/// Whether the game is between cycles, and has taken every key.
pub fn is_resting(state: &State) -> bool {
    state.cycle.phase == Phase::Resting && state.dialog.modal == Modal::None && state.events.is_empty()
}

/// Whether the game has taken every key, and has either acted on them or stopped to ask for more.
pub fn has_settled(state: &State) -> bool {
    let busy = matches!(state.cycle.phase, Phase::Logic | Phase::Restoring) || state.menus.requested;
    state.events.is_empty() && (state.dialog.modal != Modal::None || !busy)
}

/// What has been typed at the open prompt or the input line, if either takes keys now.
pub fn typed_text(state: &State) -> Option<&[u8]> {
    if matches!(state.dialog.modal, Modal::StringPrompt | Modal::NumberPrompt | Modal::SaveDescription) {
        Some(&state.dialog.text)
    } else if (is_resting(state) && state.globals.input_on.is_on()) || state.dialog.modal == Modal::InputBox {
        Some(&state.line.text)
    } else {
        None
    }
}
