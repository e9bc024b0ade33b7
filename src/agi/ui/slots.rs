//! The save and restore dialogs.

use super::borrowed::Ui;
use super::layout::ROW_HEIGHT;
use super::outcome::Outcome;
use super::text::{BLACK_ON_WHITE, WHITE_ON_BLACK};
use crate::agi::save::envelope::{self, DESCRIPTION_SIZE};
use crate::agi::state::{Event, Modal, SLOT_COUNT, TICKS_PER_SECOND, key, var};
use crate::engine::direction;
use crate::flat::{List, ascii};

const WIDTH: usize = 36;
/// The rows of a dialog's box above its slots, and below them.
const HEADING_ROWS: usize = 2;
const FOOTING_ROWS: usize = 2;
/// Within the box, after the arrow and the slot's number.
const DESCRIPTION_COLUMN: usize = 6;
/// A description needs room for its NUL.
const LONGEST_DESCRIPTION: usize = DESCRIPTION_SIZE - 1;
/// The glyph that points at the selected slot.
const ARROW: char = '\x1A';
/// The keys that a description can hold.
const FIRST_PRINTABLE: u16 = 0x20;
const LAST_PRINTABLE: u16 = 0xFF;

impl Ui<'_> {
    /// Starts on a free slot, so that saving without looking loses nothing while one is left.
    pub fn open_save_dialog(&mut self) {
        let slot = self.slots.first_free().or(self.slots.oldest()).unwrap_or(0);
        self.open_slots(Modal::SaveSlots, slot);
    }

    pub fn open_restore_dialog(&mut self) {
        match self.slots.newest() {
            Some(newest) => self.open_slots(Modal::RestoreSlots, newest),
            None => self.show_notice(Modal::SlotNotice, "There are no saved games to restore."),
        }
    }

    fn open_slots(&mut self, modal: Modal, selected: u8) {
        self.dialog.modal = modal;
        self.dialog.selected = selected;
        self.events.clear();
        self.draw_slots();
    }

    fn holds_save(&self, slot: u8) -> bool {
        !self.slots.get(slot).is_empty()
    }

    /// Every slot for saving, and those in use for restoring.
    fn listed_slots(&self) -> List<u8, { SLOT_COUNT as usize }> {
        let mut listed = List::new();
        for slot in 0..SLOT_COUNT {
            if self.dialog.modal != Modal::RestoreSlots || self.holds_save(slot) {
                listed.push(slot);
            }
        }
        listed
    }

    fn slots_heading(&self) -> &'static [u8] {
        match self.dialog.modal {
            Modal::RestoreSlots => b"Restore which game?",
            Modal::SaveSlots => b"Save the game in which slot?",
            _ => b"Keep this description, or type one.",
        }
    }

    fn slots_footing(&self) -> &'static [u8] {
        match self.dialog.modal {
            Modal::RestoreSlots => b"ENTER to restore, ESC to cancel",
            Modal::SaveSlots => b"ENTER to choose, ESC to cancel",
            _ if self.holds_save(self.dialog.selected) => b"ENTER to replace, ESC to go back",
            _ => b"ENTER to save, ESC to go back",
        }
    }

    fn draw_slots(&mut self) {
        let listed = self.listed_slots();
        let rows = HEADING_ROWS + listed.len() + FOOTING_ROWS;
        let start = self.draw_centred_window(rows, WIDTH);
        let top = usize::from(start.row);
        let left = usize::from(start.column);
        let heading = self.slots_heading();
        let footing = self.slots_footing();

        let screen = &mut self.display.screen;
        // In text mode nothing else would cover the screen's text.
        for row in top..top + rows {
            screen.write(row, left, &[b' '; WIDTH], BLACK_ON_WHITE);
        }
        screen.write(top, left, heading, BLACK_ON_WHITE);
        screen.write(top + rows - 1, left, footing, BLACK_ON_WHITE);
        for (row, &slot) in (top + HEADING_ROWS..).zip(listed.iter()) {
            self.draw_slot(row, left, slot);
        }
    }

    fn draw_slot(&mut self, row: usize, left: usize, slot: u8) {
        let selected = slot == self.dialog.selected;
        let marker = if selected { ARROW } else { ' ' };
        let number = ascii::<DESCRIPTION_COLUMN>(format_args!("{marker}{:2} -", slot + 1));
        let screen = &mut self.display.screen;
        screen.write(row, left, &number, BLACK_ON_WHITE);

        let column = left + DESCRIPTION_COLUMN;
        if selected && self.dialog.modal == Modal::SaveDescription {
            let typed = &self.dialog.text;
            screen.write(row, column, &[b' '; LONGEST_DESCRIPTION], WHITE_ON_BLACK);
            screen.write(row, column, typed, WHITE_ON_BLACK);
            if typed.len() < LONGEST_DESCRIPTION {
                screen.write(row, column + typed.len(), b"_", WHITE_ON_BLACK);
            }
        } else {
            screen.write(row, column, envelope::description(self.slots.get(slot)), BLACK_ON_WHITE);
        }
    }

    pub(super) fn slots_event(&mut self, event: Event) -> Option<Outcome> {
        match event.reply() {
            Some(Outcome::Accepted) if self.dialog.modal == Modal::SaveSlots => self.suggest_description(),
            Some(outcome) => {
                self.close_slots();
                return Some(outcome);
            }
            None => self.dialog.selected = self.slot_towards(event.direction()?)?,
        }
        self.draw_slots();
        None
    }

    /// The slot that a direction key selects.
    fn slot_towards(&self, direction: u8) -> Option<u8> {
        let listed = self.listed_slots();
        let last = listed.len().checked_sub(1)?;
        let place = listed.iter().position(|&slot| slot == self.dialog.selected).unwrap_or(0);
        let new_place = match direction {
            direction::UP => place.checked_sub(1).unwrap_or(last),
            direction::DOWN => (place + 1) % listed.len(),
            direction::PAGE_UP | direction::HOME => 0,
            direction::PAGE_DOWN | direction::END => last,
            _ => return None,
        };
        Some(listed[new_place])
    }

    /// Selects the slot in a text row. False if there is none.
    pub(super) fn point_in_slots(&mut self, row: usize) -> bool {
        let first_slot_row = self.window_text_rect().y / ROW_HEIGHT + HEADING_ROWS as i32;
        let Ok(place) = usize::try_from(row as i32 - first_slot_row) else { return false };
        let Some(&slot) = self.listed_slots().get(place) else { return false };
        self.dialog.selected = slot;
        self.draw_slots();
        true
    }

    fn suggest_description(&mut self) {
        let room = self.memory[var::ROOM];
        let score = self.memory[var::SCORE];
        let seconds_played = self.globals.ticks.get() / u32::from(TICKS_PER_SECOND);
        let hours = seconds_played / 3600;
        let minutes = seconds_played / 60 % 60;
        let seconds = seconds_played % 60;
        let dialog = &mut *self.dialog;
        dialog.text = ascii(format_args!("Room {room}, score {score}, {hours}:{minutes:02}:{seconds:02}"));
        dialog.text.truncate(LONGEST_DESCRIPTION);
        dialog.modal = Modal::SaveDescription;
        dialog.limit = LONGEST_DESCRIPTION as u8;
        dialog.suggested = true;
    }

    pub(super) fn description_event(&mut self, event: Event) -> Option<Outcome> {
        let key = event.dialog_key()?;
        match key {
            key::ENTER => {
                if self.dialog.text.trim_ascii().is_empty() {
                    self.suggest_description();
                }
                self.close_slots();
                return Some(Outcome::Accepted);
            }
            key::ESCAPE => self.abandon_description(),
            key::BACKSPACE | key::CTRL_C | key::CTRL_X | FIRST_PRINTABLE..=LAST_PRINTABLE => {
                self.edit_description(key);
            }
            _ => return None,
        }
        self.draw_slots();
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

    fn abandon_description(&mut self) {
        self.dialog.modal = Modal::SaveSlots;
        self.dialog.text.clear();
        self.dialog.limit = 0;
        self.dialog.suggested = false;
    }

    fn close_slots(&mut self) {
        // Text mode has no picture to put back over the box's text.
        if self.display.text_mode {
            let rect = self.window_text_rect();
            let background = self.text_mode_background();
            self.display.screen.fill(rect, background);
        }
        self.close_window();
    }
}
