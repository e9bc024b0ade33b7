//! The one look of every panel: a message box that holds a heading, a grid and the buttons' meanings.

use super::grid::Grid;
use crate::engine::input::Buttons;
use crate::flat::{Line, ascii};
use crate::screen::cells::{Cell, ROWS, Screen};
use crate::screen::colour::{BLACK, DARK_GREY, LIGHT_GREY, RED, WHITE};
use crate::screen::rect::Rect;

/// A panel's first column of text, and their number.
pub const LEFT: usize = 2;
pub const WIDTH: usize = 36;
const ELLIPSIS: u8 = 0xFA;

const NAMES: [(Buttons, &str); 10] = [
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

#[derive(Clone, Copy)]
pub struct Item {
    pub text: Line,
    pub colour: u8,
    /// How many characters at its start are red.
    pub marked: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Place {
    Top,
    #[default]
    Middle,
    Bottom,
}

/// What a panel shows in one frame.
#[derive(Default)]
pub struct Page {
    pub place: Place,
    /// Runs of text, each in its colour.
    pub heading: Vec<Item>,
    /// L and R go through them.
    pub tabs: Vec<(&'static str, bool)>,
    pub items: Vec<Item>,
    pub columns: usize,
    pub rows: usize,
    /// The items are text to read: the cursor is the first that shows, and is not drawn.
    pub scrolls: bool,
    pub hints: &'static [(Buttons, &'static str)],
}

/// What lies under the pointer.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    Item(usize),
    Heading,
    /// A button, to be pressed a number of times.
    Button(Buttons, usize),
    Nothing,
    Outside,
}

impl Item {
    pub fn new(text: impl AsRef<[u8]>, colour: u8) -> Self {
        let mut line = Line::new();
        line.extend(text.as_ref().iter().copied());
        Self { text: line, colour, marked: 0 }
    }

    /// Two columns, the first of them red.
    pub fn pair(name: &[u8], width: usize, meaning: &[u8]) -> Self {
        let mut item = Self { marked: width, ..Self::new(name, BLACK) };
        item.text.extend(std::iter::repeat_n(b' ', width.saturating_sub(name.len())));
        item.text.extend(meaning.iter().copied());
        item
    }
}

/// A box in the style of the game's messages, with a margin around some text.
pub fn frame(screen: &mut Screen, [row, column, rows, columns]: [usize; 4], margin: i32) {
    let rect = Rect::text(row as i32, column as i32, rows as i32, columns as i32);
    screen.framed_box(rect.grown(margin, margin), WHITE, RED);
}

fn ink(colour: u8) -> Cell {
    Cell::new(b' ', colour, WHITE)
}

impl Page {
    pub fn titled(title: &str) -> Self {
        Self { heading: vec![Item::new(title, RED)], columns: 1, ..Self::default() }
    }

    pub fn grid(&self) -> Grid {
        Grid { count: self.items.len(), columns: self.columns, rows: self.rows }
    }

    /// The heading and a rule, under the tabs and a gap.
    fn rows_above(&self) -> usize {
        2 * usize::from(!self.heading.is_empty()) + 2 * usize::from(!self.tabs.is_empty())
    }

    fn height(&self) -> usize {
        self.rows_above() + self.rows + 2
    }

    fn top(&self) -> usize {
        match self.place {
            Place::Top => 1,
            Place::Middle => (ROWS - 1 - self.height()).div_ceil(2),
            Place::Bottom => ROWS - 1 - self.height(),
        }
    }

    /// The screen row of the first item.
    pub fn first_row(&self) -> usize {
        self.top() + self.rows_above()
    }

    /// Goes to the bottom, unless it would cover a row that the player needs to see.
    pub fn avoiding(mut self, row: usize) -> Self {
        self.place = if row + 2 + self.height() >= ROWS { Place::Top } else { Place::Bottom };
        self
    }

    fn first_shown(&self, cursor: usize) -> usize {
        let (screenful, count) = (self.grid().screenful(), self.items.len());
        match self.scrolls {
            true => cursor.min(count.saturating_sub(screenful)),
            false => cursor.min(count.saturating_sub(1)) / screenful * screenful,
        }
    }

    /// Which page shows, for the end of the heading's row. Empty if there is only one.
    fn pager(&self, cursor: usize) -> Line {
        let screenful = self.grid().screenful();
        match (self.first_shown(cursor).div_ceil(screenful) + 1, self.items.len().div_ceil(screenful)) {
            (_, ..=1) => Line::new(),
            (page, pages) => ascii(format_args!(" \x11 {page}/{pages} \x10")),
        }
    }

    /// The tabs and the hints as runs of text: each with its row, column and style, and what a click does.
    fn labels(&self) -> Vec<(usize, usize, &'static str, Cell, Spot)> {
        let (mut labels, chip) = (Vec::new(), Cell::new(b' ', RED, LIGHT_GREY));
        if let Some(open) = self.tabs.iter().position(|(_, open)| *open) {
            let (row, count) = (self.top(), self.tabs.len());
            labels.push((row, LEFT, "L", chip, Spot::Button(Buttons::L, 1)));
            labels.push((row, LEFT + WIDTH - 1, "R", chip, Spot::Button(Buttons::R, 1)));
            let length: usize = self.tabs.iter().map(|(name, _)| name.len()).sum();
            let mut column = LEFT + (WIDTH - length) / 2;
            for (place, &(name, is_open)) in self.tabs.iter().enumerate() {
                let style = if is_open { ink(RED) } else { Cell::new(b' ', DARK_GREY, LIGHT_GREY) };
                labels.push((
                    row,
                    column,
                    name,
                    style,
                    Spot::Button(Buttons::R, (place + count - open) % count),
                ));
                column += name.len();
            }
        }
        let name = |button| NAMES.iter().find(|(named, _)| *named == button).map_or("", |(_, name)| *name);
        let length: usize = self.hints.iter().map(|&(it, text)| name(it).len() + 1 + text.len()).sum();
        let gap = (WIDTH.saturating_sub(length) / self.hints.len().saturating_sub(1).max(1)).min(3);
        let (row, mut column) = (self.top() + self.height() - 1, LEFT);
        for &(button, meaning) in self.hints {
            for (text, colour) in [(name(button), RED), (" ", RED), (meaning, DARK_GREY)] {
                labels.push((row, column, text, ink(colour), Spot::Button(button, 1)));
                column += text.len();
            }
            column += gap;
        }
        labels
    }

    pub fn draw(&self, screen: &mut Screen, cursor: usize) {
        let (top, first_row, first) = (self.top(), self.first_row(), self.first_shown(cursor));
        // It reaches the screen's edges, so that no slivers of the game's text show around it.
        frame(screen, [top, LEFT, self.height(), WIDTH], 8);
        let across = |row: usize| Rect::text(row as i32, LEFT as i32, 1, WIDTH as i32);
        let rule = |row| Rect { height: 1, ..across(row).down(3) };
        screen.fill(rule(first_row + self.rows), LIGHT_GREY);
        if !self.tabs.is_empty() {
            screen.fill(across(top).grown(6, 4).down(-2), LIGHT_GREY);
        }
        if !self.heading.is_empty() {
            screen.fill(rule(first_row - 1), LIGHT_GREY);
        }
        for (row, column, text, style, _) in self.labels() {
            if row == top && style == ink(RED) {
                // The open tab is a part of the page below it.
                screen.fill(Rect::text(row as i32, column as i32, 1, text.len() as i32).grown(0, 2), WHITE);
            }
            screen.write(row, column, text.as_bytes(), style);
        }

        let pager = self.pager(cursor);
        screen.write(first_row.saturating_sub(2), LEFT + WIDTH - pager.len(), &pager, ink(DARK_GREY));
        // A heading that is too long shows its end.
        let heading =
            || self.heading.iter().flat_map(|run| run.text.iter().map(|&glyph| (glyph, run.colour)));
        for (column, (glyph, colour)) in
            (LEFT..).zip(heading().skip(heading().count().saturating_sub(WIDTH - pager.len())))
        {
            screen.put(first_row - 2, column, Cell { glyph, ..ink(colour) });
        }

        let (width, screenful) = (WIDTH / self.columns, self.grid().screenful());
        for (place, item) in self.items.iter().skip(first).take(screenful).enumerate() {
            let chosen = !self.scrolls && first + place == cursor.min(self.items.len() - 1);
            let room = if self.columns > 1 && width > 3 { width - 1 } else { width };
            let (row, column) = (first_row + place / self.columns, LEFT + place % self.columns * width);
            if chosen {
                // Glyphs touch the left of their cells, and would run into the white.
                screen.fill(Rect { x: 4 * column as i32 - 1, width: 1, ..across(row) }, BLACK);
            }
            for at in 0..room {
                let cut = at + 1 == room && item.text.len() > room;
                let glyph = if cut { ELLIPSIS } else { item.text.get(at).copied().unwrap_or(b' ') };
                let colour = if at < item.marked { RED } else { item.colour };
                let cell =
                    if chosen { Cell::new(glyph, WHITE, BLACK) } else { Cell::new(glyph, colour, WHITE) };
                screen.put(row, column + at, cell);
            }
        }
    }

    pub fn spot(&self, row: usize, column: usize, cursor: usize) -> Spot {
        let (top, first_row) = (self.top(), self.first_row());
        let covers = |&(at_row, at, text, ..): &(usize, usize, &str, Cell, Spot)| {
            row == at_row && (at..at + text.len()).contains(&column)
        };
        if let Some((.., spot)) = self.labels().into_iter().find(covers) {
            return spot;
        } else if !(top - 1..=top + self.height()).contains(&row) {
            return Spot::Outside;
        }
        let place = (column.clamp(LEFT, LEFT + WIDTH - 1) - LEFT) / (WIDTH / self.columns);
        match row.checked_sub(first_row) {
            None if row + 2 == first_row => match (LEFT + WIDTH).saturating_sub(column + 1) {
                from_end if from_end >= self.pager(cursor).len() => Spot::Heading,
                from_end => Spot::Button(if from_end < 4 { Buttons::R2 } else { Buttons::L2 }, 1),
            },
            Some(row) if row < self.rows => {
                let item = self.first_shown(cursor) + row * self.columns + place;
                if item < self.items.len() { Spot::Item(item) } else { Spot::Nothing }
            }
            _ => Spot::Nothing,
        }
    }
}
