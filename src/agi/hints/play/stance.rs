//! What the player can do at some moment.

use crate::agi::controls::own_keys::without_key_name;
use crate::agi::game::Game;
use crate::agi::state::{Modal, Motion, Phase, State, flag};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Stance {
    Walks,
    /// Ego stays where it is, but commands are taken.
    Types,
    /// A title or a scene is running.
    Watches,
    /// A script waits within its cycle.
    Spins,
    /// Something is open that one key closes.
    Reads,
    /// The game waits for text, a number or an item.
    Asked,
    /// It has quit or failed, or offers a saved game.
    Over,
}

impl Stance {
    pub fn of(state: &State) -> Self {
        let selects =
            state.rules.profile().inventory_selects && state.memory.flags.get(flag::INVENTORY_SELECTS);
        match (state.dialog.modal, state.cycle.phase) {
            (Modal::ConfirmQuit | Modal::RestoreSlots, _) | (_, Phase::Ended | Phase::Faulted) => Self::Over,
            (Modal::StringPrompt | Modal::NumberPrompt, _) => Self::Asked,
            (Modal::Inventory, _) if selects => Self::Asked,
            (Modal::None, Phase::Resting) if is_steered(state) => Self::Walks,
            (Modal::None, Phase::Resting) if state.globals.input_on.is_on() => Self::Types,
            (Modal::None, Phase::Resting) => Self::Watches,
            (Modal::None, _) => Self::Spins,
            _ => Self::Reads,
        }
    }

    /// No time helps: only an answer does, or nothing.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Asked | Self::Over)
    }
}

fn is_steered(state: &State) -> bool {
    state.globals.player_control.is_on() && state.ego_walks() && state.ego().motion == Motion::Normal
}

/// Many games grey that item of their menu as ego dies.
pub fn can_save(game: &Game, state: &State) -> bool {
    let is_save =
        |text: &[u8]| without_key_name(text).get(..4).is_some_and(|it| it.eq_ignore_ascii_case(b"save"));
    !state.menus.items.iter().any(|item| !item.enabled && is_save(item.label.text(game)))
}

impl State {
    /// The logic that has stopped within a cycle, and its offset.
    pub(super) fn waiting_at(&self) -> Option<(u8, u16)> {
        self.cycle.calls.last().map(|call| (call.logic, call.next.get()))
    }
}
