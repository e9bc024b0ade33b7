//! The interpreter: the cycle, the call stack, and the tests and actions of logic.

mod actions;
mod conditions;
mod cycle;
mod dialogs;
mod resources;
mod run;
mod session;
mod timer;
mod watch;
mod workarounds;

pub use watch::Watch;

use crate::agi::game::Game;
use crate::agi::objects::{Layers, Stage};
use crate::agi::save::slots::Slots;
use crate::agi::state::State;
use crate::agi::ui::Ui;
use crate::engine::notice::Notices;

/// What an action leaves the logic to do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    /// Go on with the next instruction.
    Next,
    /// The call stack, the phase or the modal may have changed: look at the state again.
    Changed,
}

/// Everything that a frame of the game needs, borrowed from the machine.
pub struct Interpreter<'a> {
    pub game: &'a Game,
    pub state: &'a mut State,
    pub layers: &'a mut Layers,
    pub slots: &'a mut Slots,
    pub notices: &'a mut Notices,
    pub watch: &'a mut Watch,
}

impl<'a> Interpreter<'a> {
    pub fn stage(&mut self) -> Stage<'_> {
        Stage::new(self.game, self.state, self.layers)
    }

    pub fn ui(&mut self) -> Ui<'_> {
        Ui::new(self.game, self.state, &self.layers.full, self.slots, self.notices)
    }

    /// A message of the running logic.
    fn message(&self, number: u8) -> &'a [u8] {
        self.game.message(self.state.cycle.logic(), number)
    }

    fn stop_sound(&mut self) {
        self.state.sound.stop(&mut self.state.memory);
    }
}
