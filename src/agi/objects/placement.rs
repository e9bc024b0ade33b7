//! Where an object may stand: the screen's edges, the horizon, other objects and control lines.

use super::{EGO, Stage};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{Object, ObjectFlags, Scene, flag};

pub const BARRIER: u8 = 0;
pub const BLOCK: u8 = 1;
pub const TRIGGER: u8 = 2;
pub const WATER: u8 = 3;
/// An object of this priority passes over every control line.
pub const TOP_PRIORITY: u8 = 15;
/// A spiral with sides this long has passed every cell of the picture, from any start.
const LONGEST_SIDE: i32 = 1030;
/// The work in one frame after which searches give up at once.
const SEARCH_WORK_LIMIT: u32 = 8_000_000;

/// Which picture an object's baseline is tested against.
#[derive(Clone, Copy)]
pub(super) enum Ground {
    /// While objects move, the updating ones are out of the picture.
    Still,
    Full,
}

impl Scene {
    /// The priority of something whose baseline is on a row.
    pub fn priority_at(&self, row: i32) -> u8 {
        let (row, base, height) =
            (row.clamp(0, HEIGHT as i32 - 1), i32::from(self.priority_base), HEIGHT as i32);
        (match self.rebased {
            false => (row / 12 + 1).max(4),
            true if row < base => 4,
            true => ((row - base) * height / ((height - base) * height / 10) + 5).min(15),
        }) as u8
    }

    /// The row that sorts an object of fixed priority among the others.
    pub(super) fn row_of(&self, priority: u8) -> i32 {
        if !self.rebased {
            return 12 * (i32::from(priority) - 5) + 48;
        }
        (0..HEIGHT as i32).rev().find(|&row| self.priority_at(row) < priority).unwrap_or(-1)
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

    /// Whether the object's baseline is on another's, or has crossed it.
    pub(super) fn collides(&self, object: &Object) -> bool {
        let solid = |other: &&Object| {
            other.has(ObjectFlags::SHOWN)
                && !other.has(ObjectFlags::IGNORES_OBJECTS)
                && other.number != object.number
        };
        let meets = |other: &Object| {
            let (now, before) = (object.y.cmp(&other.y), object.previous_y.cmp(&other.previous_y));
            object.x + object.width >= other.x
                && object.x <= other.x + other.width
                && (now.is_eq() || now == before.reverse())
        };
        !object.has(ObjectFlags::IGNORES_OBJECTS) && self.in_use().iter().filter(solid).any(meets)
    }

    /// Tests the baseline against the control lines. This also gives the object its priority, and
    /// for ego sets the water and trigger flags.
    pub(super) fn may_stand(&mut self, object: &mut Object, ground: Ground) -> bool {
        let (x, y) = object.position();
        if !object.has(ObjectFlags::FIXED_PRIORITY) {
            object.priority = self.scene.priority_at(y);
        }
        let (mut allowed, mut water, mut trigger) = (true, false, false);
        if object.priority != TOP_PRIORITY {
            let planes = if let Ground::Still = ground { &self.layers.still } else { &self.layers.full };
            let start = usize::try_from(y * WIDTH as i32 + x).unwrap_or(usize::MAX);
            water = true;
            for &cell in
                planes.priority.get(start..).unwrap_or_default().iter().take(object.size().0 as usize)
            {
                water &= matches!(cell, WATER | BARRIER);
                trigger |= cell == TRIGGER;
                if cell == BARRIER || cell == BLOCK && !object.has(ObjectFlags::IGNORES_BLOCKS) {
                    allowed = false;
                    break;
                }
            }
            allowed &= !object.has(if water { ObjectFlags::ON_LAND } else { ObjectFlags::ON_WATER });
        }
        if object.number == EGO {
            self.memory.flags.put(flag::EGO_ON_TRIGGER, trigger);
            self.memory.flags.put(flag::EGO_ON_WATER, water);
        }
        allowed
    }

    /// Moves an object to the first place on a spiral where it may stand. Where there is none, and
    /// the original would search for ever, it stays as near as the screen allows.
    pub(super) fn place(&mut self, object: &mut Object, ground: Ground) {
        let (width, height) = object.size();
        let (mut x, mut y) = object.position();
        y = y.max(self.highest_row(object));
        let columns = 0..=WIDTH as i32 - width;
        let rows = (height - 1).max(self.highest_row(object))..=HEIGHT as i32 - 1;
        let nearest = (x.min(*columns.end()).max(0), y.max(*rows.start()).min(*rows.end()));

        let sides = [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().cycle().zip(2..2 * LONGEST_SIDE);
        for ((across, down), count) in sides {
            let length = count / 2;
            // A side that lies wholly off the picture is passed in one step.
            let reaches = if down == 0 { rows.contains(&y) } else { columns.contains(&x) };
            for step in 0..if reaches { length } else { 0 } {
                let position = (x + across * step, y + down * step);
                if columns.contains(&position.0) && rows.contains(&position.1) {
                    object.set_position(position);
                    if !self.collides(object) && self.may_stand(object, ground) {
                        return;
                    }
                    self.layers.work += 1 + u32::from(self.scene.last_object) / 4;
                }
            }
            (x, y) = (x + across * length, y + down * length);
            self.layers.work += 1 + length as u32 / 16;
            if self.layers.work > SEARCH_WORK_LIMIT {
                break;
            }
        }
        object.set_position(nearest);
    }

    pub(super) fn place_number(&mut self, number: u8) {
        let mut object = *self.object(number);
        self.place(&mut object, Ground::Full);
        *self.object(number) = object;
    }

    /// `position`: no test is made until the object is drawn or moves.
    pub fn position(&mut self, number: u8, x: u8, y: u8) {
        self.object(number).set_position((x.into(), y.into()));
        if self.rules.profile().position_erases && self.object(number).has(ObjectFlags::DRAWN) {
            self.redraw_all();
            self.show_object(number);
        }
        self.object(number).remember_position();
    }

    pub fn reposition_to(&mut self, number: u8, position: (i32, i32)) {
        self.object(number).set_position(position);
        self.object(number).set(ObjectFlags::REPOSITIONED);
        self.place_number(number);
    }

    /// The distances are signed bytes.
    pub fn reposition_by(&mut self, number: u8, across: u8, down: u8) {
        let (x, y) = self.object(number).position();
        self.reposition_to(
            number,
            ((x + i32::from(across as i8)).max(0), (y + i32::from(down as i8)).max(0)),
        );
    }

    pub fn distance(&self, a: u8, b: u8) -> u8 {
        let [a, b] = [a, b].map(|number| &self.objects[usize::from(number)]);
        let distance = a.centre().0.abs_diff(b.centre().0) + a.centre().1.abs_diff(b.centre().1);
        match a.has(ObjectFlags::DRAWN) && b.has(ObjectFlags::DRAWN) {
            false => 255,
            true if self.rules.profile().distance_saturates => distance.min(254) as u8,
            true => distance as u8,
        }
    }
}
