//! The parts of the state that objects touch, and the objects' share of a cycle.

use super::layers::{Group, Layers};
use crate::agi::game::Game;
use crate::agi::game::view::ViewResource;
use crate::agi::state::{Cycle, Display, Globals, Memory, Object, ObjectFlags, Rules, Scene, State};

/// The number of the object that the player steers.
pub const EGO: u8 = 0;

impl State {
    pub fn ego(&self) -> &Object {
        &self.objects[usize::from(EGO)]
    }

    /// Ego is the first.
    pub fn objects_in_use(&self) -> &[Object] {
        &self.objects[..=usize::from(self.scene.last_object)]
    }

    /// Whether ego is on the screen, and takes its turn to step as cycles end.
    pub fn ego_walks(&self) -> bool {
        self.ego().has(ObjectFlags::ACTIVE) && !self.display.text_mode
    }

    /// False in the cycles that a slow ego sits out.
    pub fn ego_steps_next(&self) -> bool {
        self.ego().step_countdown <= 1 || !self.ego_walks()
    }
}

/// The parts of the state that objects touch.
pub struct Stage<'a> {
    pub(super) game: &'a Game,
    pub(super) rules: &'a Rules,
    pub(super) memory: &'a mut Memory,
    pub(super) globals: &'a mut Globals,
    /// For its random numbers.
    pub(super) cycle: &'a mut Cycle,
    pub(super) objects: &'a mut [Object; 256],
    pub(super) scene: &'a mut Scene,
    pub(super) display: &'a mut Display,
    pub(super) layers: &'a mut Layers,
}

impl<'a> Stage<'a> {
    pub fn new(game: &'a Game, state: &'a mut State, layers: &'a mut Layers) -> Self {
        let State { rules, memory, globals, cycle, objects, scene, display, .. } = state;
        Self { game, rules, memory, globals, cycle, objects, scene, display, layers }
    }

    pub(super) fn object(&self, number: u8) -> &Object {
        &self.objects[usize::from(number)]
    }

    pub(super) fn object_mut(&mut self, number: u8) -> &mut Object {
        &mut self.objects[usize::from(number)]
    }

    pub(super) fn is_active(&self, number: u8) -> bool {
        self.object(number).has(ObjectFlags::ACTIVE)
    }

    pub(super) fn in_use(&self) -> &[Object] {
        &self.objects[..=usize::from(self.scene.last_object)]
    }

    pub(super) fn view(&self, number: u8) -> Option<ViewResource<'a>> {
        self.game.view(number, self.rules.view_format())
    }

    /// The end of a cycle: turns, cycles and moves the updating objects, and shows the result.
    pub fn update(&mut self) {
        let mut any_active = false;
        for number in 0..=self.scene.last_object {
            if self.is_active(number) {
                any_active = true;
                self.animate(number);
            }
        }
        if any_active {
            self.step_all();
            self.redraw_updating();
            self.commit(Group::Updating);
            self.object_mut(EGO).clear(ObjectFlags::ON_WATER | ObjectFlags::ON_LAND);
        }
    }
}
