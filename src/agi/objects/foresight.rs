//! What ego's next step would meet, found without taking it.

use super::placement::Ground;
use super::stage::{EGO, Stage};
use crate::agi::state::{Object, ObjectFlags};

#[derive(Clone, Copy, PartialEq)]
pub enum Ahead {
    /// An edge of the picture is no hindrance: ego goes along it, and the game is told.
    Clear,
    Object,
    /// A control line, the side of the block, or ground that ego is kept off.
    Wall,
}

impl Stage<'_> {
    /// `confinement` holds the flags that the game is expected to give ego in the coming cycle.
    pub fn ahead_of_ego(&self, way: u8, confinement: ObjectFlags) -> Ahead {
        let mut ego = *self.object(EGO);
        ego.direction = way;
        ego.set(confinement);
        if self.would_cross_block(&ego) {
            return Ahead::Wall;
        }
        self.take_next_cel(&mut ego);
        let wanted = ego.position_after_step();
        self.move_within_edges(&mut ego, wanted);
        self.take_priority(&mut ego);
        if !self.footing(&ego, Ground::Still).allowed {
            Ahead::Wall
        } else if self.collides(&ego) {
            Ahead::Object
        } else {
            Ahead::Clear
        }
    }

    /// An object turns and cycles before it steps, which may change its width.
    fn take_next_cel(&self, object: &mut Object) {
        if let Some(facing) = self.facing_loop(object) {
            self.choose_loop(object, facing);
        }
        if object.cycle_countdown == 1 {
            let cel = object.next_cel();
            self.choose_cel(object, cel);
        }
    }
}
