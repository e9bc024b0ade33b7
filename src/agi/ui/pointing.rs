//! Choosing in the dialogs with a mouse or a finger.

use super::Ui;
use super::inventory::{FIRST_ROW, PAGE, carried};
use super::menu::FIRST_ITEM_ROW;
use super::slots::HEADING_ROWS;
use crate::agi::state::{Modal, key};
use crate::screen::cells::{COLUMNS, ROWS};
use crate::screen::rect::Rect;

impl Ui<'_> {
    /// Selects whatever lies in a text cell. The result is the key that a click there stands for.
    pub fn point_at(&mut self, row: usize, column: usize) -> Option<u16> {
        let chosen = match self.dialog.modal {
            Modal::Menu => return self.point_in_menu(row, column),
            Modal::Inventory => self.point_in_inventory(row, column),
            Modal::SaveSlots | Modal::RestoreSlots => self.point_in_slots(row),
            Modal::StringPrompt | Modal::NumberPrompt | Modal::Shake => return None,
            // A stray click must not answer these.
            Modal::ConfirmQuit | Modal::ConfirmRestart | Modal::Fault | Modal::SaveDescription => false,
            _ => true,
        };
        if chosen { Some(key::ENTER) } else { self.key_named_at(row, column) }
    }

    /// In a line such as "ENTER to save, ESC to go back", the key whose part the column lies in.
    fn key_named_at(&self, row: usize, column: usize) -> Option<u16> {
        let line: [u8; COLUMNS] = std::array::from_fn(|at| self.display.screen.glyph(row, at).unwrap_or(0));
        let find = |name: &[u8]| line.windows(name.len()).position(|text| text == name);
        match (find(b"ENTER"), find(b"ESC")) {
            (Some(_), Some(escape)) if column < escape => Some(key::ENTER),
            (enter, escape) => escape.map(|_| key::ESCAPE).or(enter.map(|_| key::ENTER)),
        }
    }

    fn point_in_menu(&mut self, row: usize, column: usize) -> Option<u16> {
        let count = self.menus.headings.len() as u8;
        if row == 0 {
            let heading =
                (0..count).rfind(|&it| self.menus.heading_column(self.game, it) <= column.max(1))?;
            self.menus.items_under(heading).next()?;
            self.select_heading(heading);
            return None;
        }
        let (left, width, items) = self.menus.open_extent(self.game);
        if row > FIRST_ITEM_ROW + items || !(left.saturating_sub(1)..=left + width).contains(&column) {
            return Some(key::ESCAPE);
        }
        let item = row.checked_sub(FIRST_ITEM_ROW).filter(|&item| item < items)?;
        self.select_item(item);
        Some(key::ENTER)
    }

    fn point_in_inventory(&mut self, row: usize, column: usize) -> bool {
        let count = carried(self.game, self.rules, self.memory).len();
        let first = usize::from(self.dialog.selected) / PAGE * PAGE;
        let place = row.checked_sub(FIRST_ROW).map(|row| first + 2 * row + column / (COLUMNS / 2));
        let place = place.filter(|&place| place < count && row < ROWS - 1);
        if let Some(place) = place {
            self.dialog.selected = place as u8;
            self.draw_inventory();
        }
        place.is_some() || !self.selects() || count == 0
    }

    fn point_in_slots(&mut self, row: usize) -> bool {
        let text = Rect::from(self.display.window).grown(-5, -5).down(self.globals.picture_top());
        let place = usize::try_from(row as i32 - text.y / 8 - HEADING_ROWS as i32).ok();
        let slot = place.and_then(|place| self.listed().get(place).copied());
        if let Some(slot) = slot {
            self.dialog.selected = slot;
            self.draw_slots();
        }
        slot.is_some()
    }
}
