//! What a panel shows: a heading, a grid and the buttons' meanings. Every panel has this one look.

use super::grid::Grid;
use crate::engine::input::Buttons;
use crate::flat::Line;
use crate::screen::cells::{Cell, ROWS};
use crate::screen::colour::{BLACK, RED, WHITE};

/// A panel's first column of text, and their number.
pub const LEFT: usize = 2;
pub const WIDTH: usize = 36;
/// The text rows of whatever can be chosen, so that a finger has 16 pixels to hit.
pub const TARGET_ROWS: usize = 2;

/// A button, and what it does on a page.
pub type Hint = (Buttons, &'static str);
/// Hints that not every device shows alike.
pub const BACK: Hint = (Buttons::B, "Back");
pub const PICK_AND_ENTER: Hint = (Buttons::Y, "Pick and enter");

/// A run of text in one colour.
#[derive(Clone, Copy)]
pub struct Caption {
    pub text: Line,
    pub colour: u8,
    /// How many characters at its start are red.
    pub marked: usize,
}

/// Where on the screen a page lies.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Anchor {
    Top,
    #[default]
    Middle,
    Bottom,
}

pub struct PageTab {
    pub name: &'static str,
    pub is_open: bool,
}

/// What a panel shows in one frame.
#[derive(Default)]
pub struct Page {
    pub anchor: Anchor,
    pub heading: Vec<Caption>,
    /// L and R go through them.
    pub tabs: Vec<PageTab>,
    /// Left free above the items, for the panel to draw in.
    pub picture_rows: usize,
    pub items: Vec<Caption>,
    pub columns: usize,
    pub rows: usize,
    /// The items are text to read: the cursor is the first that shows, and is not drawn.
    pub scrolls: bool,
    /// A pad's buttons, each with its meaning.
    pub hints: &'static [Hint],
}

impl Caption {
    pub fn new(text: impl AsRef<[u8]>, colour: u8) -> Self {
        let mut line = Line::new();
        line.extend(text.as_ref().iter().copied());
        Self { text: line, colour, marked: 0 }
    }

    /// Two columns, the first of them red.
    pub fn pair(name: &[u8], width: usize, meaning: &[u8]) -> Self {
        let mut caption = Self { marked: width, ..Self::new(name, BLACK) };
        caption.append_at(width, meaning);
        caption
    }

    /// Adds spaces up to a column, and then some text.
    pub fn append_at(&mut self, column: usize, text: &[u8]) {
        let spaces = column.saturating_sub(self.text.len());
        self.text.extend(std::iter::repeat_n(b' ', spaces));
        self.text.extend(text.iter().copied());
    }
}

/// A colour on the page's white.
pub fn ink(colour: u8) -> Cell {
    Cell::new(b' ', colour, WHITE)
}

impl Page {
    pub fn titled(title: impl AsRef<[u8]>) -> Self {
        Self { heading: vec![Caption::new(title, RED)], columns: 1, ..Self::default() }
    }

    pub fn grid(&self) -> Grid {
        Grid { count: self.items.len(), columns: self.columns, rows: self.rows }
    }

    /// The text rows from one row of items to the next.
    pub(super) fn pitch(&self) -> usize {
        if self.scrolls { 1 } else { TARGET_ROWS }
    }

    pub(super) fn rows_above_items(&self) -> usize {
        let bands = usize::from(!self.heading.is_empty()) + usize::from(!self.tabs.is_empty());
        bands * TARGET_ROWS + self.picture_rows
    }

    /// With the rule that follows them.
    pub(super) fn rows_of_items(&self) -> usize {
        self.rows * self.pitch() + usize::from(self.scrolls)
    }

    /// With the hints' row. The frame takes one more row above, and one below.
    pub(super) fn height(&self) -> usize {
        self.rows_above_items() + self.rows_of_items() + 1
    }

    /// Goes to the bottom, unless it would cover a row that the player needs to see.
    pub fn avoiding(self, row: usize) -> Self {
        let framed_height = self.height() + 2;
        let anchor = if row + framed_height >= ROWS { Anchor::Top } else { Anchor::Bottom };
        Self { anchor, ..self }
    }

    /// The list may have shrunk under the cursor.
    pub fn clamp(&self, cursor: usize) -> usize {
        cursor.min(self.items.len().saturating_sub(1))
    }
}
