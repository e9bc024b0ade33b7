//! Opening a box, the interpreter's own questions, and what follows when each dialog closes.

use std::fmt;

use super::interpreter::{Flow, Interpreter};
use crate::agi::objects::cost;
use crate::agi::state::{Dialog, Modal, flag};
use crate::agi::ui::{Outcome, Placement};
use crate::flat::ascii;

/// The operand with which `quit` asks no question.
const QUIT_AT_ONCE: u8 = 1;
const MAX_REPORT_SIZE: usize = 200;

impl Interpreter<'_> {
    /// Shows a box. One that the game's flags keep from waiting counts as accepted.
    pub(super) fn show_box(&mut self, modal: Modal, message: &[u8], placement: Option<Placement>) -> Flow {
        self.charge(cost::MESSAGE_BOX);
        let waits = self.ui().show_message(modal, message, placement);
        if waits {
            self.forget_unread_text();
        } else {
            self.note_unread_box();
            let dialog = self.state.dialog.take();
            self.conclude(&Dialog { modal, ..dialog }, Outcome::Accepted);
        }
        Flow::Changed
    }

    /// Shows a short text of the interpreter's own, as `print` would.
    pub(super) fn report(&mut self, text: fmt::Arguments) -> Flow {
        self.show_box(Modal::Message, &ascii::<MAX_REPORT_SIZE>(text), None)
    }

    /// The player has had time to read whatever was on the screen.
    pub(super) fn finish_modal(&mut self, dialog: &Dialog, outcome: Outcome) {
        self.forget_unread_text();
        self.state.controls.mouse.forget_button();
        self.conclude(dialog, outcome);
    }

    fn conclude(&mut self, dialog: &Dialog, outcome: Outcome) {
        use Outcome::{Accepted, Cancelled};
        match (dialog.modal, outcome) {
            (Modal::ConfirmQuit, Accepted) => self.quit(),
            (Modal::ConfirmRestart, _) => self.answer_restart(outcome, dialog.cursor_hidden),
            (Modal::Preview, _) => self.end_preview(dialog.subject),
            (Modal::Fault, Accepted) => self.offer_saves(),
            (Modal::Fault, Cancelled) => self.restart(),
            (Modal::Ended, Accepted) => self.play_again(),
            (Modal::SaveDescription, _) => self.save_to(self.chosen_save(dialog), &dialog.text),
            (Modal::RestoreSlots, Accepted) | (Modal::ConfirmRestore, _) => {
                self.restore_from(self.chosen_save(dialog))
            }
            (Modal::ConfirmDelete | Modal::ConfirmDeleteInSave, _) => self.delete_chosen(dialog),

            (Modal::ConfirmQuit | Modal::Ended | Modal::RestoreSlots, Cancelled) => {}
            // These only show something.
            (Modal::None | Modal::Message | Modal::Pause | Modal::SlotNotice | Modal::SaveRamFull, _) => {}
            (Modal::PriorityScreen | Modal::Shake | Modal::Hold | Modal::Trace, _) => {}
            // These have passed on the player's answer themselves.
            (Modal::InputBox, _) => {}
            (
                Modal::StringPrompt | Modal::NumberPrompt | Modal::Inventory | Modal::Menu | Modal::SaveSlots,
                _,
            ) => {}
        }
    }

    fn end_preview(&mut self, view: u8) {
        self.stage().end_preview();
        if !self.state.loaded.views.contains(&view) {
            self.stage().redraw_all();
        }
    }

    /// `restart.game`.
    pub(super) fn ask_restart(&mut self) -> Flow {
        self.stop_sound();
        let cursor_was_hidden = self.state.line.cursor_hidden;
        self.ui().hide_cursor();
        if self.state.rules.profile().restart_can_skip_prompt && self.is_set(flag::RESTART_UNASKED) {
            self.answer_restart(Outcome::Accepted, cursor_was_hidden);
            return Flow::Changed;
        }
        self.state.dialog.cursor_hidden = cursor_was_hidden;
        let question = b"Press ENTER to restart\nthe game.\n\nPress ESC to continue\nthis game.";
        self.show_box(Modal::ConfirmRestart, question, None)
    }

    fn answer_restart(&mut self, outcome: Outcome, cursor_was_hidden: bool) {
        if outcome == Outcome::Accepted {
            self.restart();
        } else if cursor_was_hidden && self.state.rules.profile().restart_keeps_cursor {
            return;
        }
        self.ui().show_cursor();
    }

    /// `quit`, which never asks in the interpreters where it has no operand.
    pub(super) fn ask_quit(&mut self, manner: u8) -> Flow {
        self.stop_sound();
        let has_operand = self.state.rules.profile().dialect.quit != 0;
        if !has_operand || manner == QUIT_AT_ONCE {
            self.quit();
            return Flow::Changed;
        }
        self.show_box(Modal::ConfirmQuit, b"Press ENTER to quit.\nPress ESC to keep playing.", None)
    }

    pub(super) fn pause(&mut self) -> Flow {
        self.state.events.clear();
        self.stop_sound();
        self.show_box(Modal::Pause, b"      Game paused.\nPress Enter to continue.", None)
    }
}
