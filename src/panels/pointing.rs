//! Working the open panel with a mouse or a finger.

use super::legends::Spot;
use super::set::Panels;
use super::shown::ShownPage;
use super::state::PanelKind;
use super::touch::Stroke;
use crate::engine::input::{Buttons, Device, PointerButton};
use crate::engine::story::Story;
use crate::screen::rect::CELL_HEIGHT;

/// A finger that moves this many pixels up or down is dragging, and chooses nothing.
const DRAG_START: i32 = 8;

impl Panels {
    /// In the pointer's pixels.
    pub fn point_at(&mut self, story: &mut impl Story, [x, y]: [i32; 2], stroke: Stroke) {
        if self.open_kind() == PanelKind::Map && self.point_in_map(story, [x, y], stroke) {
            return;
        }
        let Some(shown) = self.shown(story) else { return };
        if stroke == Stroke::Held && self.drag(&shown, y) {
            return;
        }
        let spot = shown.spot(x as usize, y as usize);
        // A finger cannot hover, so its first touch of a save only shows that save's picture.
        let looks_first = shown.preview.is_some() && shown.device == Device::Finger;
        if let Spot::Item(item) = spot
            && item != shown.cursor
            && !(looks_first && stroke == Stroke::Held)
        {
            self.state.panel.cursor.set(item as u16);
            if looks_first {
                return;
            }
        }
        match stroke {
            Stroke::Click(PointerButton::Left) => self.click(story, spot),
            Stroke::Click(PointerButton::Right) => self.press(story, Buttons::B),
            Stroke::Click(_) | Stroke::Hover | Stroke::Held => {}
        }
    }

    /// Lets a long list follow the finger. False if this is no drag.
    fn drag(&mut self, shown: &ShownPage, y: i32) -> bool {
        let touch = &mut self.state.touch;
        let rise = i32::from(touch.anchor) - y;
        touch.has_dragged |= shown.hidden_rows() > 0 && rise.abs() >= DRAG_START;
        if !touch.has_dragged {
            return false;
        }
        let page = &shown.page;
        let row_height = (page.pitch() * CELL_HEIGHT) as i32;
        let rows = rise / row_height;
        if rows == 0 {
            return true;
        }
        touch.anchor = (i32::from(touch.anchor) - rows * row_height) as u8;

        let first_row = shown.first / page.columns;
        // A last page that is not full lies further down than a drag can go.
        let lowest_row = shown.hidden_rows().max(first_row);
        let row = first_row.saturating_add_signed(rows as isize).min(lowest_row);
        let first = row * page.columns;
        let last = first + page.grid().screenful() - 1;
        let cursor = if page.scrolls { first } else { shown.cursor.clamp(first, last) };
        self.state.panel.drag_to(row, cursor);
        true
    }

    fn click(&mut self, story: &mut impl Story, spot: Spot) {
        match spot {
            // Its text lies there.
            Spot::Outside if self.open_kind() == PanelKind::Hint => self.press(story, Buttons::A),
            Spot::Outside => self.dismiss(story),
            Spot::Button { button, times } => {
                for _ in 0..times {
                    self.press(story, button);
                }
            }
            Spot::Heading => self.press(story, Buttons::START),
            Spot::Item(_) => self.press(story, Buttons::A),
            Spot::Nothing => {}
        }
    }
}
