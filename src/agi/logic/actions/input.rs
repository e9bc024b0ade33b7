//! Actions on what the player can enter: strings, prompts, keys and menus.

use crate::agi::logic::interpreter::{Flow, Interpreter};
use crate::agi::objects::cost;
use crate::agi::parser;
use crate::agi::state::{KeyMap, Label, Modal, TextPosition, flag};

impl Interpreter<'_> {
    /// An empty message means no cursor.
    pub(super) fn set_cursor(&mut self, message: u8) {
        self.state.globals.cursor = self.message(message).first().copied().unwrap_or(0);
    }

    /// On the Hercules card it opens a box.
    pub(super) fn echo_line(&mut self) -> Flow {
        self.ui().echo_line();
        if self.state.dialog.modal == Modal::None { Flow::Next } else { Flow::Changed }
    }

    pub(super) fn set_string(&mut self, slot: u8, message: u8) {
        let text = self.message(message);
        self.state.globals.set_string(slot, text);
    }

    pub(super) fn word_to_string(&mut self, slot: u8, word: u8) {
        self.state.globals.set_string(slot, self.state.sentence.word(word));
    }

    pub(super) fn get_string(&mut self, slot: u8, prompt: u8, position: TextPosition, limit: u8) -> Flow {
        let prompt = self.message(prompt);
        self.ui().ask_string(slot, prompt, position, limit);
        Flow::Changed
    }

    pub(super) fn get_number(&mut self, prompt: u8, var: u8) -> Flow {
        let prompt = self.message(prompt);
        self.ui().ask_number(var, prompt);
        Flow::Changed
    }

    pub(super) fn parse(&mut self, slot: u8) {
        self.reset_flag(flag::LINE_ENTERED);
        self.reset_flag(flag::SAID_MATCHED);
        self.charge(cost::PARSE);
        let state = &mut *self.state;
        if slot < state.rules.profile().strings {
            let line = state.globals.string(slot);
            parser::parse(self.game, state.rules.exact(), line, &mut state.sentence, &mut state.memory);
        }
    }

    /// `set.key`, which does nothing once the table is full.
    pub(super) fn map_key(&mut self, character: u8, scan_code: u8, controller: u8) {
        let key = u16::from_le_bytes([character, scan_code]);
        let table = &mut self.state.globals.key_maps[..self.state.rules.profile().key_maps];
        if let Some(free) = table.iter_mut().find(|map| map.key == 0) {
            *free = KeyMap { key: key.into(), controller: u16::from(controller).into() };
        }
    }

    pub(super) fn hold_key(&mut self) {
        let globals = &mut self.state.globals;
        if self.state.rules.profile().hold_key_counts {
            globals.hold_key = globals.hold_key.wrapping_add(1);
        } else {
            globals.hold_key = 1;
        }
    }

    /// `init.joy`. Games also call it as they start, when nobody has asked.
    pub(super) fn ask_for_calibration(&mut self) {
        let player_acted = !self.state.cycle.controllers.is_empty() || self.is_set(flag::LINE_ENTERED);
        if player_acted {
            self.state.cycle.calibration_asked = true;
        }
    }

    /// `adj.ego.move.to.x.y`, whose operands are signed. In DOS it has none, and does nothing.
    pub(super) fn offset_clicks(&mut self, across: u8, down: u8) {
        if self.game.offsets_clicks() {
            self.state.globals.click_offset = [across as i8, down as i8];
        }
    }

    pub(super) fn add_menu(&mut self, message: u8) {
        if self.state.rules.profile().menus {
            let label = self.label(message);
            self.state.menus.add_heading(label);
        }
    }

    pub(super) fn add_menu_item(&mut self, message: u8, controller: u8) {
        if self.state.rules.profile().menus {
            let label = self.label(message);
            self.state.menus.add_item(label, controller);
        }
    }

    fn label(&self, message: u8) -> Label {
        Label { logic: self.state.cycle.logic(), message }
    }

    pub(super) fn submit_menu(&mut self) {
        if self.state.rules.profile().menus {
            self.state.menus.submit();
        }
    }

    /// `menu.input`. The menu opens in the next cycle.
    pub(super) fn request_menu(&mut self) {
        if self.is_set(flag::MENU_ALLOWED) {
            self.state.menus.requested = true;
        }
    }
}
