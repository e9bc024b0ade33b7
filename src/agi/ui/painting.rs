//! Putting the interpreter's colours and text on the screen, as the graphics card has them.

use super::borrowed::Ui;
use crate::agi::state::Card;
use crate::screen::cells::{Cell, WHOLE_SCREEN};
use crate::screen::cga;
use crate::screen::colour::BLACK;
use crate::screen::rect::Rect;

impl Ui<'_> {
    pub(super) fn is_hercules(&self) -> bool {
        self.rules.card == Card::Hercules
    }

    /// Whether the card is in a real text mode, with backgrounds in colour and no graphics.
    pub(super) fn shows_only_text(&self) -> bool {
        self.display.shows_only_text(self.rules.card)
    }

    fn has_four_colours(&self) -> bool {
        self.rules.card == Card::Cga && !self.display.text_mode
    }

    #[inline(never)]
    pub(super) fn fill(&mut self, rect: Rect, colour: u8) {
        let pixel = if self.has_four_colours() { cga::in_row(colour, 0) } else { colour };
        self.display.screen.fill(rect, pixel);
    }

    pub fn clear_screen(&mut self) {
        self.fill(WHOLE_SCREEN, BLACK);
    }

    pub(super) fn marked(&self, cell: Cell) -> Cell {
        if self.has_four_colours() { Cell { marks: cell.marks | cga::TEXT_MARK, ..cell } } else { cell }
    }

    #[inline(never)]
    pub(super) fn write(&mut self, row: usize, column: usize, text: &[u8], style: Cell) {
        let style = self.marked(style);
        self.display.screen.write(row, column, text, style);
    }

    /// The part of the screen that shows a part of the picture.
    #[inline(never)]
    pub(super) fn on_screen(&self, rect: Rect) -> Rect {
        self.rules.card.on_screen(rect, self.globals)
    }

    pub(super) fn show_part(&mut self, rect: Rect) {
        self.display.show_picture(&self.picture.visual, rect, self.globals, self.rules.card);
    }
}
