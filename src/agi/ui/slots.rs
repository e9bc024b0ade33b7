//! The save and restore dialogs: what their keys do. They draw nothing into the game's screen, since
//! [`save_page`](super::save_page) shows the saves as they are in each frame.

use super::borrowed::Ui;
use super::outcome::Outcome;
use super::save_list::{ROWS_ON_PAGE, Row, SaveList};
use super::save_page::{SavePage, SaveSpot};
use crate::agi::save::envelope::LONGEST_DESCRIPTION;
use crate::agi::save::summary::Summary;
use crate::agi::state::{Dialog, Event, Modal, SaveChoice, key};
use crate::engine::direction;
use crate::store::kept::{KeptName, Kinship};

const NO_SAVES: &str = "There are no saved games to restore.";

impl<'a> Ui<'a> {
    /// Starts on a free slot, so that saving without looking loses nothing while one is left.
    pub fn open_save_dialog(&mut self) {
        self.open_list(Modal::SaveSlots, self.saves.first_free_slot().or(self.saves.oldest_slot()));
    }

    /// Starts on the player's newest save, and never on an autosave.
    pub fn open_restore_dialog(&mut self) {
        if self.saves.iter().any(|kept| kept.name.kind.can_be_restored()) {
            self.open_list(Modal::RestoreSlots, self.saves.newest_save().map(|kept| kept.name));
        } else {
            self.show_notice(Modal::SlotNotice, NO_SAVES);
            self.notices.add_heading(NO_SAVES.as_bytes());
        }
    }

    pub fn ask_whose_save(&mut self, name: KeptName) {
        self.open_list(Modal::ConfirmRestore, Some(name));
    }

    pub fn open_room_report(&mut self) {
        self.events.clear();
        self.dialog.modal = Modal::SaveRamFull;
    }

    /// After the question whether to delete a save.
    pub fn reopen_list(&mut self, question: &Dialog) {
        if question.is_for_saving() {
            self.open_list(Modal::SaveSlots, Some(question.chosen_save(self.saves.game())));
        } else {
            self.open_restore_dialog();
        }
    }

    fn open_list(&mut self, modal: Modal, chosen: Option<KeptName>) {
        self.close_window();
        self.events.clear();
        self.choose(chosen);
        self.turn_to(modal);
    }

    fn turn_to(&mut self, modal: Modal) {
        self.dialog.modal = modal;
        self.tell_save_dialog();
    }

    fn move_to(&mut self, name: KeptName) {
        let has_moved = self.dialog.choice.is_nothing || name != self.dialog.chosen_save(self.saves.game());
        self.choose(Some(name));
        if has_moved {
            self.tell_save();
        }
    }

    /// By its place among the rows that can be chosen.
    pub fn choose_save_at(&mut self, place: usize) {
        if let Some(&name) = self.list().names().get(place) {
            self.choose(Some(name));
        }
    }

    fn list(&self) -> SaveList<'a> {
        SaveList::new(self.dialog, self.saves)
    }

    /// Zero for a free slot.
    fn checksum_of(&self, name: KeptName) -> u32 {
        self.saves.get(name).map_or(0, |kept| crc32fast::hash(kept.body))
    }

    fn choose(&mut self, name: Option<KeptName>) {
        let shown = name.unwrap_or(self.saves.slot(1));
        self.dialog.selected = shown.slot - 1;
        self.dialog.choice = SaveChoice {
            kind: shown.kind,
            other_release: if self.saves.is_own(shown) { 0.into() } else { shown.game },
            is_nothing: name.is_none(),
            checksum: self.checksum_of(shown).into(),
        };
    }

    /// A state may have been taken before the chosen slot was filled, replaced or emptied. Nothing
    /// that the player has not seen is then overwritten or deleted.
    pub(super) fn follow_saves(&mut self) {
        let chosen = self.dialog.chosen_save(self.saves.game());
        let now = self.checksum_of(chosen);
        if self.dialog.choice.checksum == now || self.dialog.choice.is_nothing {
            return;
        }
        let is_free = self.saves.get(chosen).is_none();
        let free_slot = if is_free { Some(chosen) } else { self.saves.first_free_slot() };
        match self.dialog.modal {
            Modal::SaveSlots | Modal::SaveDescription if free_slot.is_some() => self.choose(free_slot),
            Modal::RestoreSlots if !is_free => self.choose(Some(chosen)),
            _ => {
                self.events.clear();
                self.back_to_list();
                let newest = self.saves.newest_save().map(|kept| kept.name);
                self.choose(if self.dialog.is_for_saving() { Some(chosen) } else { newest });
            }
        }
        self.tell_save();
    }

    pub(super) fn slots_event(&mut self, event: Event) -> Option<Outcome> {
        let chosen = self.list().chosen_save();
        let is_for_saving = self.dialog.is_for_saving();
        match event.reply() {
            Some(Outcome::Accepted) if is_for_saving => self.suggest_description(),
            Some(Outcome::Accepted) => match chosen.map(|kept| kept.kinship) {
                Some(Kinship::Doubtful) => self.turn_to(Modal::ConfirmRestore),
                Some(_) => return Some(Outcome::Accepted),
                None => return Some(Outcome::Cancelled),
            },
            Some(Outcome::Cancelled) => return Some(Outcome::Cancelled),
            None if event.dialog_key() == Some(key::DELETE) && chosen.is_some() => {
                self.turn_to(if is_for_saving { Modal::ConfirmDeleteInSave } else { Modal::ConfirmDelete });
            }
            None => {
                let name = self.save_towards(event.direction()?)?;
                self.move_to(name);
            }
        }
        None
    }

    /// Whether to delete a save, or to restore one that may be another game's.
    pub(super) fn question_event(&mut self, event: Event) -> Option<Outcome> {
        match event.reply()? {
            Outcome::Accepted => return Some(Outcome::Accepted),
            Outcome::Cancelled => self.back_to_list(),
        }
        None
    }

    /// The row that a direction key selects.
    fn save_towards(&self, direction: u8) -> Option<KeptName> {
        let list = self.list();
        let names = list.names();
        let last = names.len().checked_sub(1)?;
        let chosen = list.chosen.and_then(|row| list.rows[row].name());
        let Some(place) = names.iter().position(|&name| Some(name) == chosen) else { return Some(names[0]) };
        let new_place = match direction {
            direction::UP => place.checked_sub(1).unwrap_or(last),
            direction::DOWN => (place + 1) % names.len(),
            direction::PAGE_UP | direction::HOME => 0,
            direction::PAGE_DOWN | direction::END => last,
            direction::LEFT | direction::RIGHT => return Self::first_on_next_page(&list, direction),
            _ => return None,
        };
        Some(names[new_place])
    }

    fn first_on_next_page(list: &SaveList, direction: u8) -> Option<KeptName> {
        let pages = list.pages();
        let step = if direction == direction::RIGHT { 1 } else { pages - 1 };
        let page = (list.chosen? / ROWS_ON_PAGE + step) % pages;
        list.rows[page * ROWS_ON_PAGE..].iter().find_map(Row::name).filter(|_| pages > 1)
    }

    /// The result is the key that a click there stands for.
    pub(super) fn point_in_slots(&mut self, row: usize, column: usize, clicks: bool) -> Option<u16> {
        let page = SavePage::new(self.dialog, self.saves)?;
        let can_move = page.can_move();
        match page.spot(row, column)? {
            SaveSpot::Key(key) => return Some(key),
            SaveSpot::Row(name) if can_move => {
                self.move_to(name);
                return Some(key::ENTER);
            }
            SaveSpot::Arrow(direction) if can_move && clicks => {
                let name = self.save_towards(direction)?;
                self.move_to(name);
            }
            SaveSpot::Row(_) | SaveSpot::Arrow(_) => {}
        }
        None
    }

    fn suggest_description(&mut self) {
        let description = Summary::of_play(self.memory, self.globals).description();
        let dialog = &mut *self.dialog;
        dialog.text.assign(description.iter().copied());
        dialog.limit = LONGEST_DESCRIPTION as u8;
        dialog.suggested = true;
        self.turn_to(Modal::SaveDescription);
    }

    pub(super) fn description_event(&mut self, event: Event) -> Option<Outcome> {
        let key = event.dialog_key()?;
        match key {
            key::ENTER => {
                if self.dialog.text.trim_ascii().is_empty() {
                    self.suggest_description();
                }
                return Some(Outcome::Accepted);
            }
            key::ESCAPE => self.back_to_list(),
            key::BACKSPACE | key::CTRL_C | key::CTRL_X => self.edit_description(key),
            _ if key::CHARACTERS.contains(&key) => self.edit_description(key),
            _ => {}
        }
        None
    }

    /// Typing replaces a suggestion, and Backspace starts to edit it.
    fn edit_description(&mut self, key: u16) {
        if self.dialog.suggested && key != key::BACKSPACE {
            self.dialog.text.clear();
        }
        self.dialog.suggested = false;
        self.dialog.edit(key);
    }

    fn back_to_list(&mut self) {
        self.dialog.text.clear();
        self.dialog.limit = 0;
        self.dialog.suggested = false;
        self.turn_to(if self.dialog.is_for_saving() { Modal::SaveSlots } else { Modal::RestoreSlots });
    }

    /// Release 1.0.0 drew these dialogs into the game's screen, so one of its states may have a box there.
    pub(super) fn erase_old_box(&mut self) {
        // Text mode has no picture to put back over the box's text.
        if self.display.window_open && self.display.text_mode {
            let rect = self.window_text_rect();
            let background = self.text_mode_background();
            self.display.screen.fill(rect, background);
        }
        self.close_window();
    }
}
