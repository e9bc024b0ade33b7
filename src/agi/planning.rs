//! The presses that do on a pad what a line or a key does on a keyboard, for scripts.

use crate::agi::controls::Seat;
use crate::agi::controls::keyboard::bios_key;
use crate::agi::controls::words::vocabulary;
use crate::agi::machine::Machine;
use crate::agi::state::{Modal, key};
use crate::engine::input::{Buttons, KeyEvent};
use crate::engine::story::Story;
use crate::panels::picker::planner::WantedCommand;
use crate::panels::{PanelKind, Panels};

/// Through the word picker. `None` if the line holds a word that the dictionary lacks.
pub fn command(machine: &mut Machine, line: &[u8]) -> Option<Vec<Buttons>> {
    let groups = vocabulary::parse(&machine.game, machine.state.rules.exact(), line)?;
    command_of_groups(machine, &groups)
}

/// Through the word picker, for any line with these word groups.
pub fn command_of_groups(machine: &mut Machine, groups: &[u16]) -> Option<Vec<Buttons>> {
    let Seat { mut live, panels, .. } = machine.seat();
    let game = live.interpreter.game;
    let exact = live.state().rules.exact();
    let is_purist = live.is_purist();
    let words = live.words();
    let wanted = WantedCommand {
        synonyms: groups.iter().map(|&group| words.vocabulary.synonyms(group)).collect(),
        is_meant_by: &|line| vocabulary::parse(game, exact, line).is_some_and(|heard| heard == groups),
    };
    panels.plan_command(&words, is_purist, &wanted)
}

/// Through the on-screen keyboard, which is opened if need be, and left open.
pub fn letter(machine: &mut Machine, key: u16) -> Option<Vec<Buttons>> {
    let Seat { live, panels, .. } = machine.seat();
    panels.plan_letter(&live, key.try_into().ok()?)
}

/// By its own button, from the list of the game's keys, or through the on-screen keyboard.
pub fn key(machine: &mut Machine, event: &KeyEvent) -> Option<Vec<Buttons>> {
    if let Some(way) = event.direction() {
        return Some(vec![Buttons::towards(way)]);
    }
    let key = bios_key(event, machine.game.charset)?;
    let Seat { live, panels, .. } = machine.seat();
    if panels.open_kind() == PanelKind::Letters {
        return letter(machine, key);
    }
    if key == key::ENTER {
        return Some(vec![Buttons::A]);
    }
    if key == key::ESCAPE && live.state().dialog.modal != Modal::None {
        return Some(vec![Buttons::B]);
    }
    if live.state().is_between_cycles()
        && let Some(row) = live.place_of_own_key(key)
    {
        return Some(Panels::plan_own_key(&live, row));
    }
    let mut presses = letter(machine, key)?;
    // Escape closes the keyboard by itself.
    if key != key::ESCAPE {
        presses.push(Buttons::L2);
    }
    Some(presses)
}
