//! Message boxes.

use super::format::Wrapped;
use super::text::BLACK_ON_WHITE;
use super::{Outcome, Ui};
use crate::agi::graphics::display::WHOLE_PICTURE;
use crate::agi::state::{Modal, flag, var};
use crate::engine::notice::NoticeKind;
use crate::screen::cells::COLUMNS;
use crate::screen::colour::{BLACK, RED, WHITE};
use crate::screen::rect::Rect;

const USUAL_WIDTH: usize = 30;
/// The widest box whose frame is on the screen.
const GREATEST_WIDTH: usize = 36;
const MAX_LINES: usize = 19;
/// The variable that times a box counts half seconds.
const TICKS_PER_UNIT: u16 = 10;

/// `print.at`'s row within the picture, column, and width or 0.
#[derive(Clone, Copy)]
pub struct Placement {
    pub row: u8,
    pub column: u8,
    pub width: u8,
}

impl Ui<'_> {
    /// Draws a box, which stays until it is closed.
    fn open_window(&mut self, message: &[u8], placement: Option<Placement>) -> Wrapped {
        let width =
            placement.map(|it| usize::from(it.width)).filter(|&width| width != 0).unwrap_or(USUAL_WIDTH);
        let mut wrapped = self.wrap(message, width, MAX_LINES + 1);
        let mut placement = placement;
        // The original refused a longer message. This shows as much of it as the screen can hold.
        if wrapped.height > MAX_LINES {
            (wrapped, placement) = (self.wrap(message, GREATEST_WIDTH, MAX_LINES), None);
            wrapped.height = wrapped.height.min(MAX_LINES);
        }
        let corner = placement.map(|it| (it.row.into(), it.column.into()));
        let (row, column) = self.draw_window(corner, wrapped.height as i32, wrapped.width as i32);
        let position = self.display.position;
        self.go_to(row, column);
        self.print_from(&wrapped.text, BLACK_ON_WHITE, column);
        self.display.position = position;
        wrapped
    }

    /// Draws an empty box for text of a size, centred unless `corner` gives its row within the
    /// picture and its column. The result is the screen row and the column at which its text starts.
    pub(super) fn draw_window(&mut self, corner: Option<(i32, i32)>, rows: i32, columns: i32) -> (u8, u8) {
        self.close_window();
        let (row, column) =
            corner.unwrap_or(((MAX_LINES as i32 - rows) / 2 + 1, (COLUMNS as i32 - columns) / 2));
        let rect = Rect::text(row, column, rows, columns).grown(5, 5);
        self.draw_frame(rect, RED);
        (self.display.window, self.display.window_open, self.line.fixed_width) = (rect.into(), true, true);
        ((row + i32::from(self.globals.picture_row.get())) as u8, column as u8)
    }

    /// A white box over part of the picture. Text mode has none.
    pub(super) fn draw_frame(&mut self, rect: Rect, colour: u8) {
        if !self.display.text_mode {
            self.display.screen.framed_box(rect.down(self.globals.picture_top()), WHITE, colour);
        }
    }

    /// Takes away what [`draw_frame`](Self::draw_frame) drew, and any text that was under it.
    pub(super) fn erase_frame(&mut self, rect: Rect) {
        if self.display.text_mode {
            return;
        }
        let on_screen = rect.down(self.globals.picture_top());
        self.display.screen.fill(on_screen, BLACK);
        self.display.show_picture(&self.picture.visual, rect, self.globals);
        let beyond_picture = |row: i32| {
            let top = row * 8 - self.globals.picture_top();
            !(0..WHOLE_PICTURE.height).contains(&top) && top < rect.bottom() && top + 8 > rect.y
        };
        let (status, input) = (
            beyond_picture(self.globals.status_row.get().into()),
            beyond_picture(self.globals.input_row.get().into()),
        );
        if status {
            self.draw_status_line();
        }
        if input {
            self.draw_input_line();
        }
    }

    pub fn close_window(&mut self) {
        if std::mem::take(&mut self.display.window_open) {
            let rect = std::mem::replace(&mut self.display.window, Rect::new(0, 0, 0, 0).into());
            self.erase_frame(rect.into());
        }
        self.line.fixed_width = false;
    }

    /// Shows a box as the game's flags ask: to stay while play goes on, for a time, or until a key.
    /// False if it does not wait.
    pub fn show_message(&mut self, modal: Modal, message: &[u8], placement: Option<Placement>) -> bool {
        let wrapped = self.open_window(message, placement);
        self.notices.add(NoticeKind::Message, wrapped.unwrapped());
        if self.memory.flags.get(flag::BOX_STAYS) {
            self.memory.flags.reset(flag::BOX_STAYS);
            return false;
        }
        self.dialog.modal = modal;
        self.dialog.countdown.set(u16::from(self.memory[var::BOX_TIMEOUT]) * TICKS_PER_UNIT);
        self.dialog.timed = self.dialog.countdown != 0;
        if !self.dialog.timed {
            self.events.clear();
        }
        true
    }

    /// A box of the core's own, which always waits for a key. Its text holds no codes.
    pub fn show_notice(&mut self, modal: Modal, text: &str) {
        let literal = text.replace('\\', "\\\\").replace('%', "\\%");
        let bytes: Vec<_> = literal.chars().map(|c| if c.is_ascii() { c as u8 } else { b'?' }).collect();
        self.open_window(&bytes, None);
        self.events.clear();
        self.dialog.modal = modal;
    }

    pub(super) fn update_message(&mut self) -> Option<Outcome> {
        let timed = self.dialog.timed;
        let expired = (timed && self.dialog.countdown == 0).then_some(Outcome::Accepted);
        let outcome = expired.or_else(|| self.each_event(|_, event| event.reply()))?;
        if timed {
            self.memory[var::BOX_TIMEOUT] = 0;
        }
        self.close_window();
        Some(outcome)
    }
}
