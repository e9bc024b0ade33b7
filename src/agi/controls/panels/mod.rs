//! What the controls show over the game, one panel at a time: opening, working and closing them.

use zerocopy::FromZeros;

use super::{Aids, picker, pointer, walking};
use crate::agi::game::Game;
use crate::agi::logic::Interpreter;
use crate::agi::state::{Modal, Panel, PanelKind, State, Toast, key, var};
use crate::engine::input::{Buttons, KeyEvent};
use crate::panels::page::Page;
use crate::panels::{calibration, help, keys, letters, log, undo};

impl State {
    /// The on-screen keyboard types into a running game, and a second player walks on while the
    /// first picks words.
    pub(crate) fn is_paused(&self) -> bool {
        let panel = &self.controls.panel;
        match panel.kind {
            PanelKind::None | PanelKind::Letters => false,
            PanelKind::Picker | PanelKind::Keys => !self.is_in_play(1 - panel.owner),
            _ => true,
        }
    }

    /// Whether a pad works the panel, and not the game.
    pub(crate) fn panel_takes(&self, pad: u8) -> bool {
        let panel = &self.controls.panel;
        panel.kind != PanelKind::None && (panel.owner == pad || panel.prompted || self.is_paused())
    }
}

/// Opens a panel, or says why not. One that the other player has open stays.
pub fn open(aids: &Aids, state: &mut State, kind: PanelKind, owner: u8) {
    let modal = state.dialog.modal;
    let kind =
        if kind == PanelKind::Picker && letters::takes_text(modal) { PanelKind::Letters } else { kind };
    let mut panel = Panel { kind, owner, ..Panel::new_zeroed() };
    match kind {
        _ if state.controls.panel.kind != PanelKind::None => return,
        PanelKind::Picker | PanelKind::Keys if !matches!(modal, Modal::None | Modal::Message) => return,
        PanelKind::Picker if !state.globals.input_on.is_on() => return state.controls.say(Toast::NoInput),
        PanelKind::Picker => panel.picker = picker::start(&state.rules),
        PanelKind::Undo if undo::is_empty(&aids.undo) => return state.controls.say(Toast::NothingToUndo),
        PanelKind::Letters => panel.cursor = letters::first_key(modal).into(),
        PanelKind::Log => panel.cursor = u16::MAX.into(),
        _ => {}
    }
    state.controls.panel = panel;
    state.controls.say(Toast::None);
}

/// Opens and closes what the game's doings call for.
pub fn follow_game(game: &Game, state: &mut State) {
    let room = state.memory[var::ROOM];
    if std::mem::replace(&mut state.controls.undo.room, room) != room {
        (state.controls.undo.entry_due, state.controls.arrival.steady) = (true, 0);
        walking::enter_room(&mut state.controls.walk);
    }
    pointer::offer_to_pad(state);
    letters::follow_prompt(game, state);
    calibration::follow_request(state);
}

impl Aids {
    pub(crate) fn page(&mut self, game: &Game, state: &State) -> Option<Page> {
        Some(match state.controls.panel.kind {
            PanelKind::None => return None,
            PanelKind::Picker => picker::page(&mut self.lexicon, game, state),
            PanelKind::Letters => letters::page(state),
            PanelKind::Keys => keys::page(game, state),
            PanelKind::Undo => undo::page(state, &self.undo),
            PanelKind::Log => log::page(&state.controls.log),
            PanelKind::Help => help::page(&state.rules),
            PanelKind::Calibration => calibration::page(),
        })
    }

    pub(crate) fn draw_panel(&mut self, game: &Game, state: &State) {
        let (Some(page), panel) = (self.page(game, state), &state.controls.panel) else { return };
        page.draw(&mut self.canvas, panel.cursor.into());
        if panel.kind == PanelKind::Calibration {
            calibration::draw_stick(&mut self.canvas, &page, &state.controls);
        }
    }

    pub(crate) fn press_in_panel(&mut self, interpreter: &mut Interpreter, button: Buttons) {
        let (game, state) = (interpreter.game, &mut *interpreter.state);
        let Some(page) = self.page(game, state) else { return };
        let panel = &mut state.controls.panel;
        let cursor = usize::from(panel.cursor).min(page.items.len().saturating_sub(1));
        let closes = match (panel.kind, button) {
            (PanelKind::Letters, Buttons::L2) | (PanelKind::Picker, Buttons::X) => true,
            (PanelKind::Keys, Buttons::R2) => page.items.len() <= page.rows,
            (PanelKind::Undo, Buttons::L) | (PanelKind::Log, Buttons::R | Buttons::A) => true,
            (PanelKind::Help, _) => true,
            (PanelKind::Picker | PanelKind::Letters, _) => false,
            _ => button == Buttons::B,
        };
        if closes {
            return panel.zero();
        } else if panel.kind == PanelKind::Log {
            return panel.cursor.set(log::scroll(&page, cursor, button) as u16);
        } else if let Some(to) = page.grid().step(cursor, button) {
            return panel.cursor.set(to as u16);
        }
        match (panel.kind, button) {
            (PanelKind::Picker, _) => picker::press(&mut self.lexicon, game, state, button),
            (PanelKind::Letters, _) => letters::press(state, cursor, button),
            (PanelKind::Keys, Buttons::A) => keys::choose(game, state, cursor),
            (PanelKind::Undo, Buttons::A) => undo::go_back(interpreter, &mut self.undo, cursor),
            (PanelKind::Calibration, Buttons::A) => calibration::accept(&mut state.controls),
            _ => {}
        }
    }

    /// The arrows, Enter and Escape work a panel that has paused the game; any other key closes it,
    /// as it does the on-screen keyboard, and goes to the game. True if the key is used up.
    pub(crate) fn key_in_panel(&mut self, interpreter: &mut Interpreter, key: &KeyEvent) -> bool {
        let state = &mut *interpreter.state;
        if !state.is_paused() {
            if state.controls.panel.prompted {
                state.controls.panel.zero();
            }
            return false;
        }
        match (key.code, key.direction()) {
            (_, Some(way)) => {
                Buttons::towards(way).iter().for_each(|to| self.press_in_panel(interpreter, to))
            }
            (key::ENTER, _) => self.press_in_panel(interpreter, Buttons::A),
            (key::BACKSPACE, _) => self.press_in_panel(interpreter, Buttons::B),
            _ => {
                state.controls.panel.zero();
                return key.code == key::ESCAPE;
            }
        }
        true
    }
}
