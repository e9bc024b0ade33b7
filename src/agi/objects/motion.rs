//! How objects choose a direction.

use super::parameters::{
    FOLLOW_DETOUR, FOLLOW_DISTANCE, FOLLOW_DONE_FLAG, MOVE_DONE_FLAG, MOVE_OLD_STEP, MOVE_X, MOVE_Y,
    WANDER_STEPS,
};
use super::placement::distance_between;
use super::stage::{EGO, Stage};
use crate::agi::state::{Motion, Object, ObjectFlags, var};
use crate::engine::direction;

/// A follower's detour before its first step.
const NOT_STARTED: u8 = 255;
/// The eight directions, and standing still.
const DIRECTIONS: u8 = 9;
/// How many steps a wanderer takes between turns.
const SHORTEST_WANDER: u8 = 6;
const LONGEST_WANDER: u16 = 50;
/// As many as the generator has states. A short cycle of them could miss a range for ever.
const MAX_DRAWS: u32 = 65_536;

/// The way to a target; none along an axis on which it is less than `near` away.
fn direction_to((x, y): (i32, i32), (target_x, target_y): (i32, i32), near: u8) -> u8 {
    direction::of(way_along_axis(target_x - x, near), way_along_axis(target_y - y, near))
}

fn way_along_axis(distance: i32, near: u8) -> i32 {
    if distance <= -i32::from(near) {
        -1
    } else if distance >= i32::from(near) {
        1
    } else {
        0
    }
}

impl Stage<'_> {
    /// `move.obj`. A `step_size` of 0 keeps the object's own.
    pub fn move_to(&mut self, number: u8, x: u8, y: u8, step_size: u8, done_flag: u8) {
        self.set_motion(number, Motion::MoveTo);
        self.memory.flags.reset(done_flag);
        let object = self.object_mut(number);
        object.parameters[MOVE_X] = x;
        object.parameters[MOVE_Y] = y;
        object.parameters[MOVE_OLD_STEP] = object.step_size;
        object.parameters[MOVE_DONE_FLAG] = done_flag;
        if step_size != 0 {
            object.step_size = step_size;
        }
        if self.rules.profile().aims_at_once {
            self.aim(number);
        }
    }

    pub fn follow_ego(&mut self, number: u8, near: u8, done_flag: u8) {
        self.set_motion(number, Motion::FollowEgo);
        self.memory.flags.reset(done_flag);
        let object = self.object_mut(number);
        object.parameters[FOLLOW_DISTANCE] = near.max(object.step_size);
        object.parameters[FOLLOW_DONE_FLAG] = done_flag;
        object.parameters[FOLLOW_DETOUR] = NOT_STARTED;
    }

    pub fn wander(&mut self, number: u8) {
        self.set_motion(number, Motion::Wander);
    }

    fn set_motion(&mut self, number: u8, motion: Motion) {
        let object = self.object_mut(number);
        object.motion = motion;
        object.set(ObjectFlags::UPDATING);
        if number == EGO && motion != Motion::FollowEgo {
            self.globals.player_control.set(false);
        }
    }

    pub fn stop_motion(&mut self, number: u8) {
        self.reset_motion(number);
        self.turn(number, direction::NONE);
        if number == EGO {
            self.globals.player_control.set(false);
        }
    }

    pub fn start_motion(&mut self, number: u8) {
        self.reset_motion(number);
        if number == EGO {
            self.give_ego_to_player();
        }
    }

    fn reset_motion(&mut self, number: u8) {
        if self.rules.profile().motion_commands_reset {
            self.object_mut(number).motion = Motion::Normal;
        }
    }

    fn give_ego_to_player(&mut self) {
        self.globals.player_control.set(true);
        self.memory[var::EGO_DIRECTION] = direction::NONE;
    }

    /// After a restore, a follower starts afresh.
    pub(super) fn restart_following(&mut self, number: u8) {
        let object = self.object_mut(number);
        if object.motion == Motion::FollowEgo {
            object.parameters[FOLLOW_DETOUR] = NOT_STARTED;
        }
    }

    /// The start of a cycle: every object that is about to step chooses its direction.
    pub fn steer_all(&mut self) {
        for number in 0..=self.scene.last_object {
            if !self.is_active(number) || !self.object(number).steps_in_this_cycle() {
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

    /// Sets an object's direction, and for ego the variable that goes with it.
    fn turn(&mut self, number: u8, direction: u8) {
        self.object_mut(number).direction = direction;
        if number == EGO {
            self.memory[var::EGO_DIRECTION] = direction;
        }
    }

    fn aim(&mut self, number: u8) {
        let object = self.object(number);
        let target = (object.parameters[MOVE_X].into(), object.parameters[MOVE_Y].into());
        let direction = direction_to(object.position(), target, object.step_size);
        self.turn(number, direction);
        if direction == direction::NONE {
            self.arrive(number);
        }
    }

    /// Ends a `move.obj`, or a walk to where the player pointed.
    pub(super) fn arrive(&mut self, number: u8) {
        let object = self.object_mut(number);
        let was_scripted = object.motion != Motion::Click;
        object.motion = Motion::Normal;
        if was_scripted {
            object.step_size = object.parameters[MOVE_OLD_STEP];
            let done_flag = object.parameters[MOVE_DONE_FLAG];
            self.memory.flags.set(done_flag);
        }
        if number == EGO {
            self.give_ego_to_player();
        }
    }

    /// A wanderer turns when it is stuck or its count runs out. A count that runs out wraps to 255;
    /// only a short one is drawn anew.
    fn roam(&mut self, number: u8) {
        let object = self.object_mut(number);
        let (steps, ran_out) = object.parameters[WANDER_STEPS].overflowing_sub(1);
        object.parameters[WANDER_STEPS] = steps;
        if ran_out || object.has(ObjectFlags::STATIONARY) {
            let direction = self.random() % DIRECTIONS;
            self.turn(number, direction);
            if steps < SHORTEST_WANDER {
                let steps = self.random_between(SHORTEST_WANDER, LONGEST_WANDER + 1);
                self.object_mut(number).parameters[WANDER_STEPS] = steps;
            }
        }
    }

    /// A follower heads for ego. When it is stuck, it goes some way in a random direction first.
    fn chase(&mut self, number: u8) {
        let target = self.object(EGO).centre();
        let mut object = *self.object(number);
        let direct = direction_to(object.centre(), target, object.parameters[FOLLOW_DISTANCE]);
        let mut detour = object.parameters[FOLLOW_DETOUR];
        if direct == direction::NONE {
            object.direction = direction::NONE;
            object.motion = Motion::Normal;
            self.memory.flags.set(object.parameters[FOLLOW_DONE_FLAG]);
        } else if detour == NOT_STARTED {
            object.direction = direct;
            detour = 0;
        } else if object.has(ObjectFlags::STATIONARY) {
            object.direction = self.random_between(direction::UP, DIRECTIONS.into());
            detour = self.random_detour(distance_between(object.centre(), target), object.step_size);
        } else if detour == 0 {
            object.direction = direct;
        } else if detour as i8 >= object.step_size as i8 {
            detour = detour.wrapping_sub(object.step_size);
        } else {
            detour = 0;
        }
        object.parameters[FOLLOW_DETOUR] = detour;
        *self.object_mut(number) = object;
    }

    /// At least one step, and at most half the distance to ego.
    fn random_detour(&mut self, distance: u32, step_size: u8) -> u8 {
        let limit = (distance / 2 + 1) as u16;
        if limit <= step_size.into() { step_size } else { self.random_between(step_size, limit) }
    }

    /// Stops an object that is about to enter or leave the rectangle of `block`.
    fn check_block(&mut self, number: u8) {
        if self.globals.blocking.is_on() {
            let object = self.object(number);
            if object.has(ObjectFlags::IGNORES_BLOCKS) || object.direction == direction::NONE {
                return;
            }
            if self.would_cross_block(object) {
                self.object_mut(number).set(ObjectFlags::BLOCKED);
                self.turn(number, direction::NONE);
                return;
            }
        }
        self.object_mut(number).clear(ObjectFlags::BLOCKED);
    }

    pub(super) fn would_cross_block(&self, object: &Object) -> bool {
        self.globals.blocking.is_on()
            && !object.has(ObjectFlags::IGNORES_BLOCKS)
            && self.is_in_block(object.position()) != self.is_in_block(object.position_after_step())
    }

    fn is_in_block(&self, (x, y): (i32, i32)) -> bool {
        let [left, top, right, bottom] = self.globals.block.map(|edge| i32::from(edge.get()));
        left < x && x < right && top < y && y < bottom
    }

    fn random(&mut self) -> u8 {
        self.cycle.draw_random(self.rules.seed.get())
    }

    /// Draws until a number is at least `least` and below `limit`.
    fn random_between(&mut self, least: u8, limit: u16) -> u8 {
        for _ in 0..MAX_DRAWS {
            let value = (u16::from(self.random()) % limit) as u8;
            if value >= least {
                return value;
            }
        }
        least
    }
}
