//! How a dialog ends, and what an event means to one.

use crate::agi::state::{Event, EventKind, key};

/// How a modal ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    Cancelled,
}

impl Event {
    /// The key, as dialogs see it: the joystick's buttons are Enter and Escape.
    pub fn dialog_key(&self) -> Option<u16> {
        if self.kind != EventKind::Key {
            return None;
        }
        match self.value.get() {
            key::JOYSTICK_A | key::JOYSTICK_DOUBLE_A => Some(key::ENTER),
            key::JOYSTICK_B | key::JOYSTICK_DOUBLE_B => Some(key::ESCAPE),
            other => Some(other),
        }
    }

    pub(super) fn direction(&self) -> Option<u8> {
        (self.kind == EventKind::Direction).then_some(self.value.get() as u8)
    }

    pub(super) fn reply(&self) -> Option<Outcome> {
        match self.dialog_key()? {
            key::ENTER => Some(Outcome::Accepted),
            key::ESCAPE => Some(Outcome::Cancelled),
            _ => None,
        }
    }
}
