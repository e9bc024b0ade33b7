//! Typing into an edit control, and its caret.

use super::controls::EDIT;
use super::interpreter::{Interpreter, NOW_SEEN};
use crate::sci::game::selectors::Selector;
use crate::sci::graphics::area::Area;
use crate::sci::graphics::text::Alignment;
use crate::sci::state::events::{KEY, MOUSE_DOWN, key};
use crate::sci::vm::heap::Address;

/// The caret changes once more ticks than this have passed.
const BLINK_TICKS: u32 = 30;
const CTRL_C: u16 = 3;

struct Line {
    text: Vec<u8>,
    cursor: usize,
}

impl Line {
    /// False for a key that has no meaning here.
    fn press(&mut self, message: u16, fits: impl Fn(&[u8]) -> bool) -> bool {
        match message {
            key::HOME => self.cursor = 0,
            key::END => self.cursor = self.text.len(),
            key::LEFT => self.cursor = self.cursor.saturating_sub(1),
            key::RIGHT => self.cursor = self.text.len().min(self.cursor + 1),
            CTRL_C => *self = Self { text: Vec::new(), cursor: 0 },
            key::BACKSPACE if self.cursor > 0 => {
                self.cursor -= 1;
                self.text.remove(self.cursor);
            }
            // At the start of the line, Backspace does what Delete does.
            key::BACKSPACE | key::DELETE if self.cursor < self.text.len() => {
                self.text.remove(self.cursor);
            }
            0x20..=0xFF => {
                self.text.insert(self.cursor, message as u8);
                if !fits(&self.text) {
                    self.text.remove(self.cursor);
                    return false;
                }
                self.cursor += 1;
            }
            _ => return false,
        }
        true
    }
}

impl Interpreter<'_> {
    fn line_of(&mut self, control: Address) -> Line {
        let text = self.take_string(self.get(control, Selector::Text));
        Line { cursor: usize::from(self.get(control, Selector::Cursor)).min(text.len()), text }
    }

    fn flip_caret(&mut self) {
        let area = self.live.caret.area.get();
        let mut canvas = self.canvas();
        canvas.invert(area);
        canvas.show(area);
        let caret = &mut self.live.caret;
        caret.is_drawn = !caret.is_drawn;
        caret.since = self.live.course.ticks;
    }

    fn remove_caret(&mut self) {
        if self.live.caret.is_drawn {
            self.flip_caret();
        }
    }

    /// It covers the character at the cursor, or is one pixel wide at the end.
    pub(super) fn draw_caret(&mut self, control: Address) {
        let Line { text, cursor } = self.line_of(control);
        let font = self.game.font(self.get(control, Selector::Font));
        let area = self.area(control, NOW_SEEN);
        let width = text.get(cursor).map_or(1, |&character| font.glyph(character).width);
        self.live.caret.area =
            Area::at(area.left + font.width_of(&text[..cursor]), area.top, width, font.line_height()).into();
        self.flip_caret();
    }

    /// Scripts also pass it a control of 0, and controls of other types. An event of 0 removes the caret.
    pub(super) fn edit_control(&mut self, control: Address, event: Address) {
        self.live.doings.focus.set(control);
        self.live.doings.focus_tick.set(if event == 0 { 0 } else { self.ticks() });
        if self.get(control, Selector::Type) != EDIT {
            return;
        }
        if event == 0 {
            return self.remove_caret();
        }

        let mut line = self.line_of(control);
        let pen = self.pen_of(control);
        let font = self.game.font(pen.font);
        let area = self.area(control, NOW_SEEN);
        let longest = usize::from(self.get(control, Selector::Max));
        let has_changed = match self.get(event, Selector::Type) {
            KEY => line.press(self.get(event, Selector::Message), |text| {
                text.len() <= longest && font.width_of(text) < area.width()
            }),
            MOUSE_DOWN if area.contains(self.number(event, Selector::X), self.number(event, Selector::Y)) => {
                let reach = self.number(event, Selector::X) - area.left;
                let lefts = line.text.iter().scan(0, |left, &character| {
                    *left += font.glyph(character).width;
                    Some(*left)
                });
                line.cursor = lefts.take_while(|&left| left <= reach).count();
                true
            }
            _ => false,
        };
        if !has_changed {
            if self.ticks().wrapping_sub(self.live.caret.since.get()) > BLINK_TICKS {
                self.flip_caret();
            }
            return;
        }

        let address = self.get(control, Selector::Text);
        self.heap_mut().set_string(address, &line.text);
        self.set(control, Selector::Cursor, line.cursor as u16);
        self.live.caret.is_drawn = false;
        self.canvas().erase(area);
        self.write(&line.text, pen, area, Alignment::Left);
        self.canvas().show(area);
        self.draw_caret(control);
    }
}
