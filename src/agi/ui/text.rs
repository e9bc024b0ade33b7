//! Writing characters on the screen: colours, text mode, `display` and the status line.
//!
//! Colours are kept as the PC's attribute byte: in text mode, the background in its high half and the
//! foreground in its low.

use super::borrowed::Ui;
use super::format::{SOFT_BREAK, Sources, Wrapped};
use super::layout::{CellBlock, LAST_COLUMN};
use crate::agi::graphics::display::WHOLE_PICTURE;
use crate::agi::state::{TextPosition, flag, key, var};
use crate::engine::notice::{NoticeKind, TextPlace};
use crate::flat::ascii;
use crate::screen::cells::{COLUMNS, Cell, ROWS, WHOLE_SCREEN};
use crate::screen::colour::{BLACK, WHITE};

/// In graphics mode, the bit of an attribute that asks for black text on its colour.
const INVERSE: u8 = 0x80;
/// The remembered background when it is white.
const WHITE_BACKGROUND: u8 = 0xFF;
/// Backspace at the left edge goes up a row only below the picture.
const FIRST_INPUT_ROW: u8 = 22;
const LAST_ROW: u8 = ROWS as u8 - 1;
/// The most lines of a message that are printed outside a box.
pub(super) const MAX_DISPLAY_LINES: usize = 20;
/// Where the two parts of the status line start.
const SCORE_COLUMN: usize = 1;
const SOUND_COLUMN: usize = 30;

pub(super) const BACKSPACE: u8 = key::BACKSPACE as u8;

pub const BLACK_ON_WHITE: Cell = Cell { glyph: b' ', colours: WHITE << 4 | BLACK, marks: 0 };
pub const WHITE_ON_BLACK: Cell = Cell { glyph: b' ', colours: BLACK << 4 | WHITE, marks: 0 };

fn high_half(attribute: u8) -> u8 {
    attribute >> 4
}

fn low_half(attribute: u8) -> u8 {
    attribute & 0x0F
}

impl Ui<'_> {
    pub fn wrap(&self, message: &[u8], width: usize, max_height: usize) -> Wrapped {
        let sources = Sources {
            game: self.game,
            version: self.rules.version,
            logic: self.logic,
            memory: self.memory,
            globals: self.globals,
            sentence: self.sentence,
        };
        Wrapped::new(sources, message, width, max_height)
    }

    /// Graphics mode has only black and white backgrounds, and text mode clears only to black.
    fn clearing_colour(&self, colour: u8) -> u8 {
        if colour == BLACK || self.display.text_mode { BLACK } else { WHITE_BACKGROUND }
    }

    /// `set.text.attribute`.
    pub fn set_colours(&mut self, foreground: u8, background: u8) {
        let attribute = if self.shows_only_text() {
            (background << 4) | foreground
        } else if background == BLACK {
            foreground
        } else {
            INVERSE | WHITE
        };
        let remembered_background = self.clearing_colour(background);
        let is_lit = foreground > background;
        self.display.is_text_reversed = self.is_hercules() && is_lit != (foreground > remembered_background);
        self.globals.foreground.set(foreground.into());
        self.globals.background.set(remembered_background.into());
        self.globals.attribute.set(attribute.into());
    }

    /// Keeps the game's colours in the dialog, until [`put_colours_back`](Self::put_colours_back).
    pub(super) fn put_colours_aside(&mut self) {
        self.dialog.colours = [self.globals.foreground, self.globals.background, self.globals.attribute];
    }

    pub(super) fn put_colours_back(&mut self) {
        let [foreground, background, attribute] = self.dialog.colours;
        self.globals.foreground = foreground;
        self.globals.background = background;
        self.globals.attribute = attribute;
    }

    /// Forms the attribute again, for the mode that the screen is in.
    pub(super) fn refresh_colours(&mut self) {
        self.set_colours(self.globals.foreground.get() as u8, self.background());
    }

    pub(super) fn background(&self) -> u8 {
        if self.dialog.is_boxed { BLACK } else { self.globals.background.get() as u8 }
    }

    fn attribute(&self) -> u8 {
        self.globals.attribute.get() as u8
    }

    pub(super) fn text_mode_background(&self) -> u8 {
        high_half(self.attribute())
    }

    /// A blank cell in the game's colours.
    pub(super) fn style(&self) -> Cell {
        let attribute = self.attribute();
        if self.dialog.is_boxed {
            WHITE_ON_BLACK
        } else if self.is_hercules() {
            let is_lit = (self.globals.foreground > self.globals.background) != self.display.is_text_reversed;
            if is_lit { WHITE_ON_BLACK } else { BLACK_ON_WHITE }
        } else if self.display.text_mode {
            Cell::new(b' ', low_half(attribute), high_half(attribute))
        } else if attribute & INVERSE != 0 {
            Cell::new(b' ', BLACK, low_half(attribute))
        } else {
            Cell::new(b' ', low_half(attribute), BLACK)
        }
    }

    pub(super) fn go_to(&mut self, row: u8, column: u8) {
        self.display.position = TextPosition { row, column };
    }

    /// Prints as a teletype does, with new lines starting at `margin`. True if new ink shows.
    pub(super) fn print_from(&mut self, text: &[u8], style: Cell, margin: u8) -> bool {
        let style = self.marked(style);
        let mut new_ink = false;
        for &glyph in text {
            match glyph {
                BACKSPACE => self.rub_out(),
                b'\n' | SOFT_BREAK => self.start_line(margin),
                _ => new_ink |= self.print_glyph(Cell { glyph, ..style }, margin),
            }
        }
        new_ink
    }

    /// True if new ink shows.
    fn print_glyph(&mut self, cell: Cell, margin: u8) -> bool {
        let TextPosition { row, column } = self.display.position;
        let changed = self.display.screen.put(row.into(), column.into(), cell);
        if column < LAST_COLUMN {
            self.display.position.column += 1;
        } else {
            self.start_line(margin);
        }
        changed && cell.glyph != b' '
    }

    /// The screen never scrolls.
    fn start_line(&mut self, margin: u8) {
        let position = &mut self.display.position;
        if position.row < LAST_ROW {
            position.row += 1;
        }
        position.column = margin;
    }

    fn rub_out(&mut self) {
        let position = &mut self.display.position;
        if position.column > 0 {
            position.column -= 1;
        } else if position.row >= FIRST_INPUT_ROW {
            position.row -= 1;
            position.column = LAST_COLUMN;
        }
        let cell = CellBlock::one(position.row, position.column);
        self.fill_cells(cell, self.background());
    }

    /// Prints at the text position, in the game's colours. True if new ink shows.
    pub(super) fn print(&mut self, text: &[u8]) -> bool {
        self.print_from(text, self.style(), 0)
    }

    /// Expands and prints a message, as a prompt is.
    pub(super) fn print_message(&mut self, message: &[u8], kind: NoticeKind) {
        let wrapped = self.wrap(message, COLUMNS, MAX_DISPLAY_LINES);
        self.print(&wrapped.text);
        self.notices.add(kind, wrapped.unwrapped());
    }

    /// `display`. True if the screen shows text that it did not before.
    pub fn display(&mut self, row: u8, column: u8, message: &[u8]) -> bool {
        let old_position = self.display.position;
        self.go_to(row, column);
        let wrapped = self.wrap(message, COLUMNS, MAX_DISPLAY_LINES);
        let new_ink = self.print(&wrapped.text);
        self.display.position = old_position;
        let is_redrawn = self.notices.redraws.note(row, column, wrapped.unwrapped());
        if new_ink {
            self.notices.add_written(TextPlace { row, column, is_redrawn }, wrapped.unwrapped());
        }
        new_ink
    }

    fn fill_cells(&mut self, cells: CellBlock, attribute: u8) {
        let colour = if self.shows_only_text() { high_half(attribute) } else { low_half(attribute) };
        self.fill(cells.rect(), colour);
    }

    pub(super) fn fill_row(&mut self, row: u16, attribute: u8) {
        self.fill_cells(CellBlock::rows(row as u8, row as u8), attribute);
    }

    /// `clear.lines` and `clear.text.rect`.
    pub fn clear(&mut self, cells: CellBlock, colour: u8) {
        self.fill_cells(cells, self.clearing_colour(colour));
    }

    pub fn show_picture(&mut self) {
        self.show_part(WHOLE_PICTURE);
    }

    /// `text.screen`.
    pub fn enter_text_mode(&mut self) {
        self.hide_cursor();
        self.display.text_mode = true;
        self.refresh_colours();
        self.go_to(0, 0);
        self.fill(WHOLE_SCREEN, self.style().background());
    }

    /// `graphics`.
    pub fn enter_graphics_mode(&mut self) {
        self.hide_cursor();
        self.display.text_mode = false;
        self.refresh_colours();
        self.go_to(0, 0);
        self.clear_screen();
        self.show_play_screen();
    }

    /// Shows the picture, the status line and the input line, from either mode.
    pub fn leave_text_mode(&mut self) {
        if self.display.text_mode {
            self.enter_graphics_mode();
        } else {
            self.hide_cursor();
            self.show_play_screen();
        }
    }

    fn show_play_screen(&mut self) {
        self.show_picture();
        self.draw_status_line();
        self.draw_input_line();
    }

    /// `status.line.on`.
    pub fn show_status_line(&mut self) {
        self.globals.status_on.set(true);
        self.draw_status_line();
    }

    /// `status.line.off`.
    pub fn hide_status_line(&mut self) {
        self.globals.status_on.set(false);
        self.fill_row(self.globals.status_row.get(), BLACK);
    }

    pub fn draw_status_line(&mut self) {
        if !self.globals.status_on.is_on() {
            return;
        }
        let memory = &self.memory;
        let score =
            ascii::<COLUMNS>(format_args!("Score:{} of {}", memory[var::SCORE], memory[var::MAX_SCORE]));
        let sound: &[u8] = if memory.flags.get(flag::SOUND_ON) { b"Sound:on" } else { b"Sound:off" };
        let row = self.globals.status_row.get();
        self.fill_row(row, WHITE_BACKGROUND);
        self.write(row.into(), SCORE_COLUMN, &score, BLACK_ON_WHITE);
        self.write(row.into(), SOUND_COLUMN, sound, BLACK_ON_WHITE);
    }
}
