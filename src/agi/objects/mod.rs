//! Screen objects: their cels, where they may stand, how they move, and the order they are drawn in.

mod animation;
mod drawing;
mod motion;
mod placement;

pub use motion::edge;
pub use placement::{BARRIER, BLOCK, TOP_PRIORITY, TRIGGER, WATER};

use crate::agi::game::Game;
use crate::agi::game::view::View;
use crate::agi::graphics::picture::FillQueue;
use crate::agi::state::{Cycle, Display, Globals, Memory, Object, ObjectFlags, Planes, Rules, Scene, State};
use crate::flat::boxed;

pub const EGO: u8 = 0;

/// The picture with sprites in it. It follows from the [`Scene`], so it is not saved.
pub struct Layers {
    /// The background and the still sprites: what moving objects stand on.
    still: Box<Planes>,
    /// Those and the updating sprites: what the screen shows.
    pub full: Box<Planes>,
    /// Whether ego's sprite showed when each list was last drawn, if it is in that list.
    ego_shows: [Option<bool>; 2],
    pub fills: FillQueue,
    /// What drawing and placing have cost in this frame, in the units of the script's budget.
    pub work: u32,
}

impl Default for Layers {
    fn default() -> Self {
        Self { still: boxed(), full: boxed(), ego_shows: [None; 2], fills: FillQueue::default(), work: 0 }
    }
}

/// The parts of the state that objects touch.
pub struct Stage<'a> {
    game: &'a Game,
    rules: &'a Rules,
    memory: &'a mut Memory,
    globals: &'a mut Globals,
    /// For its random numbers.
    cycle: &'a mut Cycle,
    objects: &'a mut [Object; 256],
    scene: &'a mut Scene,
    display: &'a mut Display,
    layers: &'a mut Layers,
}

impl<'a> Stage<'a> {
    pub fn new(game: &'a Game, state: &'a mut State, layers: &'a mut Layers) -> Self {
        let State { rules, memory, globals, cycle, objects, scene, display, .. } = state;
        Self { game, rules, memory, globals, cycle, objects, scene, display, layers }
    }

    fn object(&mut self, number: u8) -> &mut Object {
        &mut self.objects[usize::from(number)]
    }

    fn is_active(&self, number: u8) -> bool {
        self.objects[usize::from(number)].has(ObjectFlags::ACTIVE)
    }

    fn in_use(&self) -> &[Object] {
        &self.objects[..=usize::from(self.scene.last_object)]
    }

    fn view(&self, number: u8) -> Option<View<'a>> {
        self.game.view(number, self.rules.view_format())
    }

    /// The end of a cycle: turns, cycles and moves the updating objects, and shows the result.
    pub fn update(&mut self) {
        let mut any = false;
        for number in 0..=self.scene.last_object {
            if self.is_active(number) {
                any = true;
                self.animate(number);
            }
        }
        if any {
            self.step_all();
            self.redraw_updating();
            self.commit_updating();
            self.object(EGO).clear(ObjectFlags::ON_WATER | ObjectFlags::ON_LAND);
        }
    }
}
