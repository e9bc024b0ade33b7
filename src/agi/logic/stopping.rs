//! The two ways in which a game stops: it quits, or it meets a fault.

use super::interpreter::Interpreter;
use crate::agi::game::Kind;
use crate::agi::state::{Fault, Modal, Phase};
use crate::engine::notice::NoticeKind;

impl Interpreter<'_> {
    fn stop(&mut self, phase: Phase) {
        self.stop_sound();
        let cycle = &mut self.state.cycle;
        cycle.calls.clear();
        cycle.phase = phase;
        cycle.overrunning = false;
    }

    pub(super) fn quit(&mut self) {
        self.stop(Phase::Ended);
        self.notices.add(NoticeKind::Quit, []);
    }

    pub(super) fn show_ending(&mut self) {
        self.ui().show_notice(Modal::Ended, "The game has ended.\n\nPress ENTER to play again.");
    }

    /// Stops the game, as the original did with an error number.
    pub(super) fn fault(&mut self, fault: Fault, subject: u8) {
        self.stop(Phase::Faulted);
        self.state.cycle.fault = fault;
        self.state.cycle.fault_subject = subject;
        let text = self.describe_fault();
        self.notices.add(NoticeKind::Fault, text.bytes().filter(u8::is_ascii));
    }

    pub(super) fn clear_fault(&mut self) {
        self.state.cycle.fault = Fault::None;
        self.state.cycle.fault_subject = 0;
    }

    fn describe_fault(&self) -> String {
        let subject = self.state.cycle.fault_subject;
        let cause = match self.state.cycle.fault {
            Fault::MissingLogic => self.game.why_missing(Kind::Logic, subject).to_string(),
            Fault::MissingPicture => self.game.why_missing(Kind::Picture, subject).to_string(),
            Fault::MissingView => self.game.why_missing(Kind::View, subject).to_string(),
            Fault::CallsTooDeep => format!("calls to logic {subject} nest too deeply"),
            Fault::BadCode | Fault::None => format!("logic {subject} holds a bad instruction"),
        };
        format!("The game cannot go on: {cause}.")
    }

    pub(super) fn show_fault(&mut self) {
        let text = self.describe_fault() + "\n\nPress ENTER to restore.\nPress ESC to restart.";
        self.ui().leave_text_mode();
        self.ui().show_notice(Modal::Fault, &text);
    }
}
