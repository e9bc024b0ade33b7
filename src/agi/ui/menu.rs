//! The menu bar, while it is open.

use super::borrowed::Ui;
use super::menu_table::{FIRST_HEADING_COLUMN, MenuExtent};
use super::outcome::Outcome;
use super::text::{BLACK_ON_WHITE, WHITE_ON_BLACK};
use crate::agi::state::{Event, EventKind, Label, Modal, key};
use crate::engine::direction;
use crate::screen::cells::{CHEQUERED, COLUMNS, Cell};
use crate::screen::colour::{BLACK, WHITE};
use crate::screen::rect::Rect;

/// The screen rows of the headings, and of a menu's first item.
const BAR_ROW: usize = 0;
const FIRST_ITEM_ROW: usize = 2;

const SELECTED: Cell = WHITE_ON_BLACK;
const UNSELECTED: Cell = BLACK_ON_WHITE;

fn greyed_unless(enabled: bool, style: Cell) -> Cell {
    Cell { marks: if enabled { 0 } else { CHEQUERED }, ..style }
}

impl Ui<'_> {
    /// A game that never built its menu, as Donald Duck's Playground, gets none.
    pub fn open_menu(&mut self) {
        if self.menus.items.is_empty() {
            return;
        }
        self.dialog.modal = Modal::Menu;
        let bar_colour = if self.shows_only_text() { BLACK } else { WHITE };
        self.fill_row(BAR_ROW as u16, bar_colour);
        for heading in 0..=self.menus.last_heading() {
            self.draw_heading(heading, UNSELECTED);
        }
        self.draw_menu();
        self.tell_menu();
    }

    fn close_menu(&mut self) {
        self.put_menu_away();
        self.fill_row(BAR_ROW as u16, BLACK);
        self.draw_status_line();
    }

    pub(super) fn menu_event(&mut self, event: Event) -> Option<Outcome> {
        if let Some(direction) = event.direction() {
            self.move_in_menu(direction);
            return None;
        }
        let outcome = event.reply()?;
        if outcome == Outcome::Accepted {
            let item = self.menus.open_item(self.menus.selected_place())?;
            if !item.enabled {
                return None;
            }
            self.events.push(Event::new(EventKind::Controller, item.controller));
        }
        self.close_menu();
        Some(outcome)
    }

    fn move_in_menu(&mut self, direction: u8) {
        let count = self.menus.open_extent(self.game).item_count.max(1);
        let place = self.menus.selected_place();
        match direction {
            direction::UP => self.select_item((place + count - 1) % count),
            direction::DOWN => self.select_item((place + 1) % count),
            direction::PAGE_UP => self.select_item(0),
            direction::PAGE_DOWN => self.select_item(count - 1),
            direction::RIGHT => self.select_heading(self.menus.heading_to_right()),
            direction::LEFT => self.select_heading(self.menus.heading_to_left()),
            direction::HOME => self.select_heading(0),
            direction::END => self.select_heading(self.menus.last_heading()),
            _ => {}
        }
    }

    /// Selects the heading or the item in a text cell, and gives the key that a click there stands for.
    pub(super) fn point_in_menu(&mut self, row: usize, column: usize) -> Option<u16> {
        if row == BAR_ROW {
            self.point_in_bar(column);
            return None;
        }
        let menu = self.menus.open_extent(self.game);
        let item_rows = FIRST_ITEM_ROW..FIRST_ITEM_ROW + menu.item_count;
        let box_columns = menu.column.saturating_sub(1)..=menu.column + menu.width;
        if row > item_rows.end || !box_columns.contains(&column) {
            return Some(key::ESCAPE);
        }
        if !item_rows.contains(&row) {
            return None;
        }
        self.select_item(row - FIRST_ITEM_ROW);
        Some(key::ENTER)
    }

    fn point_in_bar(&mut self, column: usize) {
        let column = column.max(FIRST_HEADING_COLUMN);
        let mut headings = 0..=self.menus.last_heading();
        let pointed_at = headings.rfind(|&heading| self.menus.heading_column(self.game, heading) <= column);
        if let Some(heading) = pointed_at
            && self.menus.has_items(heading)
        {
            self.select_heading(heading);
        }
    }

    fn select_item(&mut self, place: usize) {
        let old_place = self.menus.selected_place();
        self.draw_item(old_place, UNSELECTED);
        if let Some(heading) = self.menus.headings.get_mut(usize::from(self.menus.selected)) {
            heading.selected = place as u8;
        }
        self.draw_item(place, SELECTED);
        if place != old_place {
            self.tell_menu_item();
        }
    }

    fn select_heading(&mut self, heading: u8) {
        self.put_menu_away();
        let old_heading = std::mem::replace(&mut self.menus.selected, heading);
        self.draw_menu();
        if heading != old_heading {
            self.tell_menu();
        }
    }

    /// Within the picture. It reaches one text cell beyond its items.
    pub(super) fn menu_rect(&self) -> Rect {
        let MenuExtent { column, width, item_count } = self.menus.open_extent(self.game);
        let top = FIRST_ITEM_ROW as i32 - 1 - self.text_row_of_picture();
        self.rules.card.text_rect(
            top,
            column as i32 - 1,
            item_count as i32 + 2,
            width.min(COLUMNS) as i32 + 2,
        )
    }

    /// The open heading, and its box of items.
    fn draw_menu(&mut self) {
        self.draw_heading(self.menus.selected, SELECTED);
        self.draw_frame(self.menu_rect(), BLACK);
        for place in 0..self.menus.open_extent(self.game).item_count {
            let style = if place == self.menus.selected_place() { SELECTED } else { UNSELECTED };
            self.draw_item(place, style);
        }
    }

    fn put_menu_away(&mut self) {
        self.draw_heading(self.menus.selected, UNSELECTED);
        self.erase_frame(self.menu_rect());
    }

    fn draw_heading(&mut self, number: u8, style: Cell) {
        if let Some(heading) = self.menus.headings.get(usize::from(number)) {
            let column = self.menus.heading_column(self.game, number);
            let style = greyed_unless(self.menus.has_items(number), style);
            self.write_label(BAR_ROW, column, heading.label, style);
        }
    }

    fn draw_item(&mut self, place: usize, style: Cell) {
        if let Some(item) = self.menus.open_item(place) {
            let column = self.menus.open_extent(self.game).column;
            self.write_label(FIRST_ITEM_ROW + place, column, item.label, greyed_unless(item.enabled, style));
        }
    }

    /// In the original, a label that passes the right edge goes on in the next row.
    fn write_label(&mut self, row: usize, column: usize, label: Label, style: Cell) {
        let text = label.text(self.game);
        if self.rules.exact() {
            let old_position = self.display.position;
            self.go_to(row as u8, column as u8);
            self.print_from(text, style, 0);
            self.display.position = old_position;
        } else {
            self.write(row, column, text, style);
        }
    }
}
