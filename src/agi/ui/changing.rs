//! Carrying what the screen shows over to another graphics card, in the middle of a game.
//!
//! The picture and the frames of boxes are drawn again. Text, and cells that have been cleared, keep their rows
//! and columns.

use super::borrowed::Ui;
use super::layout::CellBlock;
use super::text::{BLACK_ON_WHITE, WHITE_ON_BLACK};
use crate::agi::game::WIDTH;
use crate::agi::graphics::display::WHOLE_PICTURE;
use crate::agi::state::{Card, Modal, Planes};
use crate::flat::boxed;
use crate::screen::cells::{CHEQUERED, COLUMNS, Cell, ROWS, Screen, TEXT, WHOLE_SCREEN};
use crate::screen::colour::{BLACK, COLOUR_BITS, LIGHT_GREY, RED, WHITE};
use crate::screen::rect::Rect;

/// What a text cell shows, over the picture and the boxes.
#[derive(Clone, Copy)]
enum Covering {
    Nothing,
    Colour(u8),
    Text(Cell),
}

/// A screen, apart from its card.
pub struct LiftedScreen {
    card: Card,
    /// The picture that the screen still shows, while the next waits for `show.pic`.
    old_picture: Option<Box<Planes>>,
    /// Row by row.
    coverings: Vec<Covering>,
}

fn cell_rect(place: usize) -> Rect {
    CellBlock::one((place / COLUMNS) as u8, (place % COLUMNS) as u8).rect()
}

/// The colour that fills a text cell, if one does.
fn solid_colour(screen: &Screen, place: usize) -> Option<u8> {
    let (lines, columns) = cell_rect(place).within(WHOLE_SCREEN);
    let mut pixels = screen.pixels[lines].iter().flat_map(|line| &line[columns.clone()]);
    let first = *pixels.next()?;
    let colour = first & COLOUR_BITS;
    pixels.all(|&pixel| pixel != TEXT && pixel & COLOUR_BITS == colour).then_some(colour)
}

impl Ui<'_> {
    /// Whether the text position is the input line's to use.
    fn is_at_input_line(&self) -> bool {
        let is_typing =
            matches!(self.dialog.modal, Modal::StringPrompt | Modal::NumberPrompt | Modal::InputBox);
        self.globals.input_on.is_on() && !self.display.text_mode && !is_typing
    }

    /// Under the old card.
    pub fn lift_screen(&mut self, new_card: Card, picture_is_shown: bool) -> LiftedScreen {
        if new_card == Card::Hercules && self.is_at_input_line() {
            self.hide_cursor();
            self.fill_row(self.globals.input_row.get(), BLACK);
        }
        let old_picture = (!picture_is_shown).then(|| self.picture_on_screen());
        let mut shown: Box<Screen> = boxed();
        *shown = self.display.screen;
        self.draw_backdrop(old_picture.as_deref());

        let covering = |place: usize| {
            if shown.glyph(place / COLUMNS, place % COLUMNS).is_some() {
                return Covering::Text(shown.cells.as_flattened()[place]);
            }
            let can_be_cleared_to =
                |&colour: &u8| self.display.text_mode || colour == BLACK || colour == WHITE;
            match solid_colour(&shown, place).filter(can_be_cleared_to) {
                Some(colour) if Some(colour) != solid_colour(&self.display.screen, place) => {
                    Covering::Colour(colour)
                }
                _ => Covering::Nothing,
            }
        };
        let coverings = (0..ROWS * COLUMNS).map(covering).collect();
        LiftedScreen { card: self.rules.card, old_picture, coverings }
    }

    /// Black where text or the window hides it.
    fn picture_on_screen(&self) -> Box<Planes> {
        let mut planes: Box<Planes> = boxed();
        let window = Rect::from(self.display.window);
        for (y, row) in (0..).zip(planes.visual.chunks_exact_mut(WIDTH)) {
            let line = self.rules.card.line_of_row(y, self.globals) as usize;
            let Some(line) = self.display.screen.pixels.get(line) else { break };
            for ((x, cell), &pixel) in (0..).zip(row).zip(line) {
                *cell = if pixel == TEXT || window.contains(x, y) { BLACK } else { pixel & COLOUR_BITS };
            }
        }
        planes
    }

    /// All that is not in whole text cells.
    fn draw_backdrop(&mut self, old_picture: Option<&Planes>) {
        self.clear_screen();
        let card = self.rules.card;
        if self.dialog.modal == Modal::PriorityScreen {
            self.display.show_priorities(self.picture, self.globals, card);
        } else if !self.display.text_mode {
            let picture = old_picture.unwrap_or(self.picture);
            self.display.show_picture(&picture.visual, WHOLE_PICTURE, self.globals, card);
        }
        if self.display.window_open {
            self.draw_frame(self.display.window.into(), RED);
        }
        match self.dialog.modal {
            Modal::Menu => self.draw_frame(self.menu_rect(), BLACK),
            Modal::Trace => self.draw_frame(self.trace_rect(), RED),
            _ => {}
        }
    }

    /// Under the new card.
    pub fn lay_screen(&mut self, lifted: &LiftedScreen) {
        self.display.is_composite = false;
        self.display.is_text_reversed = false;
        if self.display.text_mode && (self.is_hercules() || lifted.card == Card::Hercules) {
            self.refresh_colours();
        }
        self.refit_window(lifted.card);
        self.draw_backdrop(lifted.old_picture.as_deref());
        for (place, &covering) in lifted.coverings.iter().enumerate() {
            match covering {
                Covering::Nothing => {}
                Covering::Colour(colour) if self.is_hercules() => {
                    self.fill(cell_rect(place), if colour >= LIGHT_GREY { WHITE } else { BLACK });
                }
                Covering::Colour(colour) => self.fill(cell_rect(place), colour),
                Covering::Text(cell) => {
                    let style = Cell { marks: cell.marks & CHEQUERED, ..self.in_own_colours(cell) };
                    self.write(place / COLUMNS, place % COLUMNS, &[cell.glyph], style);
                }
            }
        }
        if lifted.card == Card::Hercules && self.is_at_input_line() {
            self.line.cursor_hidden = true;
            self.draw_input_line();
        }
    }

    fn in_own_colours(&self, cell: Cell) -> Cell {
        if !self.is_hercules() {
            cell
        } else if cell.foreground() >= cell.background() {
            WHITE_ON_BLACK
        } else {
            BLACK_ON_WHITE
        }
    }
}
