//! Writing characters on the screen: colours, text mode, `display` and the status line.

use super::Ui;
use super::format::{SOFT_BREAK, Sources, Wrapped};
use crate::agi::state::{TextPosition, flag, key, var};
use crate::engine::notice::NoticeKind;
use crate::flat::{U16, ascii};
use crate::screen::cells::{COLUMNS, Cell, ROWS, WHOLE_SCREEN};
use crate::screen::colour::{BLACK, WHITE};
use crate::screen::rect::Rect;

/// In graphics mode, the attribute for black on white.
const INVERSE: u8 = 0x8F;
/// The remembered background when it is white.
const WHITE_BACKGROUND: u8 = 0xFF;
/// Backspace at the left edge goes up a row only below the picture.
const FIRST_INPUT_ROW: u8 = 22;
const MAX_DISPLAY_LINES: usize = 20;

pub const BLACK_ON_WHITE: Cell = Cell { glyph: b' ', colours: WHITE << 4 | BLACK, chequered: 0 };
pub const WHITE_ON_BLACK: Cell = Cell { glyph: b' ', colours: BLACK << 4 | WHITE, chequered: 0 };

impl Ui<'_> {
    pub fn wrap(&self, message: &[u8], width: usize, max_height: usize) -> Wrapped {
        let Self { game, logic, .. } = *self;
        let sources =
            Sources { game, logic, memory: self.memory, globals: self.globals, sentence: self.sentence };
        Wrapped::new(sources, message, width, max_height)
    }

    /// Graphics mode has only black and white backgrounds, and text mode clears only to black.
    fn clearing_colour(&self, colour: u8) -> u8 {
        if colour == 0 || self.display.text_mode { BLACK } else { WHITE_BACKGROUND }
    }

    /// `set.text.attribute`.
    pub fn set_colours(&mut self, foreground: u8, background: u8) {
        let attribute = match (self.display.text_mode, background) {
            (true, _) => background << 4 | foreground,
            (false, 0) => foreground,
            (false, _) => INVERSE,
        };
        self.put_colours(
            [foreground, self.clearing_colour(background), attribute].map(|byte| U16::new(byte.into())),
        );
    }

    pub(super) fn colours(&self) -> [U16; 3] {
        [self.globals.foreground, self.globals.background, self.globals.attribute]
    }

    pub(super) fn put_colours(&mut self, colours: [U16; 3]) {
        [self.globals.foreground, self.globals.background, self.globals.attribute] = colours;
    }

    /// Forms the attribute again, for the mode that the screen is in.
    fn refresh_colours(&mut self) {
        self.set_colours(self.globals.foreground.get() as u8, self.globals.background.get() as u8);
    }

    pub(super) fn style(&self) -> Cell {
        let attribute = self.globals.attribute.get() as u8;
        match (self.display.text_mode, attribute & 0x80 != 0) {
            (true, _) => Cell::new(b' ', attribute, attribute >> 4),
            (false, true) => Cell::new(b' ', BLACK, attribute & 15),
            (false, false) => Cell::new(b' ', attribute, BLACK),
        }
    }

    pub(super) fn go_to(&mut self, row: u8, column: u8) {
        self.display.position = TextPosition { row, column };
    }

    /// Prints as a teletype does, with new lines starting at `margin`. True if new ink shows.
    pub(super) fn print_from(&mut self, text: &[u8], style: Cell, margin: u8) -> bool {
        let TextPosition { mut row, mut column } = self.display.position;
        let mut changed = false;
        for &glyph in text {
            if u16::from(glyph) == key::BACKSPACE {
                if column > 0 {
                    column -= 1;
                } else if row >= FIRST_INPUT_ROW {
                    (row, column) = (row - 1, COLUMNS as u8 - 1);
                }
                self.fill_cells([row, column, row, column], self.globals.background.get() as u8);
                continue;
            }
            let line_break = matches!(glyph, b'\n' | SOFT_BREAK);
            if !line_break {
                changed |= self.display.screen.put(row.into(), column.into(), Cell { glyph, ..style })
                    && glyph != b' ';
                column = column.saturating_add(1);
            }
            if line_break || usize::from(column) >= COLUMNS {
                (row, column) = (row + u8::from(usize::from(row) < ROWS - 1), margin);
            }
        }
        self.go_to(row, column);
        changed
    }

    /// Prints at the text position, in the game's colours.
    pub(super) fn print(&mut self, text: &[u8]) -> bool {
        self.print_from(text, self.style(), 0)
    }

    /// Expands and prints a message, as a prompt is.
    pub(super) fn print_message(&mut self, message: &[u8], kind: NoticeKind) -> bool {
        let wrapped = self.wrap(message, COLUMNS, MAX_DISPLAY_LINES);
        let changed = self.print(&wrapped.text);
        if changed || kind != NoticeKind::Text {
            self.notices.add(kind, wrapped.unwrapped());
        }
        changed
    }

    /// `display`. True if the screen shows text that it did not before.
    pub fn display(&mut self, row: u8, column: u8, message: &[u8]) -> bool {
        let position = self.display.position;
        self.go_to(row, column);
        let changed = self.print_message(message, NoticeKind::Text);
        self.display.position = position;
        changed
    }

    /// Top row, left column, bottom row and right column. Reversed rows clear only the first.
    fn fill_cells(&mut self, cells: [u8; 4], attribute: u8) {
        let [top, left, bottom, right] = cells.map(i32::from);
        let colour = if self.display.text_mode { attribute >> 4 } else { attribute & 15 };
        self.display.screen.fill(Rect::text(top, left, (bottom - top).max(0) + 1, right - left + 1), colour);
    }

    pub(super) fn fill_row(&mut self, row: U16, attribute: u8) {
        let row = row.get() as u8;
        self.fill_cells([row, 0, row, COLUMNS as u8 - 1], attribute);
    }

    /// `clear.text.rect`.
    pub fn clear_rect(&mut self, cells: [u8; 4], colour: u8) {
        self.fill_cells(cells, self.clearing_colour(colour));
    }

    pub fn clear_lines(&mut self, top: u8, bottom: u8, colour: u8) {
        self.clear_rect([top, 0, bottom, COLUMNS as u8 - 1], colour);
    }

    /// `text.screen`.
    pub fn enter_text_mode(&mut self) {
        self.hide_cursor();
        self.display.text_mode = true;
        self.refresh_colours();
        self.go_to(0, 0);
        self.fill_cells([0, 0, ROWS as u8, COLUMNS as u8], self.globals.attribute.get() as u8);
    }

    /// `graphics`.
    pub fn enter_graphics_mode(&mut self) {
        self.hide_cursor();
        self.display.text_mode = false;
        self.refresh_colours();
        self.go_to(0, 0);
        self.display.screen.fill(WHOLE_SCREEN, BLACK);
        self.show_picture();
        self.draw_status_line();
        self.draw_input_line();
    }

    /// Shows the picture, the status line and the input line, from either mode.
    pub fn leave_text_mode(&mut self) {
        if self.display.text_mode {
            return self.enter_graphics_mode();
        }
        self.hide_cursor();
        self.show_picture();
        self.draw_status_line();
        self.draw_input_line();
    }

    pub fn set_status_line(&mut self, on: bool) {
        self.globals.status_on.set(on);
        self.fill_row(self.globals.status_row, BLACK);
        self.draw_status_line();
    }

    pub fn draw_status_line(&mut self) {
        if !self.globals.status_on.is_on() {
            return;
        }
        let (row, memory) = (usize::from(self.globals.status_row), &self.memory);
        let score =
            ascii::<COLUMNS>(format_args!("Score:{} of {}", memory[var::SCORE], memory[var::MAX_SCORE]));
        let sound: &[u8] = if memory.flags.get(flag::SOUND_ON) { b"Sound:on" } else { b"Sound:off" };
        self.fill_row(self.globals.status_row, WHITE_BACKGROUND);
        self.display.screen.write(row, 1, &score, BLACK_ON_WHITE);
        self.display.screen.write(row, 30, sound, BLACK_ON_WHITE);
    }
}
