//! Where the picture lies on each graphics card, and what the card makes of a colour.

use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{Card, Globals, State};
use crate::screen::colour::WHITE;
use crate::screen::rect::{CELL_HEIGHT, CELL_WIDTH, Rect};
use crate::screen::{cga, hercules};

/// The rows above the picture on the Hercules card, unless it starts at the very top.
const HERCULES_PICTURE_TOP: i32 = hercules::TEXT_HEIGHT - 1;

fn hercules_top(globals: &Globals) -> i32 {
    if globals.picture_row == 0 { 0 } else { HERCULES_PICTURE_TOP }
}

impl Card {
    /// How many rows of the picture a row of text covers.
    pub fn text_height(self) -> i32 {
        if self == Self::Hercules { hercules::TEXT_HEIGHT } else { CELL_HEIGHT as i32 }
    }

    /// The part of the picture that some text covers, with its row counted within the picture.
    pub fn text_rect(self, row: i32, column: i32, rows: i32, columns: i32) -> Rect {
        let width = CELL_WIDTH as i32;
        let height = self.text_height();
        Rect::new(column * width, row * height, columns * width, rows * height)
    }

    /// The first line of the screen that shows a row of the picture.
    pub fn line_of_row(self, row: i32, globals: &Globals) -> i32 {
        match self {
            Self::Ega | Self::Cga => row + globals.picture_top(),
            Self::Hercules => hercules::line_of_row(row + hercules_top(globals)),
        }
    }

    /// The part of the screen that shows a part of the picture.
    pub fn on_screen(self, rect: Rect, globals: &Globals) -> Rect {
        let y = self.line_of_row(rect.y, globals);
        Rect { y, height: self.line_of_row(rect.bottom(), globals) - y, ..rect }
    }

    /// The screen's pixel for a cell of the picture. A cell that has a mark, as a cel's has, keeps it.
    #[inline]
    pub(super) fn pixel(self, cell: u8, x: usize, y: usize) -> u8 {
        match self {
            Self::Cga if cell <= WHITE => cga::in_row(cell, y),
            Self::Hercules if cell <= WHITE => hercules::tiled(cell, x, y),
            Self::Ega | Self::Cga | Self::Hercules => cell,
        }
    }
}

impl State {
    /// The first line of the screen that shows a row of the picture.
    pub fn line_of_picture_row(&self, row: i32) -> i32 {
        self.rules.card.line_of_row(row, &self.globals)
    }

    /// Whether the screen shows a cell of a plane, with nothing over it.
    pub fn shows_cell(&self, plane: &[u8; WIDTH * HEIGHT], x: usize, y: usize) -> bool {
        let line = self.display.screen.pixels.get(self.line_of_picture_row(y as i32) as usize);
        line.is_some_and(|line| line[x] == self.rules.card.pixel(plane[y * WIDTH + x], x, y))
    }

    /// The row of the picture at a line of the screen. It may lie above the picture, or below it.
    pub fn picture_row_at(&self, line: i32) -> i32 {
        match self.rules.card {
            Card::Ega | Card::Cga => line - self.globals.picture_top(),
            Card::Hercules => hercules::row_of_line(line) - hercules_top(&self.globals),
        }
    }
}
