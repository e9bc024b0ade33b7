//! Working the open panel with a pad, the keyboard or the pointer.

use super::calibration::OffCentre;
use super::letters::{self, BACKSPACE, ENTER, ESCAPE};
use super::log;
use super::page::{Page, Spot};
use super::set::Panels;
use super::state::PanelKind;
use super::toast::Toast;
use crate::engine::input::{Buttons, KeyEvent, PointerButton};
use crate::engine::key_code;
use crate::engine::story::{OwnKeyEffect, Story};

/// The button that opened a panel closes it, and so does B where that takes nothing back.
fn closes(kind: PanelKind, page: &Page, button: Buttons) -> bool {
    match kind {
        PanelKind::Picker => button == Buttons::X,
        PanelKind::Letters => button == Buttons::L2,
        // R2 turns the page of a longer list.
        PanelKind::Keys => button == Buttons::B || (button == Buttons::R2 && page.items.len() <= page.rows),
        PanelKind::Undo => matches!(button, Buttons::B | Buttons::L),
        PanelKind::Log => matches!(button, Buttons::B | Buttons::R | Buttons::A),
        PanelKind::Calibration | PanelKind::Offer => button == Buttons::B,
        PanelKind::Help | PanelKind::None => true,
    }
}

impl Panels {
    pub fn press(&mut self, story: &mut impl Story, button: Buttons) {
        let Some(page) = self.page(story) else { return };
        let panel = &mut self.state.panel;
        let cursor = page.clamp(panel.cursor.into());
        if closes(panel.kind, &page, button) {
            panel.close();
        } else if panel.kind == PanelKind::Log {
            panel.cursor.set(log::scroll(&page, cursor, button) as u16);
        } else if let Some(moved) = page.grid().step(cursor, button) {
            panel.cursor.set(moved as u16);
        } else {
            self.act(story, cursor, button);
        }
    }

    fn act(&mut self, story: &mut impl Story, cursor: usize, button: Buttons) {
        match self.open_kind() {
            PanelKind::Picker => self.pick(story, button),
            PanelKind::Letters => self.type_letter(story, cursor, button),
            _ if button != Buttons::A => {}
            PanelKind::Keys => self.press_own_key(story, cursor),
            PanelKind::Undo => self.go_back(story, cursor),
            PanelKind::Calibration => self.calibrate(),
            PanelKind::Offer => self.restore_offered(story),
            PanelKind::None | PanelKind::Log | PanelKind::Help => {}
        }
    }

    fn type_letter(&mut self, story: &mut impl Story, cursor: usize, button: Buttons) {
        let panel = &mut self.state.panel;
        match button {
            Buttons::A => {
                let key = letters::keys(story.awaited(), panel.layer)[cursor];
                self.type_key(story, key);
            }
            Buttons::B if story.has_typing() => self.type_key(story, BACKSPACE),
            Buttons::B => panel.close(),
            Buttons::Y => self.type_key(story, b' '),
            Buttons::START => self.type_key(story, ENTER),
            Buttons::X => panel.layer = letters::next_layer(panel.layer),
            _ => {}
        }
    }

    fn type_key(&mut self, story: &mut impl Story, key: u8) {
        let one_key_answers = self.state.panel.prompted && !story.awaited().is_typed();
        if key == ENTER || key == ESCAPE || one_key_answers {
            self.state.panel.close();
            // The next question gets a keyboard too, even if it comes within the same frame.
            self.state.question.set(0);
        }
        story.type_key(key);
    }

    fn press_own_key(&mut self, story: &mut impl Story, row: usize) {
        self.state.panel.close();
        match story.press_own_key(row) {
            OwnKeyEffect::PadsPoint => self.say(Toast::PadPoints),
            OwnKeyEffect::Nothing => {}
        }
    }

    fn go_back(&mut self, story: &mut impl Story, row: usize) {
        self.state.panel.close();
        let undone = self.state.undo.go_back(story, &mut self.undo_points, row);
        self.say(if undone { Toast::Undone } else { Toast::NothingToUndo });
    }

    fn restore_offered(&mut self, story: &mut impl Story) {
        self.state.panel.close();
        if story.restore(self.offered_save.get(0).save) {
            self.forget_undo_points();
        }
    }

    fn calibrate(&mut self) {
        let state = &mut *self.state;
        let pad = &mut state.gamepads.pads[usize::from(state.panel.owner)];
        match state.panel.calibration.apply_to(pad) {
            Ok(()) => {
                state.panel.close();
                self.say(Toast::Calibrated);
            }
            Err(OffCentre) => self.say(Toast::OffCentre),
        }
    }

    /// The arrows, Enter and Escape work a panel that has paused the game. Any other key closes it, as
    /// it does a keyboard that opened by itself, and goes to the game. True if the key is used up.
    pub fn take_key(&mut self, story: &mut impl Story, key: &KeyEvent) -> bool {
        if !self.pause_game(story.frame()) {
            if self.state.panel.prompted {
                self.state.panel.close();
            }
            return false;
        }
        let buttons = match (key.direction(), key.code) {
            (Some(way), _) => Buttons::towards(way),
            (None, key_code::ENTER) => Buttons::A,
            (None, key_code::BACKSPACE) => Buttons::B,
            (None, code) => {
                self.state.panel.close();
                return code == key_code::ESCAPE;
            }
        };
        for button in buttons {
            self.press(story, button);
        }
        true
    }

    /// The pointer has come to a text cell, or has been clicked there.
    pub fn point_at(&mut self, story: &mut impl Story, row: usize, column: usize, click: PointerButton) {
        let Some(page) = self.page(story) else { return };
        let spot = page.spot(row, column, self.state.panel.cursor.into());
        if let Spot::Item(item) = spot
            && !page.scrolls
        {
            self.state.panel.cursor.set(item as u16);
        }
        match click {
            PointerButton::Left => self.click(story, &page, spot),
            PointerButton::Right => self.press(story, Buttons::B),
            PointerButton::None | PointerButton::Middle => {}
        }
    }

    fn click(&mut self, story: &mut impl Story, page: &Page, spot: Spot) {
        match spot {
            Spot::Outside => self.state.panel.close(),
            Spot::Button { button, times } => {
                for _ in 0..times {
                    self.press(story, button);
                }
            }
            Spot::Heading => self.press(story, Buttons::START),
            Spot::Item(_) if !page.scrolls => self.press(story, Buttons::A),
            Spot::Item(_) | Spot::Nothing => {}
        }
    }
}
