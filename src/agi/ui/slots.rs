//! The save and restore dialogs.

use super::text::{BLACK_ON_WHITE, WHITE_ON_BLACK};
use super::{Outcome, Ui};
use crate::agi::save::envelope::{self, DESCRIPTION_SIZE};
use crate::agi::state::{Event, Modal, SLOT_COUNT, key, var};
use crate::engine::direction;
use crate::flat::{List, ascii};
use crate::screen::cells::COLUMNS;

const WIDTH: usize = 36;
/// The rows of a dialog's box above its slots, and below them.
pub(super) const HEADING_ROWS: usize = 2;
const FOOTING_ROWS: usize = 2;
const ARROW: u8 = 0x1A;

impl Ui<'_> {
    /// Starts on a free slot, so that saving without looking loses nothing while one is left.
    pub fn open_save_dialog(&mut self) {
        self.open_slots(Modal::SaveSlots, self.slots.first_free().or(self.slots.oldest()).unwrap_or(0));
    }

    pub fn open_restore_dialog(&mut self) {
        match self.slots.newest() {
            Some(newest) => self.open_slots(Modal::RestoreSlots, newest),
            None => self.show_notice(Modal::SlotNotice, "There are no saved games to restore."),
        }
    }

    fn open_slots(&mut self, modal: Modal, selected: u8) {
        (self.dialog.modal, self.dialog.selected) = (modal, selected);
        self.events.clear();
        self.draw_slots();
    }

    /// The slots that the dialog lists.
    pub(super) fn listed(&self) -> List<u8, { SLOT_COUNT as usize }> {
        let mut listed = List::new();
        listed
            .extend((0..SLOT_COUNT).filter(|&slot| {
                self.dialog.modal != Modal::RestoreSlots || !self.slots.get(slot).is_empty()
            }));
        listed
    }

    pub(super) fn draw_slots(&mut self) {
        let listed = self.listed();
        let rows = HEADING_ROWS + listed.len() + FOOTING_ROWS;
        let (top, left) = self.draw_window(None, rows as i32, WIDTH as i32);
        let (top, left) = (usize::from(top), usize::from(left));
        let replaces = !self.slots.get(self.dialog.selected).is_empty();
        let (heading, footing): (&[u8], &[u8]) = match self.dialog.modal {
            Modal::RestoreSlots => (b"Restore which game?", b"ENTER to restore, ESC to cancel"),
            Modal::SaveSlots => (b"Save the game in which slot?", b"ENTER to choose, ESC to cancel"),
            _ if replaces => (b"Keep this description, or type one.", b"ENTER to replace, ESC to go back"),
            _ => (b"Keep this description, or type one.", b"ENTER to save, ESC to go back"),
        };
        let screen = &mut self.display.screen;
        // In text mode nothing else would cover the screen's text.
        (top..top + rows).for_each(|row| screen.write(row, left, &[b' '; WIDTH], BLACK_ON_WHITE));
        screen.write(top, left, heading, BLACK_ON_WHITE);
        screen.write(top + rows - 1, left, footing, BLACK_ON_WHITE);
        for (row, &slot) in (top + HEADING_ROWS..).zip(listed.iter()) {
            let selected = slot == self.dialog.selected;
            screen.write(row, left + 1, &ascii::<COLUMNS>(format_args!("{:2} -", slot + 1)), BLACK_ON_WHITE);
            screen.write(row, left, if selected { &[ARROW] } else { b" " }, BLACK_ON_WHITE);
            if selected && self.dialog.modal == Modal::SaveDescription {
                let text = &self.dialog.text;
                screen.write(row, left + 6, &[b' '; DESCRIPTION_SIZE - 1], WHITE_ON_BLACK);
                screen.write(row, left + 6, text, WHITE_ON_BLACK);
                screen.write(
                    row,
                    left + 6 + text.len(),
                    &b"_"[..usize::from(text.len() < DESCRIPTION_SIZE - 1)],
                    WHITE_ON_BLACK,
                );
            } else {
                screen.write(row, left + 6, envelope::description(self.slots.get(slot)), BLACK_ON_WHITE);
            }
        }
    }

    pub(super) fn slots_event(&mut self, event: Event) -> Option<Outcome> {
        match event.reply() {
            Some(Outcome::Accepted) if self.dialog.modal == Modal::SaveSlots => self.suggest_description(),
            Some(outcome) => return Some(self.close_slots(outcome)),
            None => {
                let listed = self.listed();
                let (at, count) = (
                    listed.iter().position(|&slot| slot == self.dialog.selected).unwrap_or(0),
                    listed.len().max(1),
                );
                self.dialog.selected = *listed.get(match event.direction()? {
                    direction::UP => (at + count - 1) % count,
                    direction::DOWN => (at + 1) % count,
                    direction::PAGE_UP | direction::HOME => 0,
                    direction::PAGE_DOWN | direction::END => count - 1,
                    _ => return None,
                })?;
            }
        }
        self.draw_slots();
        None
    }

    fn suggest_description(&mut self) {
        let (room, score, seconds) =
            (self.memory[var::ROOM], self.memory[var::SCORE], self.globals.ticks.get() / 20);
        let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
        self.dialog.text =
            ascii(format_args!("Room {room}, score {score}, {hours}:{minutes:02}:{seconds:02}"));
        self.dialog.text.truncate(DESCRIPTION_SIZE - 1);
        (self.dialog.modal, self.dialog.limit) = (Modal::SaveDescription, DESCRIPTION_SIZE as u8 - 1);
        self.dialog.suggested = true;
    }

    pub(super) fn description_event(&mut self, event: Event) -> Option<Outcome> {
        match event.dialog_key()? {
            key::ENTER => {
                if self.dialog.text.trim_ascii().is_empty() {
                    self.suggest_description();
                }
                return Some(self.close_slots(Outcome::Accepted));
            }
            key::ESCAPE => {
                self.dialog.text.clear();
                (self.dialog.modal, self.dialog.limit, self.dialog.suggested) = (Modal::SaveSlots, 0, false);
            }
            key @ (key::BACKSPACE | key::CTRL_C | key::CTRL_X | 0x20..=0xFF) => {
                if std::mem::take(&mut self.dialog.suggested) && key != key::BACKSPACE {
                    self.dialog.text.clear();
                }
                self.dialog.edit(key);
            }
            _ => return None,
        }
        self.draw_slots();
        None
    }

    fn close_slots(&mut self, outcome: Outcome) -> Outcome {
        if self.display.text_mode {
            let rect = crate::screen::rect::Rect::from(self.display.window)
                .grown(-5, -5)
                .down(self.globals.picture_top());
            self.display.screen.fill(rect, self.globals.attribute.get() as u8 >> 4);
        }
        self.close_window();
        outcome
    }
}
