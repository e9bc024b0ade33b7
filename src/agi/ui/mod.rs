//! The interpreter's own text and dialogs. None of them blocks: each is opened, and then given one
//! frame's events at a time until it has an outcome.

pub mod format;
pub mod inventory;
mod line;
pub mod menu;
mod message;
mod pointing;
mod prompt;
mod slots;
pub mod text;
mod trace;

use zerocopy::FromZeros;

pub use message::Placement;

use crate::agi::game::Game;
use crate::agi::graphics::display::WHOLE_PICTURE;
use crate::agi::save::slots::Slots;
use crate::agi::state::{
    Dialog, Display, Event, EventKind, Events, Globals, InputLine, Memory, Menus, Modal, Planes, Rules,
    Sentence, State, Trace, key,
};
use crate::engine::notice::Notices;

/// Frames for each count of `shake.screen`, and for each of its jolts.
const SHAKE_FRAMES: u16 = 32;
const JOLT_FRAMES: u16 = 4;
/// How long unread text is kept up.
const HOLD_FRAMES: u16 = 120;

/// How a modal ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    Cancelled,
}

/// The parts of the state that text and dialogs touch.
pub struct Ui<'a> {
    game: &'a Game,
    rules: &'a Rules,
    /// The logic whose messages `%m` names.
    logic: u8,
    memory: &'a mut Memory,
    globals: &'a mut Globals,
    events: &'a mut Events,
    line: &'a mut InputLine,
    sentence: &'a mut Sentence,
    dialog: &'a mut Dialog,
    menus: &'a mut Menus,
    trace: &'a mut Trace,
    display: &'a mut Display,
    /// With its sprites.
    picture: &'a Planes,
    slots: &'a Slots,
    notices: &'a mut Notices,
}

impl Dialog {
    /// Whether a shake has the screen out of place in this frame.
    pub fn jolted(&self) -> bool {
        self.modal == Modal::Shake && (self.countdown.get().saturating_sub(1) / JOLT_FRAMES) % 2 == 1
    }
}

impl Event {
    /// The key, as dialogs see it: the joystick's buttons are Enter and Escape.
    pub fn dialog_key(&self) -> Option<u16> {
        (self.kind == EventKind::Key).then_some(match self.value.get() {
            key::JOYSTICK_A | key::JOYSTICK_DOUBLE_A => key::ENTER,
            key::JOYSTICK_B | key::JOYSTICK_DOUBLE_B => key::ESCAPE,
            other => other,
        })
    }

    fn direction(&self) -> Option<u8> {
        (self.kind == EventKind::Direction).then_some(self.value.get() as u8)
    }

    fn reply(&self) -> Option<Outcome> {
        match self.dialog_key()? {
            key::ENTER => Some(Outcome::Accepted),
            key::ESCAPE => Some(Outcome::Cancelled),
            _ => None,
        }
    }
}

impl<'a> Ui<'a> {
    pub fn new(
        game: &'a Game,
        state: &'a mut State,
        picture: &'a Planes,
        slots: &'a Slots,
        notices: &'a mut Notices,
    ) -> Self {
        let logic = state.cycle.logic();
        let State { rules, memory, globals, events, line, sentence, dialog, menus, trace, display, .. } =
            state;
        Self {
            game,
            rules,
            logic,
            memory,
            globals,
            events,
            line,
            sentence,
            dialog,
            menus,
            trace,
            display,
            picture,
            slots,
            notices,
        }
    }

    /// Gives the open modal one frame. When it ends, the result holds what it had gathered.
    pub fn update(&mut self) -> Option<(Dialog, Outcome)> {
        let outcome = match self.dialog.modal {
            Modal::None => None,
            Modal::Message | Modal::Pause | Modal::ConfirmQuit | Modal::ConfirmRestart | Modal::Preview => {
                self.update_message()
            }
            Modal::Fault | Modal::Ended | Modal::SlotNotice => self.update_message(),
            Modal::StringPrompt | Modal::NumberPrompt => self.each_event(Self::prompt_event),
            Modal::Inventory => self.each_event(Self::inventory_event),
            Modal::Menu => self.each_event(Self::menu_event),
            Modal::SaveSlots | Modal::RestoreSlots => self.each_event(Self::slots_event),
            Modal::SaveDescription => self.each_event(Self::description_event),
            Modal::Trace => self.each_event(Self::trace_event),
            Modal::PriorityScreen => {
                self.each_event(|_, event| event.reply()).inspect(|_| self.show_picture())
            }
            Modal::Shake => self.count_down(),
            Modal::Hold => self.each_event(|_, event| event.reply()).or_else(|| self.count_down()),
        }?;
        Some((std::mem::replace(self.dialog, Dialog::new_zeroed()), outcome))
    }

    /// Takes events until one of them ends the modal, or turns it into another.
    fn each_event(&mut self, mut handle: impl FnMut(&mut Self, Event) -> Option<Outcome>) -> Option<Outcome> {
        let modal = self.dialog.modal;
        while self.dialog.modal == modal {
            let event = self.events.pop_front()?;
            if event.kind != EventKind::Steer
                && let Some(outcome) = handle(self, event)
            {
                return Some(outcome);
            }
        }
        None
    }

    fn count_down(&mut self) -> Option<Outcome> {
        (self.dialog.countdown == 0).then_some(Outcome::Accepted)
    }

    pub fn shake(&mut self, count: u8) {
        self.dialog.modal = Modal::Shake;
        self.dialog.countdown.set(u16::from(count) * SHAKE_FRAMES);
    }

    pub fn hold(&mut self) {
        self.dialog.modal = Modal::Hold;
        self.dialog.countdown.set(HOLD_FRAMES);
    }

    pub fn show_picture(&mut self) {
        self.display.show_picture(&self.picture.visual, WHOLE_PICTURE, self.globals);
    }

    pub fn show_priority_screen(&mut self) {
        self.display.show_picture(&self.picture.priority, WHOLE_PICTURE, self.globals);
        self.events.clear();
        self.dialog.modal = Modal::PriorityScreen;
    }
}
