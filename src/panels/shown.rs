//! A page as it lies on the screen: where each part is, and what is under a finger.

use super::legends::{self, Legend, Spot};
use super::page::{Anchor, LEFT, Page, TARGET_ROWS, WIDTH};
use crate::engine::input::{Buttons, Device};
use crate::engine::story::Preview;
use crate::flat::{Line, ascii};
use crate::screen::cells::ROWS;
use crate::screen::rect::CELL_HEIGHT;

/// A save's picture, and a rule.
const PREVIEW_ROWS: usize = 8;
/// The pager's last columns turn forwards, and the rest of it back.
const FORWARD_COLUMNS: usize = 4;
/// A target reaches this many pixels above and below its text.
const REACH: usize = (TARGET_ROWS - 1) * CELL_HEIGHT / 2;
/// A text cell's width in the pointer's pixels.
const CELL_PIXELS: usize = 8;

pub struct ShownPage {
    pub page: Page,
    /// Of the item under the cursor.
    pub preview: Option<Preview>,
    /// The hints name its buttons.
    pub device: Device,
    pub cursor: usize,
    /// The first item that shows.
    pub first: usize,
}

/// Whether a line of pixels lies in the target whose text is in a row.
fn hits(row: usize, y: usize) -> bool {
    let top = row * CELL_HEIGHT;
    (top..top + TARGET_ROWS * CELL_HEIGHT).contains(&(y + REACH))
}

impl ShownPage {
    /// A list shows the cursor's page, unless it has been dragged to a row that has the cursor in view.
    pub fn new(page: Page, device: Device, cursor: usize, dragged_to: Option<usize>) -> Self {
        let cursor = page.clamp(cursor);
        let screenful = page.grid().screenful();
        let dragged_first = dragged_to.map(|row| row * page.columns);
        let first = match dragged_first {
            _ if page.scrolls => cursor.min(page.items.len().saturating_sub(screenful)),
            Some(first) if (first..first + screenful).contains(&cursor) => first,
            _ => cursor / screenful * screenful,
        };
        Self { page, preview: None, device, cursor, first }
    }

    pub fn height(&self) -> usize {
        self.page.height() + if self.preview.is_some() { PREVIEW_ROWS } else { 0 }
    }

    pub fn top(&self) -> usize {
        let lowest = (ROWS - 1).saturating_sub(self.height());
        match self.page.anchor {
            Anchor::Top => 1,
            Anchor::Middle => lowest.div_ceil(2),
            Anchor::Bottom => lowest,
        }
    }

    /// The screen row of the first item.
    pub fn first_row(&self) -> usize {
        self.top() + self.page.rows_above_items()
    }

    pub fn heading_row(&self) -> usize {
        self.first_row().saturating_sub(TARGET_ROWS + self.page.picture_rows)
    }

    pub fn preview_row(&self) -> usize {
        self.first_row() + self.page.rows_of_items()
    }

    pub fn hint_row(&self) -> usize {
        self.top() + self.height() - 1
    }

    /// How many rows of items do not show at once.
    pub fn hidden_rows(&self) -> usize {
        self.page.items.len().div_ceil(self.page.columns).saturating_sub(self.page.rows)
    }

    /// Which page shows, for the end of the heading's row. Empty if there is only one.
    pub fn pager(&self) -> Line {
        const LEFT_ARROW: char = '\x11';
        const RIGHT_ARROW: char = '\x10';
        let screenful = self.page.grid().screenful();
        let page = self.first.div_ceil(screenful) + 1;
        let pages = self.page.items.len().div_ceil(screenful);
        if pages <= 1 {
            Line::new()
        } else {
            ascii(format_args!(" {LEFT_ARROW} {}/{pages} {RIGHT_ARROW}", page.min(pages)))
        }
    }

    pub fn legends(&self) -> Vec<Legend> {
        // A touch of an item does what A would, unless it is only to read or to look at.
        let items_act = !self.page.scrolls && self.preview.is_none();
        let mut legends = legends::of_tabs(&self.page.tabs, self.top(), self.device);
        legends.extend(legends::of_hints(&self.page, self.hint_row(), self.device, items_act));
        legends
    }

    /// By the pointer's pixels.
    pub fn spot(&self, x: usize, y: usize) -> Spot {
        let column = x / CELL_PIXELS;
        let framed_rows = self.top().saturating_sub(1)..=self.top() + self.height();
        let legends = self.legends();
        let in_row = legends.iter().filter(|legend| hits(legend.row, y));
        let item_row = (0..self.page.rows).find(|row| hits(self.first_row() + row * TARGET_ROWS, y));
        if let Some(legend) = legends::nearest(in_row, column) {
            legend.spot
        } else if !framed_rows.contains(&(y / CELL_HEIGHT)) {
            Spot::Outside
        } else if !self.page.heading.is_empty() && hits(self.heading_row(), y) {
            self.spot_in_heading(column)
        } else if let Some(item_row) = item_row.filter(|_| !self.page.scrolls) {
            self.spot_in_items(item_row, column)
        } else {
            Spot::Nothing
        }
    }

    fn spot_in_heading(&self, column: usize) -> Spot {
        let from_end = (LEFT + WIDTH).saturating_sub(column + 1);
        if from_end >= self.pager().len() {
            Spot::Heading
        } else if from_end < FORWARD_COLUMNS {
            Spot::once(Buttons::R2)
        } else {
            Spot::once(Buttons::L2)
        }
    }

    fn spot_in_items(&self, item_row: usize, column: usize) -> Spot {
        let columns = self.page.columns;
        let item_column = (column.clamp(LEFT, LEFT + WIDTH - 1) - LEFT) / (WIDTH / columns);
        let item = self.first + item_row * columns + item_column.min(columns - 1);
        if item < self.page.items.len() { Spot::Item(item) } else { Spot::Nothing }
    }
}
