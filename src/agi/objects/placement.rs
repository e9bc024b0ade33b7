//! Where an object may stand: the screen's edges, the horizon, other objects and control lines.

use super::cost;
use super::priority::{BARRIER, BLOCK, TOP_PRIORITY, TRIGGER, WATER};
use super::stage::{EGO, Stage};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{Object, ObjectFlags, flag};

/// The steps across and down along a spiral's sides: left, down, right and up.
const SPIRAL: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// A spiral with sides this long has passed every cell of the picture, from any start.
const LONGEST_SIDE: usize = 1029;
/// The work in one frame after which searches give up at once.
const SEARCH_WORK_LIMIT: u32 = 8_000_000;
/// What `distance` gives unless both objects are drawn.
const NO_DISTANCE: u8 = 255;

/// Which picture an object's baseline is tested against.
#[derive(Clone, Copy)]
pub(super) enum Ground {
    /// While objects move, the updating ones are out of the picture.
    Still,
    Full,
}

/// What the control lines under a baseline say.
pub(super) struct Footing {
    pub allowed: bool,
    /// Wholly.
    on_water: bool,
    /// In any part.
    on_trigger: bool,
}

/// The distance across plus the distance down.
pub fn distance_between((x, y): (i32, i32), (other_x, other_y): (i32, i32)) -> u32 {
    x.abs_diff(other_x) + y.abs_diff(other_y)
}

impl Object {
    pub fn is_solid(&self) -> bool {
        self.has(ObjectFlags::SHOWN) && !self.has(ObjectFlags::IGNORES_OBJECTS)
    }

    /// Whether its baseline is on another's, or has crossed it.
    fn meets(&self, other: &Self) -> bool {
        let overlaps = self.x + self.width >= other.x && self.x <= other.x + other.width;
        let side = self.y.cmp(&other.y);
        let previous_side = self.previous_y.cmp(&other.previous_y);
        overlaps && (side.is_eq() || side == previous_side.reverse())
    }
}

impl Stage<'_> {
    /// The highest baseline that the horizon allows.
    pub(super) fn highest_row(&self, object: &Object) -> i32 {
        if object.has(ObjectFlags::IGNORES_HORIZON) {
            i32::MIN
        } else {
            i32::from(self.globals.horizon.get()) + 1
        }
    }

    pub(super) fn collides(&self, object: &Object) -> bool {
        if object.has(ObjectFlags::IGNORES_OBJECTS) {
            return false;
        }
        self.in_use()
            .iter()
            .any(|other| other.is_solid() && other.number != object.number && object.meets(other))
    }

    /// Tests the baseline against the control lines. This also gives the object its priority, and
    /// for ego sets the water and trigger flags.
    pub(super) fn may_stand(&mut self, object: &mut Object, ground: Ground) -> bool {
        self.take_priority(object);
        let footing = self.footing(object, ground);
        if object.number == EGO {
            self.memory.flags.put(flag::EGO_ON_TRIGGER, footing.on_trigger);
            self.memory.flags.put(flag::EGO_ON_WATER, footing.on_water);
        }
        footing.allowed
    }

    pub(super) fn take_priority(&self, object: &mut Object) {
        if !object.has(ObjectFlags::FIXED_PRIORITY) {
            object.priority = self.scene.priority_at(object.y.into());
        }
    }

    pub(super) fn footing(&self, object: &Object, ground: Ground) -> Footing {
        if object.priority == TOP_PRIORITY {
            return Footing { allowed: true, on_water: false, on_trigger: false };
        }
        let layer = match ground {
            Ground::Still => &self.layers.still,
            Ground::Full => &self.layers.full,
        };
        let (x, y) = object.position();
        let start = usize::try_from(y * WIDTH as i32 + x).unwrap_or(usize::MAX);
        let cells = layer.priority.get(start..).unwrap_or_default();

        let mut footing = Footing { allowed: true, on_water: true, on_trigger: false };
        for &cell in cells.iter().take(object.width.get() as usize) {
            footing.on_water &= matches!(cell, WATER | BARRIER);
            footing.on_trigger |= cell == TRIGGER;
            if cell == BARRIER || (cell == BLOCK && !object.has(ObjectFlags::IGNORES_BLOCKS)) {
                footing.allowed = false;
                break;
            }
        }
        let kept_elsewhere = if footing.on_water { ObjectFlags::ON_LAND } else { ObjectFlags::ON_WATER };
        footing.allowed &= !object.has(kept_elsewhere);
        footing
    }

    /// Moves an object to the first place on a spiral where it may stand. Where there is none, and
    /// the original would search for ever, it stays as near as the screen allows.
    pub(super) fn place(&mut self, object: &mut Object, ground: Ground) {
        let (width, height) = object.size();
        let last_column = WIDTH as i32 - width;
        let first_row = (height - 1).max(self.highest_row(object));
        let last_row = HEIGHT as i32 - 1;
        let columns = 0..=last_column;
        let rows = first_row..=last_row;

        let (mut corner_x, mut corner_y) = object.position();
        corner_y = corner_y.max(self.highest_row(object));
        let nearest = (corner_x.min(last_column).max(0), corner_y.max(first_row).min(last_row));

        for side in 0..2 * LONGEST_SIDE {
            let (across, down) = SPIRAL[side % SPIRAL.len()];
            let length = 1 + side as i32 / 2;
            // A side that lies wholly off the picture is passed in one step.
            let reaches_picture =
                if down == 0 { rows.contains(&corner_y) } else { columns.contains(&corner_x) };
            let steps = if reaches_picture { length } else { 0 };
            for step in 0..steps {
                let x = corner_x + across * step;
                let y = corner_y + down * step;
                if !columns.contains(&x) || !rows.contains(&y) {
                    continue;
                }
                object.set_position((x, y));
                if !self.collides(object) && self.may_stand(object, ground) {
                    return;
                }
                self.layers.work += cost::refused_place(self.scene.last_object);
            }
            corner_x += across * length;
            corner_y += down * length;
            self.layers.work += cost::spiral_side(length);
            if self.layers.work > SEARCH_WORK_LIMIT {
                break;
            }
        }
        object.set_position(nearest);
    }

    pub(super) fn place_number(&mut self, number: u8) {
        self.catch_up();
        let mut object = *self.object(number);
        self.place(&mut object, Ground::Full);
        *self.object_mut(number) = object;
    }

    /// `position`: no test is made until the object is drawn or moves.
    pub fn position(&mut self, number: u8, x: u8, y: u8) {
        self.object_mut(number).set_position((x.into(), y.into()));
        if self.rules.profile().position_erases && self.object(number).has(ObjectFlags::DRAWN) {
            self.redraw_all();
            self.show_object(number);
        }
        self.object_mut(number).remember_position();
    }

    pub fn reposition_to(&mut self, number: u8, position: (i32, i32)) {
        let object = self.object_mut(number);
        object.set_position(position);
        object.set(ObjectFlags::REPOSITIONED);
        self.place_number(number);
    }

    pub fn reposition_by(&mut self, number: u8, across: i8, down: i8) {
        let (x, y) = self.object(number).position();
        let x = (x + i32::from(across)).max(0);
        let y = (y + i32::from(down)).max(0);
        self.reposition_to(number, (x, y));
    }

    /// Between the middles of two objects' baselines.
    pub fn distance(&self, number: u8, other_number: u8) -> u8 {
        let object = self.object(number);
        let other = self.object(other_number);
        if !object.has(ObjectFlags::DRAWN) || !other.has(ObjectFlags::DRAWN) {
            return NO_DISTANCE;
        }
        let distance = distance_between(object.centre(), other.centre());
        if self.rules.profile().distance_saturates {
            distance.min(u32::from(NO_DISTANCE) - 1) as u8
        } else {
            distance as u8
        }
    }
}
