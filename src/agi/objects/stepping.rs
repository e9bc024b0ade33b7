//! How objects take their steps, and what happens at the edges of the picture.

use super::placement::Ground;
use super::stage::{EGO, Stage};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{Motion, Object, ObjectFlags, var};
use crate::engine::direction;

/// The values of the edge variables, in which a game may also store any other.
pub mod edge {
    pub const NONE: u8 = 0;
    pub const TOP: u8 = 1;
    pub const RIGHT: u8 = 2;
    pub const BOTTOM: u8 = 3;
    pub const LEFT: u8 = 4;
}

impl Object {
    pub(super) fn steps_in_this_cycle(&self) -> bool {
        self.step_countdown == 1
    }

    /// If nothing is in the way.
    pub(super) fn position_after_step(&self) -> (i32, i32) {
        let (x, y) = self.position();
        let (across, down) = direction::step(self.direction);
        let size = i32::from(self.step_size);
        (x + across * size, y + down * size)
    }
}

impl Stage<'_> {
    pub(super) fn step_all(&mut self) {
        self.memory[var::EGO_EDGE] = edge::NONE;
        self.memory[var::OBJECT_AT_EDGE] = 0;
        self.memory[var::OBJECT_EDGE] = edge::NONE;
        for number in 0..=self.scene.last_object {
            if !self.is_active(number) {
                continue;
            }
            let object = self.object_mut(number);
            if object.step_countdown > 1 {
                object.step_countdown -= 1;
            } else {
                object.step_countdown = object.step_time;
                self.step(number);
            }
        }
    }

    fn step(&mut self, number: u8) {
        let mut object = *self.object(number);
        let start = object.position();
        let wanted = if object.has(ObjectFlags::REPOSITIONED) { start } else { object.position_after_step() };
        let mut touched = self.move_within_edges(&mut object, wanted);
        if self.collides(&object) || !self.may_stand(&mut object, Ground::Still) {
            touched = None;
            object.set_position(start);
            self.place(&mut object, Ground::Still);
        }
        object.clear(ObjectFlags::REPOSITIONED);
        *self.object_mut(number) = object;
        if let Some(edge) = touched {
            self.touch_edge(number, edge);
        }
    }

    /// Moves an object as near to a position as the edges and the horizon allow, and gives the edge
    /// that stopped it. In a corner, that is the top or the bottom.
    pub(super) fn move_within_edges(&self, object: &mut Object, (mut x, mut y): (i32, i32)) -> Option<u8> {
        let (width, height) = object.size();
        let mut touched = None;
        if x < 0 || (x == 0 && self.rules.profile().zero_is_left_edge) {
            x = 0;
            touched = Some(edge::LEFT);
        } else if x + width > WIDTH as i32 {
            x = WIDTH as i32 - width;
            touched = Some(edge::RIGHT);
        }
        if y < height - 1 {
            y = height - 1;
            touched = Some(edge::TOP);
        } else if y >= HEIGHT as i32 {
            y = HEIGHT as i32 - 1;
            touched = Some(edge::BOTTOM);
        } else if y < self.highest_row(object) {
            y = self.highest_row(object);
            touched = Some(edge::TOP);
        }
        object.set_position((x, y));
        touched
    }

    fn touch_edge(&mut self, number: u8, edge: u8) {
        if number == EGO {
            self.memory[var::EGO_EDGE] = edge;
        } else {
            self.memory[var::OBJECT_AT_EDGE] = number;
            self.memory[var::OBJECT_EDGE] = edge;
        }
        if matches!(self.object(number).motion, Motion::MoveTo | Motion::Click) {
            self.arrive(number);
        }
    }
}
