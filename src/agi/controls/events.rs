//! Sending the interpreter events, and knowing who will read them.

use crate::agi::state::{Card, Event, EventKind, Modal, ObjectFlags, Phase, State, key};

/// Queues an event for the interpreter. Without a seed from the player, its timing stirs the
/// random numbers, as the time of day did for the original.
pub fn send(state: &mut State, event: Event) {
    if state.rules.seed == 0 {
        let cycle = &mut state.cycle;
        cycle.random.set(cycle.random.get().wrapping_add(cycle.frame.get() as u16));
    }
    state.events.push(event);
}

pub fn send_key(state: &mut State, key: u16) {
    send(state, Event::key(key));
}

/// So that the game itself gets the next event.
pub fn dismiss_message(state: &mut State) {
    if state.dialog.modal == Modal::Message {
        send_key(state, key::ENTER);
    }
}

/// Sends a key that has no character, unless all that it would do is to spoil the input line.
pub fn send_command_key(state: &mut State, key: u16) {
    let would_be_typed = state.is_between_cycles() && state.globals.input_on.is_on();
    if !would_be_typed || state.globals.controller_for(key).is_some() {
        send_key(state, key);
    }
}

impl State {
    /// Whether the next to read the queue is the start of a cycle, and not a dialog or `have.key`.
    pub(crate) fn is_between_cycles(&self) -> bool {
        self.cycle.phase == Phase::Resting && self.dialog.modal == Modal::None
    }

    /// Whether the input line, or the Hercules card's box for it, would take the next key.
    pub(super) fn line_is_ready(&self) -> bool {
        let is_ready = self.is_between_cycles() && self.globals.input_on.is_on() && !self.display.text_mode;
        is_ready || self.is_in_input_box()
    }

    pub(super) fn is_in_input_box(&self) -> bool {
        self.dialog.modal == Modal::InputBox
    }

    /// Whether what is typed shows. On the Hercules card it does only in the box.
    pub(super) fn line_shows(&self) -> bool {
        self.line_is_ready() && (self.rules.card != Card::Hercules || self.is_in_input_box())
    }

    /// Whether a script is looping within a cycle, as it does to wait for a key.
    pub(super) fn is_spinning(&self) -> bool {
        self.cycle.phase == Phase::Logic && self.dialog.modal == Modal::None
    }

    /// Whether this is play, and not a title, a cut scene or a death.
    pub(super) fn player_has_control(&self) -> bool {
        self.globals.player_control.is_on()
            && !self.display.text_mode
            && (self.globals.input_on.is_on() || self.ego().has(ObjectFlags::SHOWN))
    }

    pub(super) fn has_queued(&self, kind: EventKind) -> bool {
        self.events.iter().any(|event| event.kind == kind)
    }
}
