//! The menu bar.

use super::text::{BLACK_ON_WHITE, WHITE_ON_BLACK};
use super::{Outcome, Ui};
use crate::agi::game::Game;
use crate::agi::state::{Event, EventKind, Label, MenuHeading, MenuItem, Menus, Modal};
use crate::engine::direction;
use crate::flat::U16;
use crate::screen::cells::{COLUMNS, Cell};
use crate::screen::colour::{BLACK, WHITE};
use crate::screen::rect::Rect;

/// The screen row of a menu's first item.
pub const FIRST_ITEM_ROW: usize = 2;

impl Label {
    pub fn text(self, game: &Game) -> &[u8] {
        game.message(self.logic, self.message)
    }
}

impl Menus {
    /// `set.menu`.
    pub fn add_heading(&mut self, label: Label) {
        if !self.submitted {
            self.headings.push(MenuHeading { label, selected: 0 });
        }
    }

    /// `set.menu.item`.
    pub fn add_item(&mut self, label: Label, controller: u8) {
        if !self.submitted && !self.headings.is_empty() {
            self.items.push(MenuItem {
                label,
                heading: self.headings.len() as u8 - 1,
                controller,
                enabled: true,
            });
        }
    }

    /// `submit.menu`, which selects the first item even when it comes again.
    pub fn submit(&mut self) {
        (self.submitted, self.selected) = (true, 0);
        self.headings.iter_mut().take(1).for_each(|heading| heading.selected = 0);
    }

    pub fn enable(&mut self, controller: u8, enabled: bool) {
        self.items
            .iter_mut()
            .filter(|item| item.controller == controller)
            .for_each(|item| item.enabled = enabled);
    }

    pub fn enable_all(&mut self) {
        self.items.iter_mut().for_each(|item| item.enabled = true);
    }

    pub fn items_under(&self, heading: u8) -> impl Iterator<Item = &MenuItem> {
        self.items.iter().filter(move |item| item.heading == heading)
    }

    /// The column at which a heading starts.
    pub fn heading_column(&self, game: &Game, heading: u8) -> usize {
        1 + self.headings.iter().take(heading.into()).map(|it| it.label.text(game).len() + 1).sum::<usize>()
    }

    /// The column at which the open menu's items start, their width and their number.
    pub fn open_extent(&self, game: &Game) -> (usize, usize, usize) {
        let width = self.items_under(self.selected).next().map_or(0, |item| item.label.text(game).len());
        let column = self.heading_column(game, self.selected).min((COLUMNS - 1).saturating_sub(width));
        (column, width, self.items_under(self.selected).count())
    }

    /// The place of the open menu's selected item.
    fn selected_item(&self) -> usize {
        self.headings.get(usize::from(self.selected)).map_or(0, |heading| heading.selected.into())
    }

    /// The next heading that has items, going right by `step` places.
    fn neighbour(&self, step: usize) -> u8 {
        let count = self.headings.len();
        let mut others = (1..=count).map(|turn| ((usize::from(self.selected) + turn * step) % count) as u8);
        others.find(|&heading| self.items_under(heading).next().is_some()).unwrap_or(self.selected)
    }
}

fn style(selected: bool, enabled: bool) -> Cell {
    Cell { chequered: (!enabled).into(), ..if selected { WHITE_ON_BLACK } else { BLACK_ON_WHITE } }
}

impl Ui<'_> {
    /// A game that never built its menu, as Donald Duck's Playground, gets none.
    pub fn open_menu(&mut self) {
        if self.menus.items.is_empty() {
            return;
        }
        self.dialog.modal = Modal::Menu;
        self.fill_row(U16::ZERO, if self.display.text_mode { BLACK } else { WHITE });
        (0..self.menus.headings.len() as u8).for_each(|heading| self.draw_heading(heading, false));
        self.draw_menu();
    }

    /// Within the picture.
    fn menu_rect(&self) -> Rect {
        let (column, width, count) = self.menus.open_extent(self.game);
        let rect = Rect::text(FIRST_ITEM_ROW as i32, column as i32, count as i32, width.min(COLUMNS) as i32);
        rect.grown(4, 8).down(-self.globals.picture_top())
    }

    /// The open heading, and its box of items.
    fn draw_menu(&mut self) {
        self.draw_heading(self.menus.selected, true);
        self.draw_frame(self.menu_rect(), BLACK);
        let (.., count) = self.menus.open_extent(self.game);
        (0..count).for_each(|place| self.draw_item(place, place == self.menus.selected_item()));
    }

    fn draw_heading(&mut self, number: u8, selected: bool) {
        if let Some(heading) = self.menus.headings.get(usize::from(number)) {
            let style = style(selected, self.menus.items_under(number).next().is_some());
            self.write_label(0, self.menus.heading_column(self.game, number), heading.label, style);
        }
    }

    fn draw_item(&mut self, place: usize, selected: bool) {
        let item = self.menus.items_under(self.menus.selected).nth(place).copied();
        if let Some(item) = item {
            let (column, ..) = self.menus.open_extent(self.game);
            self.write_label(FIRST_ITEM_ROW + place, column, item.label, style(selected, item.enabled));
        }
    }

    /// In the original, a label that passes the right edge goes on in the next row.
    fn write_label(&mut self, row: usize, column: usize, label: Label, style: Cell) {
        let (text, position) = (label.text(self.game), self.display.position);
        if self.rules.exact() {
            self.go_to(row as u8, column as u8);
            self.print_from(text, style, 0);
            self.display.position = position;
        } else {
            self.display.screen.write(row, column, text, style);
        }
    }

    pub(super) fn select_item(&mut self, place: usize) {
        self.draw_item(self.menus.selected_item(), false);
        if let Some(heading) = self.menus.headings.get_mut(usize::from(self.menus.selected)) {
            heading.selected = place as u8;
        }
        self.draw_item(place, true);
    }

    pub(super) fn select_heading(&mut self, heading: u8) {
        self.put_menu_away();
        self.menus.selected = heading;
        self.draw_menu();
    }

    fn put_menu_away(&mut self) {
        self.draw_heading(self.menus.selected, false);
        self.erase_frame(self.menu_rect());
    }

    pub(super) fn menu_event(&mut self, event: Event) -> Option<Outcome> {
        let open = self.menus.selected;
        let count = self.menus.items_under(open).count().max(1);
        let selected = self.menus.selected_item();
        if let Some(outcome) = event.reply() {
            if outcome == Outcome::Accepted {
                let item = self.menus.items_under(open).nth(selected).filter(|item| item.enabled)?;
                self.events.push(Event::new(EventKind::Controller, item.controller));
            }
            self.put_menu_away();
            self.fill_row(U16::ZERO, BLACK);
            self.draw_status_line();
            return Some(outcome);
        }
        let last_heading = self.menus.headings.len().saturating_sub(1);
        match event.direction()? {
            direction::UP => self.select_item((selected + count - 1) % count),
            direction::DOWN => self.select_item((selected + 1) % count),
            direction::PAGE_UP => self.select_item(0),
            direction::PAGE_DOWN => self.select_item(count - 1),
            direction::RIGHT => self.select_heading(self.menus.neighbour(1)),
            direction::LEFT => self.select_heading(self.menus.neighbour(last_heading)),
            direction::HOME => self.select_heading(0),
            direction::END => self.select_heading(last_heading as u8),
            _ => {}
        }
        None
    }
}
