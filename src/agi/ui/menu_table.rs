//! The menus as a game builds them: headings, the items under each, and where they go on the screen.

use crate::agi::game::Game;
use crate::agi::state::{Label, MenuHeading, MenuItem, Menus};
use crate::screen::cells::COLUMNS;

pub(super) const FIRST_HEADING_COLUMN: usize = 1;

/// The text cells of the open menu's items.
pub(super) struct MenuExtent {
    pub column: usize,
    pub width: usize,
    pub item_count: usize,
}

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

    /// `set.menu.item`, which goes under the newest heading.
    pub fn add_item(&mut self, label: Label, controller: u8) {
        if !self.submitted && !self.headings.is_empty() {
            let heading = self.last_heading();
            self.items.push(MenuItem { label, heading, controller, enabled: true });
        }
    }

    /// `submit.menu`, which selects the first item even when it comes again.
    pub fn submit(&mut self) {
        self.submitted = true;
        self.selected = 0;
        if let Some(first) = self.headings.first_mut() {
            first.selected = 0;
        }
    }

    /// `enable.item`.
    pub fn enable(&mut self, controller: u8) {
        for item in self.items_of(controller) {
            item.enabled = true;
        }
    }

    /// `disable.item`.
    pub fn disable(&mut self, controller: u8) {
        for item in self.items_of(controller) {
            item.enabled = false;
        }
    }

    pub fn enable_all(&mut self) {
        for item in self.items.iter_mut() {
            item.enabled = true;
        }
    }

    fn items_of(&mut self, controller: u8) -> impl Iterator<Item = &mut MenuItem> {
        self.items.iter_mut().filter(move |item| item.controller == controller)
    }

    fn items_under(&self, heading: u8) -> impl Iterator<Item = &MenuItem> {
        self.items.iter().filter(move |item| item.heading == heading)
    }

    pub(super) fn has_items(&self, heading: u8) -> bool {
        self.items_under(heading).next().is_some()
    }

    pub(super) fn last_heading(&self) -> u8 {
        self.headings.len().saturating_sub(1) as u8
    }

    /// An item of the open menu.
    pub(super) fn open_item(&self, place: usize) -> Option<MenuItem> {
        self.items_under(self.selected).nth(place).copied()
    }

    /// The place of the open menu's selected item.
    pub(super) fn selected_place(&self) -> usize {
        self.headings.get(usize::from(self.selected)).map_or(0, |heading| heading.selected.into())
    }

    /// The column at which a heading starts.
    pub(super) fn heading_column(&self, game: &Game, heading: u8) -> usize {
        let mut column = FIRST_HEADING_COLUMN;
        for earlier in self.headings.iter().take(heading.into()) {
            column += earlier.label.text(game).len() + 1;
        }
        column
    }

    /// A menu is as wide as its first item, and lies under its heading if there is room.
    pub(super) fn open_extent(&self, game: &Game) -> MenuExtent {
        let width = self.open_item(0).map_or(0, |item| item.label.text(game).len());
        let column = self.heading_column(game, self.selected).min((COLUMNS - 1).saturating_sub(width));
        MenuExtent { column, width, item_count: self.items_under(self.selected).count() }
    }

    pub(super) fn heading_to_right(&self) -> u8 {
        self.next_heading_with_items(1)
    }

    /// One place left is all but one right.
    pub(super) fn heading_to_left(&self) -> u8 {
        self.next_heading_with_items(self.last_heading().into())
    }

    /// Goes right by `step` places at a time, and round the end.
    fn next_heading_with_items(&self, step: usize) -> u8 {
        let count = self.headings.len();
        for turn in 1..=count {
            let heading = ((usize::from(self.selected) + turn * step) % count) as u8;
            if self.has_items(heading) {
                return heading;
            }
        }
        self.selected
    }
}
