//! The inventory screen. Items alternate between two columns, so an item's place in the list gives both
//! its row and its side.

use super::borrowed::Ui;
use super::outcome::Outcome;
use super::text::{BLACK_ON_WHITE, WHITE_ON_BLACK};
use crate::agi::game::Game;
use crate::agi::state::{CARRIED, Event, Memory, Modal, Rules, flag, var};
use crate::engine::direction;
use crate::flat::List;
use crate::screen::cells::{COLUMNS, Cell, ROWS};
use crate::screen::colour::{BLACK, WHITE};

const HEADING_ROW: usize = 0;
const FIRST_ROW: usize = 2;
const HINT_ROW: usize = ROWS - 1;
const ITEMS_PER_ROW: usize = 2;
const ITEMS_PER_PAGE: usize = ITEMS_PER_ROW * (HINT_ROW - FIRST_ROW);
const NOTHING_CHOSEN: u8 = 255;

/// A fixed text, and the column at which the original starts it.
struct InventoryCaption {
    column: usize,
    text: &'static [u8],
}

const HEADING: InventoryCaption = InventoryCaption { column: 11, text: b"You are carrying:" };
const NO_ITEMS: InventoryCaption = InventoryCaption { column: 16, text: b"nothing" };
const SELECTING_HINT: InventoryCaption =
    InventoryCaption { column: 2, text: b"Press ENTER to select, ESC to cancel" };
const LOOKING_HINT: InventoryCaption =
    InventoryCaption { column: 4, text: b"Press a key to return to the game" };

/// The items that the player has, in order.
pub fn carried(game: &Game, rules: &Rules, memory: &Memory) -> List<u8, 256> {
    let mut items = List::new();
    for item in (0..=u8::MAX).take(game.items.count()) {
        if memory.item_rooms[usize::from(item)] != CARRIED {
            continue;
        }
        // Editors name unused items "?", and Beyond the Titanic 2 starts with one carried.
        if rules.exact() || game.items.name(item) != b"?" {
            items.push(item);
        }
    }
    items
}

impl Ui<'_> {
    fn carried(&self) -> List<u8, 256> {
        carried(self.game, self.rules, self.memory)
    }

    /// Whether the player chooses an item, and does not only look.
    fn inventory_selects(&self) -> bool {
        self.rules.profile().inventory_selects && self.memory.flags.get(flag::INVENTORY_SELECTS)
    }

    /// The place of the first item on the page that shows.
    fn page_start(&self) -> usize {
        usize::from(self.dialog.selected) / ITEMS_PER_PAGE * ITEMS_PER_PAGE
    }

    /// `status`.
    pub fn open_inventory(&mut self) {
        self.hide_cursor();
        self.put_colours_aside();
        self.set_colours(BLACK, WHITE);
        let last_chosen = self.memory[var::CHOSEN_ITEM];
        let place = self.carried().iter().position(|&item| item == last_chosen);
        self.dialog.modal = Modal::Inventory;
        self.dialog.selected = place.unwrap_or(0) as u8;
        self.enter_text_mode();
        self.draw_inventory();
        self.tell_inventory(HEADING.text, NO_ITEMS.text, &self.carried());
        self.tell_selected_item();
    }

    fn tell_selected_item(&mut self) {
        if let Some(&item) = self.carried().get(usize::from(self.dialog.selected))
            && self.inventory_selects()
        {
            self.notices.add_selection(self.game.items.name(item).trim_ascii());
        }
    }

    fn select_in_inventory(&mut self, place: u8) {
        let old_place = std::mem::replace(&mut self.dialog.selected, place);
        self.draw_inventory();
        if place != old_place {
            self.tell_selected_item();
        }
    }

    fn draw_inventory(&mut self) {
        // Opened from text mode, which forgets backgrounds, the screen and this heading are black.
        let heading_style = if self.rules.exact() { self.style() } else { BLACK_ON_WHITE };
        self.write_caption(HEADING_ROW, HEADING, heading_style);

        let items = self.carried();
        if items.is_empty() {
            self.write_caption(FIRST_ROW, NO_ITEMS, self.item_style(0));
        }
        if items.len() > ITEMS_PER_PAGE {
            for row in FIRST_ROW..HINT_ROW {
                self.write(row, 0, &[b' '; COLUMNS], BLACK_ON_WHITE);
            }
        }
        for (place, &item) in items.iter().enumerate().skip(self.page_start()).take(ITEMS_PER_PAGE) {
            let name = self.game.items.name(item);
            let row = FIRST_ROW + place % ITEMS_PER_PAGE / ITEMS_PER_ROW;
            let on_left = place % ITEMS_PER_ROW == 0;
            let column = if on_left { 1 } else { (COLUMNS - 1).saturating_sub(name.len()) };
            let style = self.item_style(place);
            self.write(row, column, name, style);
        }

        let hint = if self.inventory_selects() { SELECTING_HINT } else { LOOKING_HINT };
        self.write_caption(HINT_ROW, hint, BLACK_ON_WHITE);
    }

    fn write_caption(&mut self, row: usize, caption: InventoryCaption, style: Cell) {
        self.write(row, caption.column, caption.text, style);
    }

    fn item_style(&self, place: usize) -> Cell {
        let selected = self.inventory_selects() && place == usize::from(self.dialog.selected);
        if selected { WHITE_ON_BLACK } else { BLACK_ON_WHITE }
    }

    pub(super) fn inventory_event(&mut self, event: Event) -> Option<Outcome> {
        if !self.inventory_selects() {
            self.close_inventory();
            return Some(Outcome::Accepted);
        }
        if let Some(direction) = event.direction() {
            self.move_in_inventory(direction);
            return None;
        }
        let outcome = event.reply()?;
        self.memory[var::CHOSEN_ITEM] = match outcome {
            Outcome::Accepted => self.carried().get(usize::from(self.dialog.selected)).copied().unwrap_or(0),
            Outcome::Cancelled => NOTHING_CHOSEN,
        };
        self.close_inventory();
        Some(outcome)
    }

    fn move_in_inventory(&mut self, direction: u8) {
        let step = match direction {
            direction::UP => -(ITEMS_PER_ROW as i8),
            direction::DOWN => ITEMS_PER_ROW as i8,
            direction::LEFT => -1,
            direction::RIGHT => 1,
            _ => return,
        };
        if let Some(place) = self.dialog.selected.checked_add_signed(step)
            && usize::from(place) < self.carried().len()
        {
            self.select_in_inventory(place);
        }
    }

    fn close_inventory(&mut self) {
        self.put_colours_back();
        self.enter_graphics_mode();
    }

    /// Selects the item in a text cell. True if a click there closes the inventory.
    pub(super) fn point_in_inventory(&mut self, row: usize, column: usize) -> bool {
        let count = self.carried().len();
        if (FIRST_ROW..HINT_ROW).contains(&row) {
            let side = column / (COLUMNS / ITEMS_PER_ROW);
            let place = self.page_start() + ITEMS_PER_ROW * (row - FIRST_ROW) + side;
            if place < count {
                self.select_in_inventory(place as u8);
                return true;
            }
        }
        !self.inventory_selects() || count == 0
    }
}
