//! What a panel shows, and where each part of that lies: a box with a heading, a grid and the buttons'
//! meanings. Every panel has this one look.

use super::grid::Grid;
use crate::engine::input::Buttons;
use crate::flat::{Line, ascii};
use crate::screen::cells::{Cell, ROWS};
use crate::screen::colour::{BLACK, DARK_GREY, LIGHT_GREY, RED, WHITE};

/// A panel's first column of text, and their number.
pub const LEFT: usize = 2;
pub const WIDTH: usize = 36;
/// The heading and its rule take this many rows; so do the tabs and their gap, and a rule and the hints.
const BAND_ROWS: usize = 2;
const WIDEST_GAP: usize = 3;
/// The pager's last columns turn forwards, and the rest of it back.
const FORWARD_COLUMNS: usize = 4;

const BUTTON_NAMES: [(Buttons, &str); 10] = [
    (Buttons::A, "A"),
    (Buttons::B, "B"),
    (Buttons::X, "X"),
    (Buttons::Y, "Y"),
    (Buttons::L, "L"),
    (Buttons::R, "R"),
    (Buttons::L2, "L2"),
    (Buttons::R2, "R2"),
    (Buttons::START, "Start"),
    (Buttons::SELECT, "Select"),
];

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
    pub items: Vec<Caption>,
    pub columns: usize,
    pub rows: usize,
    /// The items are text to read: the cursor is the first that shows, and is not drawn.
    pub scrolls: bool,
    /// Buttons, each with its meaning.
    pub hints: &'static [(Buttons, &'static str)],
}

/// What lies under the pointer.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    Item(usize),
    Heading,
    Button { button: Buttons, times: usize },
    Nothing,
    Outside,
}

/// A tab or a part of a hint, which can be clicked.
pub struct Legend {
    pub row: usize,
    pub column: usize,
    pub text: &'static str,
    pub style: Cell,
    pub is_open_tab: bool,
    spot: Spot,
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

impl Spot {
    fn once(button: Buttons) -> Self {
        Self::Button { button, times: 1 }
    }
}

impl Legend {
    fn new(row: usize, column: usize, text: &'static str, style: Cell, spot: Spot) -> Self {
        Self { row, column, text, style, is_open_tab: false, spot }
    }

    fn covers(&self, row: usize, column: usize) -> bool {
        row == self.row && (self.column..self.column + self.text.len()).contains(&column)
    }
}

/// A colour on the page's white.
pub fn ink(colour: u8) -> Cell {
    Cell::new(b' ', colour, WHITE)
}

fn button_name(button: Buttons) -> &'static str {
    BUTTON_NAMES.iter().find(|(named, _)| *named == button).map_or("", |(_, name)| name)
}

impl Page {
    pub fn titled(title: &str) -> Self {
        Self { heading: vec![Caption::new(title, RED)], columns: 1, ..Self::default() }
    }

    pub fn grid(&self) -> Grid {
        Grid { count: self.items.len(), columns: self.columns, rows: self.rows }
    }

    fn rows_above_items(&self) -> usize {
        let bands = usize::from(!self.heading.is_empty()) + usize::from(!self.tabs.is_empty());
        bands * BAND_ROWS
    }

    pub fn height(&self) -> usize {
        self.rows_above_items() + self.rows + BAND_ROWS
    }

    /// The frame takes one more row above, and one below.
    pub fn top(&self) -> usize {
        let lowest = ROWS - 1 - self.height();
        match self.anchor {
            Anchor::Top => 1,
            Anchor::Middle => lowest.div_ceil(2),
            Anchor::Bottom => lowest,
        }
    }

    /// The screen row of the first item.
    pub fn first_row(&self) -> usize {
        self.top() + self.rows_above_items()
    }

    pub fn heading_row(&self) -> usize {
        self.first_row().saturating_sub(BAND_ROWS)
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

    pub fn first_shown(&self, cursor: usize) -> usize {
        let screenful = self.grid().screenful();
        if self.scrolls {
            cursor.min(self.items.len().saturating_sub(screenful))
        } else {
            self.clamp(cursor) / screenful * screenful
        }
    }

    /// Which page shows, for the end of the heading's row. Empty if there is only one.
    pub fn pager(&self, cursor: usize) -> Line {
        const LEFT_ARROW: char = '\x11';
        const RIGHT_ARROW: char = '\x10';
        let screenful = self.grid().screenful();
        let page = self.first_shown(cursor).div_ceil(screenful) + 1;
        let pages = self.items.len().div_ceil(screenful);
        if pages <= 1 {
            Line::new()
        } else {
            ascii(format_args!(" {LEFT_ARROW} {page}/{pages} {RIGHT_ARROW}"))
        }
    }

    pub fn legends(&self) -> Vec<Legend> {
        let mut legends = self.tab_legends();
        legends.extend(self.hint_legends());
        legends
    }

    fn tab_legends(&self) -> Vec<Legend> {
        let Some(open) = self.tabs.iter().position(|tab| tab.is_open) else { return Vec::new() };
        let row = self.top();
        let shoulder = Cell::new(b' ', RED, LIGHT_GREY);
        let mut legends = vec![
            Legend::new(row, LEFT, "L", shoulder, Spot::once(Buttons::L)),
            Legend::new(row, LEFT + WIDTH - 1, "R", shoulder, Spot::once(Buttons::R)),
        ];
        let length: usize = self.tabs.iter().map(|tab| tab.name.len()).sum();
        let mut column = LEFT + (WIDTH - length) / 2;
        for (place, tab) in self.tabs.iter().enumerate() {
            let style = if tab.is_open { ink(RED) } else { Cell::new(b' ', DARK_GREY, LIGHT_GREY) };
            let times = (place + self.tabs.len() - open) % self.tabs.len();
            let legend =
                Legend::new(row, column, tab.name, style, Spot::Button { button: Buttons::R, times });
            legends.push(Legend { is_open_tab: tab.is_open, ..legend });
            column += tab.name.len();
        }
        legends
    }

    fn hint_legends(&self) -> Vec<Legend> {
        let length_of = |&(button, meaning): &(Buttons, &str)| button_name(button).len() + 1 + meaning.len();
        let spare = WIDTH.saturating_sub(self.hints.iter().map(length_of).sum());
        let gaps = self.hints.len().saturating_sub(1).max(1);
        let gap = (spare / gaps).min(WIDEST_GAP);
        let row = self.top() + self.height() - 1;
        let mut column = LEFT;
        let mut legends = Vec::new();
        for &(button, meaning) in self.hints {
            for (text, colour) in [(button_name(button), RED), (" ", RED), (meaning, DARK_GREY)] {
                legends.push(Legend::new(row, column, text, ink(colour), Spot::once(button)));
                column += text.len();
            }
            column += gap;
        }
        legends
    }

    pub fn spot(&self, row: usize, column: usize, cursor: usize) -> Spot {
        let framed_rows = self.top() - 1..=self.top() + self.height();
        let item_rows = self.first_row()..self.first_row() + self.rows;
        if let Some(legend) = self.legends().iter().find(|legend| legend.covers(row, column)) {
            legend.spot
        } else if !framed_rows.contains(&row) {
            Spot::Outside
        } else if row + BAND_ROWS == item_rows.start {
            self.spot_in_heading(column, cursor)
        } else if item_rows.contains(&row) {
            self.spot_in_items(row - item_rows.start, column, cursor)
        } else {
            Spot::Nothing
        }
    }

    fn spot_in_heading(&self, column: usize, cursor: usize) -> Spot {
        let from_end = (LEFT + WIDTH).saturating_sub(column + 1);
        if from_end >= self.pager(cursor).len() {
            Spot::Heading
        } else if from_end < FORWARD_COLUMNS {
            Spot::once(Buttons::R2)
        } else {
            Spot::once(Buttons::L2)
        }
    }

    fn spot_in_items(&self, item_row: usize, column: usize, cursor: usize) -> Spot {
        let item_column = (column.clamp(LEFT, LEFT + WIDTH - 1) - LEFT) / (WIDTH / self.columns);
        let item = self.first_shown(cursor) + item_row * self.columns + item_column;
        if item < self.items.len() { Spot::Item(item) } else { Spot::Nothing }
    }
}
