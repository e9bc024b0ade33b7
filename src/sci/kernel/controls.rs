//! Drawing the controls of a dialog.

use super::interpreter::{Interpreter, NOW_SEEN};
use crate::engine::notice::NoticeKind;
use crate::sci::game::selectors::Selector;
use crate::sci::graphics::area::Area;
use crate::sci::graphics::cels::OVER_ALL;
use crate::sci::graphics::text::{Alignment, Pen};
use crate::sci::vm::heap::Address;

/// A control's `type`.
const BUTTON: u16 = 1;
const TEXT: u16 = 2;
pub const EDIT: u16 = 3;
const ICON: u16 = 4;
pub const LIST: u16 = 6;
const PLAIN_LIST: u16 = 7;
/// The bits of its `state`.
const IS_ENABLED: u16 = 1;
const IS_SELECTED: u16 = 8;
const IS_FRAMED: u16 = 0x20;
/// The rows at each end of a list, for its arrows.
const ARROW_HEIGHT: i32 = 10;
const ARROWS: [u8; 2] = [24, 25];

impl Interpreter<'_> {
    pub(super) fn pen_of(&self, control: Address) -> Pen {
        Pen::plain(self.get(control, Selector::Font), self.data.ports.port().colour)
    }

    pub(super) fn highlight_control(&mut self, control: Address) {
        let area = self.area(control, NOW_SEEN);
        let mut canvas = self.canvas();
        canvas.invert(area);
        canvas.show(area);
    }

    pub(super) fn draw_control(&mut self, control: Address) {
        let area = self.area(control, NOW_SEEN);
        let kind = self.get(control, Selector::Type);
        let state = self.get(control, Selector::State);
        let is_selected = state & IS_SELECTED != 0;
        let text = self.string(self.get(control, Selector::Text));
        let pen = self.pen_of(control);
        let mut canvas = self.canvas();
        if kind != ICON {
            canvas.erase(area.grown(1));
        }
        if !matches!(kind, TEXT | ICON) {
            canvas.outline(area.grown(1), pen.colour);
        }
        match kind {
            BUTTON => {
                self.write(
                    &text,
                    Pen { is_grey: state & IS_ENABLED == 0, ..pen },
                    area.grown(-1),
                    Alignment::Centre,
                );
                if is_selected {
                    self.notices.add_selection(&text);
                }
            }
            TEXT => {
                self.write(&text, pen, area, Alignment::numbered(self.get(control, Selector::Mode)));
                // The words above every command that is typed are no news.
                let prompt = self.get(self.data.memory.user(self.game), Selector::Prompt);
                if prompt == 0 || text != self.string(prompt) {
                    self.tell(NoticeKind::Message, &text);
                }
            }
            EDIT => {
                self.live.caret.is_drawn = false;
                self.write(&text, pen, area, Alignment::Left);
                if is_selected {
                    self.draw_caret(control);
                }
            }
            ICON => {
                let cel =
                    [Selector::View, Selector::Loop, Selector::Cel].map(|number| self.get(control, number));
                self.show_cel(cel, area.left, area.top, OVER_ALL);
            }
            LIST | PLAIN_LIST => self.draw_list(control, area, kind == LIST),
            _ => return,
        }
        let has_frame = match kind {
            BUTTON => is_selected,
            TEXT | ICON => state & (IS_SELECTED | IS_FRAMED) != 0,
            _ => false,
        };
        let mut canvas = self.canvas();
        if has_frame {
            canvas.outline(area, pen.colour);
        }
        if canvas.scene.is_stale == 0 {
            canvas.show(area.grown(1));
        }
    }

    fn draw_list(&mut self, control: Address, area: Area, marks_choice: bool) {
        let pen = self.pen_of(control);
        let whole = area.grown(1);
        let rows = Area { top: area.top + ARROW_HEIGHT, bottom: area.bottom - ARROW_HEIGHT, ..area };
        for (arrow, top) in ARROWS.into_iter().zip([whole.top, rows.bottom + 1]) {
            self.write(&[arrow], Pen { font: 0, ..pen }, Area { top, ..whole }, Alignment::Centre);
        }
        self.canvas().outline(rows.grown(1), pen.colour);

        let spacing = self.get(control, Selector::X);
        let line_height = self.game.font(pen.font).line_height().max(1);
        let has_top = self.data.memory.property(self.game, control, Selector::TopString).is_some();
        let mut entry = self.get(control, if has_top { Selector::TopString } else { Selector::LsTop });
        for place in 0..rows.height().min(200) / line_height {
            let mut text = self.string(entry);
            text.truncate(spacing.into());
            if text.is_empty() {
                break;
            }
            let row = Area::at(rows.left, rows.top + place * line_height, rows.width(), line_height);
            self.write_line(&text, pen, row.left, row.top);
            if marks_choice && entry == self.get(control, Selector::Cursor) {
                self.canvas().invert(row);
                self.notices.add_selection(&text);
            }
            entry = entry.wrapping_add(spacing);
        }
    }
}
