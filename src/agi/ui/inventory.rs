//! The inventory screen.

use super::text::{BLACK_ON_WHITE, WHITE_ON_BLACK};
use super::{Outcome, Ui};
use crate::agi::game::Game;
use crate::agi::state::{CARRIED, Event, Memory, Modal, Rules, flag, var};
use crate::engine::direction;
use crate::flat::List;
use crate::screen::cells::{COLUMNS, ROWS};
use crate::screen::colour::{BLACK, WHITE};

pub(super) const FIRST_ROW: usize = 2;
/// Two columns, between the heading and the hint.
pub(super) const PAGE: usize = 2 * (ROWS - 1 - FIRST_ROW);
const NOTHING_CHOSEN: u8 = 255;

/// The items that the player has, in order.
pub fn carried(game: &Game, rules: &Rules, memory: &Memory) -> List<u8, 256> {
    // Editors name unused items "?", and Beyond the Titanic 2 starts with one carried.
    let real = |&item: &u8| rules.exact() || game.items.name(item) != b"?";
    let mut items = List::new();
    items.extend(
        (0..=255)
            .take(game.items.count())
            .filter(|&item| memory.item_rooms[usize::from(item)] == CARRIED)
            .filter(real),
    );
    items
}

impl Ui<'_> {
    pub(super) fn selects(&self) -> bool {
        self.rules.profile().inventory_selects && self.memory.flags.get(flag::INVENTORY_SELECTS)
    }

    /// `status`.
    pub fn open_inventory(&mut self) {
        self.hide_cursor();
        self.dialog.colours = self.colours();
        self.set_colours(BLACK, WHITE);
        let chosen = self.memory[var::CHOSEN_ITEM];
        let selected = carried(self.game, self.rules, self.memory).iter().position(|&item| item == chosen);
        (self.dialog.modal, self.dialog.selected) = (Modal::Inventory, selected.unwrap_or(0) as u8);
        self.enter_text_mode();
        self.draw_inventory();
    }

    pub(super) fn draw_inventory(&mut self) {
        let (items, selects) = (carried(self.game, self.rules, self.memory), self.selects());
        let selected = usize::from(self.dialog.selected);
        let style = |place: usize| if selects && place == selected { WHITE_ON_BLACK } else { BLACK_ON_WHITE };
        // Opened from text mode, which forgets backgrounds, the screen and this heading are black.
        let heading = if self.rules.exact() { self.style() } else { BLACK_ON_WHITE };
        let screen = &mut self.display.screen;
        screen.write(0, 11, b"You are carrying:", heading);
        if items.is_empty() {
            screen.write(FIRST_ROW, 16, b"nothing", style(0));
        }
        if items.len() > PAGE {
            (FIRST_ROW..ROWS - 1).for_each(|row| screen.write(row, 0, &[b' '; COLUMNS], BLACK_ON_WHITE));
        }
        for (place, &item) in items.iter().enumerate().skip(selected / PAGE * PAGE).take(PAGE) {
            let name = self.game.items.name(item);
            let column = if place % 2 == 0 { 1 } else { (COLUMNS - 1).saturating_sub(name.len()) };
            screen.write(FIRST_ROW + place % PAGE / 2, column, name, style(place));
        }
        match selects {
            true => screen.write(ROWS - 1, 2, b"Press ENTER to select, ESC to cancel", BLACK_ON_WHITE),
            false => screen.write(ROWS - 1, 4, b"Press a key to return to the game", BLACK_ON_WHITE),
        }
    }

    pub(super) fn inventory_event(&mut self, event: Event) -> Option<Outcome> {
        let items = carried(self.game, self.rules, self.memory);
        let outcome = if self.selects() { event.reply() } else { Some(Outcome::Accepted) };
        let Some(outcome) = outcome else {
            let step = match event.direction()? {
                direction::UP => -2,
                direction::DOWN => 2,
                direction::LEFT => -1,
                direction::RIGHT => 1,
                _ => return None,
            };
            self.dialog.selected =
                self.dialog.selected.checked_add_signed(step).filter(|&to| usize::from(to) < items.len())?;
            self.draw_inventory();
            return None;
        };
        if self.selects() {
            let chosen = items.get(usize::from(self.dialog.selected)).copied().unwrap_or(0);
            self.memory[var::CHOSEN_ITEM] =
                if outcome == Outcome::Accepted { chosen } else { NOTHING_CHOSEN };
        }
        self.put_colours(self.dialog.colours);
        self.enter_graphics_mode();
        Some(outcome)
    }
}
