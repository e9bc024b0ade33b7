//! The upper window: a grid that the story writes into where it likes.

use super::pen::{Letter, Pen};
use super::size::MOST_COLUMNS;
use crate::flat::{offsets, plain};

pub type Row = [Letter; MOST_COLUMNS];

plain! {
    #[derive(Default)]
    pub struct UpperShape {
        /// How many rows the story has asked for.
        rows: u8,
        /// How many show. Inform draws a quotation in a tall window and then shrinks that, trusting the
        /// text to stay until the next input.
        shown: u8,
        /// The cursor, from 0.
        pub row: u8,
        pub column: u8,
    }
}

offsets! {
    UpperShape[4] { rows: 0, shown: 1, row: 2, column: 3 }
}

pub struct Upper {
    pub shape: UpperShape,
    pub grid: Box<[Row]>,
}

impl Upper {
    pub fn new(rows: usize) -> Self {
        Self { shape: UpperShape::default(), grid: vec![[Letter::default(); MOST_COLUMNS]; rows].into() }
    }

    pub fn shown(&self) -> &[Row] {
        &self.grid[..self.grid.len().min(self.shape.shown.into())]
    }

    pub fn home(&mut self) {
        self.move_cursor(0, 0);
    }

    pub fn move_cursor(&mut self, row: u16, column: u16) {
        self.shape.row = row.min(u8::MAX.into()) as u8;
        self.shape.column = column.min(u8::MAX.into()) as u8;
    }

    /// Rows that come into view are blank.
    fn show_at_least(&mut self, rows: u8, paper: u8) {
        let hidden = self.grid.iter_mut().take(rows.into()).skip(self.shape.shown.into());
        hidden.for_each(|row| row.fill(Letter::blank(paper)));
        self.shape.shown = self.shape.shown.max(rows);
    }

    pub fn split(&mut self, rows: u16, paper: u8) {
        let rows = usize::from(rows).min(self.grid.len()) as u8;
        self.show_at_least(rows, paper);
        self.shape.rows = rows;
        while self.shape.shown > rows && self.shown().last().is_none_or(is_empty) {
            self.shape.shown -= 1;
        }
        if self.shape.row >= rows {
            self.home();
        }
    }

    /// The player has answered, so what lies below the window's rows can go.
    pub fn settle(&mut self) {
        self.shape.shown = self.shape.rows;
    }

    pub fn erase(&mut self, paper: u8) {
        self.shape.shown = 0;
        self.show_at_least(self.shape.rows, paper);
        self.home();
    }

    pub fn erase_line(&mut self, paper: u8) {
        let row = self.grid.get_mut(usize::from(self.shape.row));
        if let Some(rest) = row.and_then(|row| row.get_mut(self.shape.column.into()..)) {
            rest.fill(Letter::blank(paper));
        }
    }

    /// Text does not wrap here. Some stories write below the rows that they have asked for.
    pub fn print(&mut self, character: char, pen: Pen) {
        let UpperShape { row, column, .. } = self.shape;
        if character == '\n' {
            self.shape.row = row.saturating_add(1);
            self.shape.column = 0;
            return;
        }
        self.shape.column = column.saturating_add(1);
        if usize::from(row) < self.grid.len() && usize::from(column) < MOST_COLUMNS {
            if row >= self.shape.shown {
                self.show_at_least(row + 1, pen.paper);
            }
            self.grid[usize::from(row)][usize::from(column)] = Letter::new(character, pen);
        }
    }
}

fn is_empty(row: &Row) -> bool {
    row.iter().all(|letter| letter.is_space() && letter.pen.style == 0)
}
