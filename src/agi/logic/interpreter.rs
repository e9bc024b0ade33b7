//! What the interpreter works on, and short ways to the parts that every topic needs.

use super::watch::Watch;
use crate::agi::game::Game;
use crate::agi::objects::{Layers, Stage};
use crate::agi::save::slots::Slots;
use crate::agi::state::{Object, State};
use crate::agi::ui::Ui;
use crate::engine::notice::Notices;

/// What an action leaves the logic to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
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
        Ui::new(self.game, self.state, &self.layers.full, self.slots.catalogue(), self.notices)
    }

    #[inline]
    pub(super) fn var(&self, var: u8) -> u8 {
        self.state.memory[var]
    }

    #[inline]
    pub(super) fn set_var(&mut self, var: u8, value: u8) {
        self.state.memory[var] = value;
    }

    #[inline]
    pub(super) fn is_set(&self, flag: u8) -> bool {
        self.state.memory.flags.get(flag)
    }

    #[inline]
    pub(super) fn set_flag(&mut self, flag: u8) {
        self.state.memory.flags.set(flag);
    }

    #[inline]
    pub(super) fn reset_flag(&mut self, flag: u8) {
        self.state.memory.flags.reset(flag);
    }

    #[inline]
    pub(super) fn item_room(&self, item: u8) -> u8 {
        self.state.memory.item_rooms[usize::from(item)]
    }

    #[inline]
    pub(super) fn object(&self, number: u8) -> &Object {
        &self.state.objects[usize::from(number)]
    }

    #[inline]
    pub(super) fn object_mut(&mut self, number: u8) -> &mut Object {
        &mut self.state.objects[usize::from(number)]
    }

    /// A message of the running logic.
    pub(super) fn message(&self, number: u8) -> &'a [u8] {
        self.game.message(self.state.cycle.logic(), number)
    }

    /// Counts work against the script's budget, at a price from [`cost`](crate::agi::objects::cost).
    #[inline]
    pub(super) fn charge(&mut self, cost: u32) {
        self.layers.work += cost;
    }

    pub(super) fn stop_sound(&mut self) {
        self.state.sound.stop(&mut self.state.memory);
    }
}
