//! Giving the open modal its frame, and the modals that only wait: a shake, a hold, the priority screen.

use zerocopy::FromZeros;

use super::borrowed::Ui;
use super::outcome::Outcome;
use crate::agi::state::{Dialog, Event, EventKind, Modal};

/// How long unread text is kept up.
const HOLD_FRAMES: u16 = 120;

/// A modal that has ended.
pub struct ClosedDialog {
    /// With what it had gathered.
    pub dialog: Dialog,
    pub outcome: Outcome,
}

impl Dialog {
    /// Gives what the dialog holds, and leaves no modal open.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::new_zeroed())
    }
}

impl Ui<'_> {
    /// Gives the open modal one frame. `None` while it stays open.
    pub fn update(&mut self) -> Option<ClosedDialog> {
        if self.dialog.modal.lists_saves() {
            self.erase_old_box();
            self.follow_saves();
        }
        let outcome = match self.dialog.modal {
            Modal::None => return None,
            Modal::Message
            | Modal::Pause
            | Modal::ConfirmQuit
            | Modal::ConfirmRestart
            | Modal::Preview
            | Modal::Fault
            | Modal::Ended
            | Modal::SlotNotice => self.update_message()?,
            Modal::StringPrompt | Modal::NumberPrompt => self.each_event(Self::prompt_event)?,
            Modal::InputBox => self.each_event(Self::input_box_event)?,
            Modal::Inventory => self.each_event(Self::inventory_event)?,
            Modal::Menu => self.each_event(Self::menu_event)?,
            Modal::SaveSlots | Modal::RestoreSlots => self.each_event(Self::slots_event)?,
            Modal::SaveDescription => self.each_event(Self::description_event)?,
            Modal::ConfirmRestore | Modal::ConfirmDelete | Modal::ConfirmDeleteInSave => {
                self.each_event(Self::question_event)?
            }
            Modal::SaveRamFull => self.wait_for_reply()?,
            Modal::Trace => self.each_event(Self::trace_event)?,
            Modal::PriorityScreen => self.update_priority_screen()?,
            Modal::Shake => self.wait_for_countdown()?,
            Modal::Hold => self.wait_for_reply().or(self.wait_for_countdown())?,
        };
        Some(ClosedDialog { dialog: self.dialog.take(), outcome })
    }

    /// Takes events until one of them ends the modal, or turns it into another.
    fn each_event(&mut self, handle: impl Fn(&mut Self, Event) -> Option<Outcome>) -> Option<Outcome> {
        let modal = self.dialog.modal;
        while self.dialog.modal == modal {
            let event = self.events.pop_front()?;
            if event.kind == EventKind::Steer {
                continue;
            }
            if let Some(outcome) = handle(self, event) {
                return Some(outcome);
            }
        }
        None
    }

    /// Takes events until one is Enter or Escape.
    pub(super) fn wait_for_reply(&mut self) -> Option<Outcome> {
        self.each_event(|_, event| event.reply())
    }

    fn wait_for_countdown(&self) -> Option<Outcome> {
        (self.dialog.countdown == 0).then_some(Outcome::Accepted)
    }

    pub fn hold(&mut self) {
        self.dialog.modal = Modal::Hold;
        self.dialog.countdown.set(HOLD_FRAMES);
    }

    pub fn show_priority_screen(&mut self) {
        self.display.show_priorities(self.picture, self.globals, self.rules.card);
        self.events.clear();
        self.dialog.modal = Modal::PriorityScreen;
    }

    fn update_priority_screen(&mut self) -> Option<Outcome> {
        let outcome = self.wait_for_reply()?;
        self.show_picture();
        Some(outcome)
    }
}
