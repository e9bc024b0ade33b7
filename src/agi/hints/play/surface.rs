//! Where ego can stand, with the things that stay in its way.

use super::sandbox::Sandbox;
use crate::agi::game::WIDTH;
use crate::agi::hints::digest::{Digest, digest};
use crate::agi::hints::effort;
use crate::agi::objects::routes::{Caution, MarkPlane, Marks, RoutePoint, Walker};
use crate::agi::state::{Motion, Object, ObjectFlags, State};
use crate::engine::direction;

pub struct Surface {
    pub marks: MarkPlane,
    pub stride: i32,
    /// The last places before the edges, in the order of [`EDGE_WAYS`].
    pub bounds: [i32; 4],
    pub width: i32,
}

/// Where a walk may go wrong, as ego turns or its cel changes.
pub const ROUGH: Marks = Marks::EDGE.union(Marks::TIGHT);
/// The ways out of the picture, in the order of the edge variable's values from 1.
pub const EDGE_WAYS: [u8; 4] = [direction::UP, direction::RIGHT, direction::DOWN, direction::LEFT];

pub fn is_moving(object: &Object) -> bool {
    object.has(ObjectFlags::UPDATING)
        && (object.direction != direction::NONE || object.motion != Motion::Normal)
}

fn solids(state: &State) -> impl Iterator<Item = &Object> {
    let ego = state.ego();
    state.objects_in_use().iter().skip(1).filter(|other| ego.is_solid() && other.is_solid())
}

/// Of what decides where ego can go, besides the picture.
pub fn obstacles(state: &State) -> Digest {
    let globals = &state.globals;
    let block = globals.blocking.is_on().then(|| globals.block.map(|side| side.get()));
    let mut sum = digest((state.ego().footing_flags(), block, globals.horizon.get(), globals.picture.get()));
    for object in solids(state).filter(|object| !is_moving(object)) {
        sum = sum.wrapping_add(digest(object.position()));
    }
    sum
}

impl Object {
    /// Those that say what it may walk on.
    pub(super) fn footing_flags(&self) -> u16 {
        use ObjectFlags as Flags;
        let passes = Flags::IGNORES_BLOCKS | Flags::IGNORES_HORIZON | Flags::IGNORES_OBJECTS;
        (self.flags() & (passes | Flags::ON_WATER | Flags::ON_LAND)).bits()
    }
}

impl Surface {
    /// `minds_movers` takes whatever is moving to stay where it is.
    pub fn survey(sandbox: &mut Sandbox, minds_movers: bool) -> Self {
        sandbox.meter.spent += effort::SWEEP;
        let state = &*sandbox.state;
        // It is measured with all its cels, but thin water stays water.
        let walker =
            Walker { caution: Caution::Rehearsed, ..Walker::new(sandbox.game, state, Caution::Wary) };
        let mut marks = MarkPlane::survey(state, &walker);
        let stride = walker.stride();
        for object in solids(state).filter(|object| minds_movers || !is_moving(object)) {
            let RoutePoint { x, y } = RoutePoint::of(object);
            let (width, _) = object.size();
            marks.mark(x - walker.widest..=x + width, y..=y + stride - 1, Marks::WALL);
        }
        let bounds = [walker.rows.start, WIDTH as i32 - walker.widest, walker.rows.end - 1, 0];
        Self { marks, stride, bounds, width: walker.widest }
    }
}
