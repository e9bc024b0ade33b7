//! Working the open panel with a pad or the keyboard.

use zerocopy::FromZeros;

use super::calibration::OffCentre;
use super::hint;
use super::letters::{self, BACKSPACE, ENTER, ESCAPE};
use super::log;
use super::menu::Entry;
use super::page::Page;
use super::set::Panels;
use super::state::{Panel, PanelKind};
use super::stick::Centring;
use super::toast::Toast;
use crate::engine::input::{Buttons, KeyEvent, Modifiers};
use crate::engine::key_code;
use crate::engine::story::{DialogAnswer, OwnKeyEffect, Story};

/// It opens the core's menu, and closes any panel. No game can be given this key.
pub const MENU_KEY: u16 = key_code::F12;

/// The button that opened a panel closes it, and so does B where that takes nothing back.
fn closes(kind: PanelKind, page: &Page, button: Buttons) -> bool {
    match kind {
        PanelKind::Picker => button == Buttons::X,
        PanelKind::Letters => button == Buttons::L2,
        // R2 turns the page of a longer list.
        PanelKind::Keys => button == Buttons::B || (button == Buttons::R2 && page.items.len() <= page.rows),
        PanelKind::Undo => matches!(button, Buttons::B | Buttons::L),
        PanelKind::Log => matches!(button, Buttons::B | Buttons::R | Buttons::A),
        PanelKind::Help | PanelKind::Menu => matches!(button, Buttons::B | Buttons::SELECT | Buttons::START),
        PanelKind::Map | PanelKind::Hint => matches!(button, Buttons::B | Buttons::SELECT),
        PanelKind::Calibration | PanelKind::Offer | PanelKind::Dialog | PanelKind::None => {
            button == Buttons::B
        }
    }
}

/// The buttons that a key stands for in a panel.
fn buttons_of(key: &KeyEvent) -> Option<Buttons> {
    match key.code {
        key_code::ENTER | key_code::KEYPAD_ENTER => Some(Buttons::A),
        key_code::BACKSPACE => Some(Buttons::B),
        key_code::TAB if key.modifiers.contains(Modifiers::SHIFT) => Some(Buttons::L),
        key_code::TAB => Some(Buttons::R),
        key_code::PAGE_UP => Some(Buttons::L2),
        key_code::PAGE_DOWN => Some(Buttons::R2),
        key_code::RIGHT_SHIFT | key_code::LEFT_SHIFT => Some(Buttons::empty()),
        _ => key.direction().map(Buttons::towards),
    }
}

impl Panels {
    pub fn press(&mut self, story: &mut impl Story, button: Buttons) {
        let Some(shown) = self.shown(story) else { return };
        let panel = &mut self.state.panel;
        if closes(panel.kind, &shown.page, button) {
            self.dismiss(story);
        } else if panel.kind == PanelKind::Map {
            self.press_in_map(story, button);
        } else if panel.kind == PanelKind::Hint {
            panel.cursor.set(hint::turn(panel.cursor.get(), button));
        } else if panel.kind == PanelKind::Log {
            panel.go_to(log::scroll(&shown.page, shown.cursor, button));
        } else if let Some(moved) =
            shown.page.grid().step(shown.cursor, button).filter(|_| !shown.page.scrolls)
        {
            panel.go_to(moved);
        } else {
            self.act(story, shown.cursor, button);
        }
    }

    /// Closes the panel, with nothing chosen.
    pub(super) fn dismiss(&mut self, story: &mut impl Story) {
        if self.open_kind() == PanelKind::Dialog {
            story.answer_dialog(DialogAnswer::Cancel);
        } else {
            self.state.panel.close();
        }
    }

    fn act(&mut self, story: &mut impl Story, cursor: usize, button: Buttons) {
        match (self.open_kind(), button) {
            (PanelKind::Picker, _) => self.pick(story, button),
            (PanelKind::Letters, _) => self.type_letter(story, cursor, button),
            (PanelKind::Help, Buttons::A | Buttons::L | Buttons::R | Buttons::RIGHT) => {
                self.turn_to(PanelKind::Menu)
            }
            (PanelKind::Menu, Buttons::L | Buttons::R) => self.turn_to(PanelKind::Help),
            (PanelKind::Menu, Buttons::A) => self.choose_entry(story, cursor),
            (PanelKind::Keys, Buttons::A) => self.press_own_key(story, cursor),
            (PanelKind::Undo, Buttons::A) => self.go_back(story, cursor),
            (PanelKind::Calibration, Buttons::A) => self.calibrate(story),
            (PanelKind::Calibration, Buttons::Y) => {
                self.centre_stick(story, Centring::new_zeroed(), Toast::Uncalibrated)
            }
            (PanelKind::Offer, Buttons::A) => self.restore_offered(story),
            (PanelKind::Dialog, Buttons::A) => story.answer_dialog(DialogAnswer::Choose(cursor)),
            (PanelKind::Dialog, Buttons::Y) => story.answer_dialog(DialogAnswer::Delete(cursor)),
            _ => {}
        }
    }

    fn turn_to(&mut self, page_of_menu: PanelKind) {
        self.state.panel = Panel::new(page_of_menu, self.state.panel.owner);
    }

    fn choose_entry(&mut self, story: &mut impl Story, place: usize) {
        let (entry, _) = self.menu_entries()[place];
        if !self.is_usable(story, entry) {
            return;
        }
        let owner = self.gamepads().last_used().unwrap_or(self.state.panel.owner);
        self.state.panel.close();
        match entry {
            Entry::Panel(kind) => self.open(story, kind, owner),
            Entry::Errand(errand) => story.run(errand),
            Entry::Ground => self.state.map_view.shows_ground ^= true,
        }
    }

    fn type_letter(&mut self, story: &mut impl Story, cursor: usize, button: Buttons) {
        let panel = &mut self.state.panel;
        match button {
            Buttons::A => {
                let key = letters::keys(story.awaited(), panel.layer)[cursor];
                self.type_key(story, key);
            }
            Buttons::B if story.has_typing() => self.type_key(story, BACKSPACE),
            Buttons::B => panel.close(),
            Buttons::Y => self.type_key(story, b' '),
            Buttons::START => self.type_key(story, ENTER),
            Buttons::X => panel.layer = letters::next_layer(panel.layer),
            _ => {}
        }
    }

    fn type_key(&mut self, story: &mut impl Story, key: u8) {
        let one_key_answers = self.state.panel.prompted && !story.awaited().is_typed();
        if key == ENTER || key == ESCAPE || one_key_answers {
            self.state.panel.close();
            // The next question gets a keyboard too, even if it comes within the same frame.
            self.state.question.set(0);
        }
        story.type_key(key);
    }

    fn press_own_key(&mut self, story: &mut impl Story, row: usize) {
        self.state.panel.close();
        match story.press_own_key(row) {
            OwnKeyEffect::PadsPoint => self.say(Toast::PadPoints),
            OwnKeyEffect::Nothing => {}
        }
    }

    fn go_back(&mut self, story: &mut impl Story, row: usize) {
        self.state.panel.close();
        let undone = self.state.undo.go_back(story, &mut self.undo_points, row);
        if undone {
            self.lose_trail(story);
        }
        self.say(if undone { Toast::Undone } else { Toast::NothingToUndo });
    }

    fn restore_offered(&mut self, story: &mut impl Story) {
        self.state.panel.close();
        if story.restore(self.offered_save.get(0).save) {
            self.forget_undo_points();
            self.lose_trail(story);
        }
    }

    fn calibrate(&mut self, story: &mut impl Story) {
        match self.state.panel.calibration.centring() {
            Ok(centring) => self.centre_stick(story, centring, Toast::Calibrated),
            Err(OffCentre) => self.say(Toast::OffCentre),
        }
    }

    fn centre_stick(&mut self, story: &mut impl Story, centring: Centring, toast: Toast) {
        self.keep_centring(story, centring);
        self.state.panel.close();
        self.say(toast);
    }

    /// A game that draws its own dialogs goes on with them for a keyboard.
    fn close_by_key(&mut self, story: &mut impl Story) {
        if self.has_own_dialogs() {
            self.dismiss(story);
        }
        self.state.panel.close();
    }

    /// Keys work a panel that has paused the game. One with no meaning there closes it, as it does a
    /// keyboard that opened by itself, and goes to the game. True if the key is used up.
    pub fn take_key(&mut self, story: &mut impl Story, key: &KeyEvent) -> bool {
        let is_paused = self.pause_game(story.frame());
        if key.code == MENU_KEY || (is_paused && key.code == key_code::ESCAPE) {
            self.note_keyboard();
            if self.is_open() {
                self.close_by_key(story);
            } else {
                self.open(story, PanelKind::Menu, 0);
            }
            return true;
        }
        if !is_paused {
            if self.state.panel.prompted {
                self.state.panel.close();
            }
            return false;
        }
        let deletes =
            self.is_for_text() && key.code == key_code::DELETE && self.open_kind() == PanelKind::Dialog;
        let Some(buttons) = buttons_of(key).or(deletes.then_some(Buttons::Y)) else {
            self.close_by_key(story);
            return false;
        };
        self.note_keyboard();
        for button in buttons {
            self.press(story, button);
        }
        true
    }
}
