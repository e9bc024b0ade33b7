//! How objects choose a direction, and take their steps.

use super::placement::Ground;
use super::{EGO, Stage};
use crate::agi::game::{HEIGHT, WIDTH};
use crate::agi::state::{Motion, ObjectFlags, var};
use crate::engine::direction;

/// The values of the edge variables.
pub mod edge {
    pub const TOP: u8 = 1;
    pub const RIGHT: u8 = 2;
    pub const BOTTOM: u8 = 3;
    pub const LEFT: u8 = 4;
}

/// A follower's detour count before its first step.
const NOT_STARTED: u8 = 255;

/// The way to a target; none along an axis on which it is less than `near` away.
fn direction_to(from: (i32, i32), to: (i32, i32), near: u8) -> u8 {
    let near = i32::from(near);
    let sign = |distance: i32| if distance <= -near { -1 } else { i32::from(distance >= near) };
    direction::of(sign(to.0 - from.0), sign(to.1 - from.1))
}

impl Stage<'_> {
    fn random(&mut self) -> u8 {
        self.cycle.draw_random(self.rules.seed.get())
    }

    /// Draws until a remainder is at least `least`, which is below `modulus`.
    fn random_from(&mut self, least: u8, modulus: u16) -> u8 {
        // A short cycle of the generator could miss the range for ever.
        let mut draws = (0..65_536).map(|_| (u16::from(self.random()) % modulus) as u8);
        draws.find(|&value| value >= least).unwrap_or(least)
    }

    /// Sets an object's direction, and for ego the variable that goes with it.
    fn turn(&mut self, number: u8, direction: u8) {
        self.object(number).direction = direction;
        if number == EGO {
            self.memory[var::EGO_DIRECTION] = direction;
        }
    }

    fn set_motion(&mut self, number: u8, motion: Motion) {
        self.object(number).motion = motion;
        self.object(number).set(ObjectFlags::UPDATING);
        if number == EGO && motion != Motion::FollowEgo {
            self.globals.player_control.set(false);
        }
    }

    /// A `step` of 0 keeps the object's own.
    pub fn move_to(&mut self, number: u8, [x, y, step, done_flag]: [u8; 4]) {
        self.set_motion(number, Motion::MoveTo);
        self.memory.flags.reset(done_flag);
        let object = self.object(number);
        object.parameters = [x, y, object.step_size, done_flag];
        if step != 0 {
            object.step_size = step;
        }
        if self.rules.profile().aims_at_once {
            self.aim(number);
        }
    }

    pub fn follow_ego(&mut self, number: u8, near: u8, done_flag: u8) {
        self.set_motion(number, Motion::FollowEgo);
        self.memory.flags.reset(done_flag);
        let object = self.object(number);
        object.parameters[..3].copy_from_slice(&[near.max(object.step_size), done_flag, NOT_STARTED]);
    }

    pub fn wander(&mut self, number: u8) {
        self.set_motion(number, Motion::Wander);
    }

    /// `stop.motion`, or with `start` true `start.motion`.
    pub fn allow_motion(&mut self, number: u8, start: bool) {
        if self.rules.profile().motion_commands_reset {
            self.object(number).motion = Motion::Normal;
        }
        if !start {
            self.object(number).direction = direction::NONE;
        }
        if number == EGO {
            self.memory[var::EGO_DIRECTION] = direction::NONE;
            self.globals.player_control.set(start);
        }
    }

    /// After a restore, a follower starts afresh.
    pub(super) fn restart_following(&mut self, number: u8) {
        if self.object(number).motion == Motion::FollowEgo {
            self.object(number).parameters[2] = NOT_STARTED;
        }
    }

    /// The start of a cycle: every object that is about to step chooses its direction.
    pub fn steer_all(&mut self) {
        for number in 0..=self.scene.last_object {
            if !self.is_active(number) || self.object(number).step_countdown != 1 {
                continue;
            }
            match self.object(number).motion {
                Motion::Wander => self.roam(number),
                Motion::FollowEgo => self.chase(number),
                Motion::MoveTo | Motion::Click => self.aim(number),
                Motion::Normal => {}
            }
            self.check_block(number);
        }
    }

    fn aim(&mut self, number: u8) {
        let object = self.object(number);
        let [x, y, ..] = object.parameters;
        let direction = direction_to(object.position(), (x.into(), y.into()), object.step_size);
        self.turn(number, direction);
        if direction == direction::NONE {
            self.arrive(number);
        }
    }

    fn arrive(&mut self, number: u8) {
        let object = self.object(number);
        let [_, _, step_size, done_flag] = object.parameters;
        if std::mem::replace(&mut object.motion, Motion::Normal) != Motion::Click {
            object.step_size = step_size;
            self.memory.flags.set(done_flag);
        }
        if number == EGO {
            self.globals.player_control.set(true);
            self.memory[var::EGO_DIRECTION] = direction::NONE;
        }
    }

    fn roam(&mut self, number: u8) {
        let object = self.object(number);
        let (count, expired) = object.parameters[0].overflowing_sub(1);
        object.parameters[0] = count;
        if expired || object.has(ObjectFlags::STATIONARY) {
            let direction = self.random() % 9;
            self.turn(number, direction);
            if count < 6 {
                self.object(number).parameters[0] = self.random_from(6, 51);
            }
        }
    }

    fn chase(&mut self, number: u8) {
        let target = self.object(EGO).centre();
        let mut object = *self.object(number);
        let ([near, done_flag, mut detour, _], from, step) =
            (object.parameters, object.centre(), object.step_size);
        let direct = direction_to(from, target, near);
        if direct == direction::NONE {
            (object.direction, object.motion) = (direction::NONE, Motion::Normal);
            self.memory.flags.set(done_flag);
        } else if detour == NOT_STARTED {
            (object.direction, detour) = (direct, 0);
        } else if object.has(ObjectFlags::STATIONARY) {
            object.direction = self.random_from(1, 9);
            let reach = ((from.0.abs_diff(target.0) + from.1.abs_diff(target.1)) / 2 + 1) as u16;
            detour = if reach <= step.into() { step } else { self.random_from(step, reach) };
        } else if detour == 0 {
            object.direction = direct;
        } else {
            detour = if detour as i8 >= step as i8 { detour.wrapping_sub(step) } else { 0 };
        }
        object.parameters[2] = detour;
        *self.object(number) = object;
    }

    /// Stops an object that is about to enter or leave the rectangle of `block`.
    fn check_block(&mut self, number: u8) {
        let [left, top, right, bottom] = self.globals.block.map(|edge| i32::from(edge.get()));
        let inside = |x, y| left < x && x < right && top < y && y < bottom;
        let blocking = self.globals.blocking.is_on();
        let object = self.object(number);
        if blocking && (object.has(ObjectFlags::IGNORES_BLOCKS) || object.direction == direction::NONE) {
            return;
        }
        let ((x, y), (across, down), step) =
            (object.position(), direction::step(object.direction), i32::from(object.step_size));
        if blocking && inside(x, y) != inside(x + across * step, y + down * step) {
            object.set(ObjectFlags::BLOCKED);
            self.turn(number, direction::NONE);
        } else {
            object.clear(ObjectFlags::BLOCKED);
        }
    }

    pub(super) fn step_all(&mut self) {
        for edge in [var::EGO_EDGE, var::OBJECT_AT_EDGE, var::OBJECT_EDGE] {
            self.memory[edge] = 0;
        }
        for number in 0..=self.scene.last_object {
            if !self.is_active(number) {
                continue;
            }
            let object = self.object(number);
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
        let (from, (width, height)) = (object.position(), object.size());
        let step = if object.has(ObjectFlags::REPOSITIONED) { 0 } else { i32::from(object.step_size) };
        let (across, down) = direction::step(object.direction);
        let (mut x, mut y, mut touched) = (from.0 + across * step, from.1 + down * step, None);
        if x < i32::from(self.rules.profile().zero_is_left_edge) {
            (x, touched) = (0, Some(edge::LEFT));
        } else if x + width > WIDTH as i32 {
            (x, touched) = (WIDTH as i32 - width, Some(edge::RIGHT));
        }
        if y < height - 1 {
            (y, touched) = (height - 1, Some(edge::TOP));
        } else if y >= HEIGHT as i32 {
            (y, touched) = (HEIGHT as i32 - 1, Some(edge::BOTTOM));
        } else if y < self.highest_row(&object) {
            (y, touched) = (self.highest_row(&object), Some(edge::TOP));
        }

        object.set_position((x, y));
        if self.collides(&object) || !self.may_stand(&mut object, Ground::Still) {
            touched = None;
            object.set_position(from);
            self.place(&mut object, Ground::Still);
        }
        object.clear(ObjectFlags::REPOSITIONED);
        *self.object(number) = object;

        let Some(edge) = touched else { return };
        if number == EGO {
            self.memory[var::EGO_EDGE] = edge;
        } else {
            self.memory[var::OBJECT_AT_EDGE] = number;
            self.memory[var::OBJECT_EDGE] = edge;
        }
        if matches!(object.motion, Motion::MoveTo | Motion::Click) {
            self.arrive(number);
        }
    }
}
