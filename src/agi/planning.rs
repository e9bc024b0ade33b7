//! The presses that do on a pad what a line or a key does on a keyboard, for scripts.

use crate::agi::controls::picker;
use crate::agi::machine::Machine;
use crate::agi::state::{Modal, PanelKind, State, key};
use crate::engine::input::{Buttons, KeyEvent};
use crate::panels::{keys, letters};

/// Through the word picker. `None` if the line holds a word that the dictionary lacks.
pub fn command(machine: &mut Machine, line: &[u8]) -> Option<Vec<Buttons>> {
    let Machine { game, state, aids, .. } = machine;
    let groups = picker::parse(game, state.rules.exact(), line)?;
    aids.lexicon.plan(game, state, &groups)
}

/// Through the on-screen keyboard, which is opened if need be, and left open.
pub fn letter(machine: &mut Machine, key: u16) -> Option<Vec<Buttons>> {
    letter_in(&machine.state, key)
}

fn letter_in(state: &State, key: u16) -> Option<Vec<Buttons>> {
    let (panel, modal) = (&state.controls.panel, state.dialog.modal);
    let open = panel.kind == PanelKind::Letters;
    let cursor = if open { panel.cursor.get() } else { letters::first_key(modal) };
    let (shifts, place) = (0..u8::MAX).find_map(|shifts| {
        let keys = letters::keys(modal, panel.layer.wrapping_add(shifts));
        Some((shifts, keys.iter().position(|&known| u16::from(known) == key)?))
    })?;
    let opening = [vec![Buttons::L2; usize::from(!open)], vec![Buttons::X; shifts.into()]].concat();
    Some([opening, letters::page(state).grid().route(cursor.into(), place, false), vec![Buttons::A]].concat())
}

/// By its own button, from the list of the game's keys, or through the on-screen keyboard.
pub fn key(machine: &mut Machine, event: &KeyEvent) -> Option<Vec<Buttons>> {
    let (game, state) = (&machine.game, &*machine.state);
    if let Some(way) = event.direction() {
        return Some(vec![Buttons::towards(way)]);
    }
    let key = event.bios_key(game.charset)?;
    let listed = keys::row_of(game, state, key).filter(|_| state.is_between_cycles());
    match (key, listed) {
        _ if state.controls.panel.kind == PanelKind::Letters => letter_in(state, key),
        (key::ENTER, _) => Some(vec![Buttons::A]),
        (key::ESCAPE, _) if state.dialog.modal != Modal::None => Some(vec![Buttons::B]),
        (_, Some(row)) => Some(
            [vec![Buttons::R2], keys::page(game, state).grid().route(0, row, false), vec![Buttons::A]]
                .concat(),
        ),
        (key::ESCAPE, None) => letter_in(state, key),
        _ => Some([letter_in(state, key)?, vec![Buttons::L2]].concat()),
    }
}
