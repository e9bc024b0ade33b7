//! Actions on screen objects. The rules that they follow are in [`crate::agi::objects`].

use crate::agi::logic::interpreter::{Flow, Interpreter};
use crate::agi::objects::EGO;
use crate::agi::state::{Cycling, Motion, ObjectFlags};
use crate::engine::direction;

impl Interpreter<'_> {
    pub(super) fn animate_object(&mut self, number: u8) {
        let object = self.object_mut(number);
        if object.has(ObjectFlags::ANIMATED) {
            return;
        }
        object.replace_flags(ObjectFlags::ANIMATED | ObjectFlags::UPDATING | ObjectFlags::CYCLING);
        object.motion = Motion::Normal;
        object.cycling = Cycling::Forward;
        object.direction = direction::NONE;
        let scene = &mut self.state.scene;
        scene.last_object = scene.last_object.max(number);
    }

    pub(super) fn position(&mut self, number: u8, x: u8, y: u8) {
        self.stage().position(number, x, y);
    }

    pub(super) fn reposition_to(&mut self, number: u8, x: u8, y: u8) {
        self.stage().reposition_to(number, (x.into(), y.into()));
    }

    /// The distances are signed bytes.
    pub(super) fn reposition_by(&mut self, number: u8, across: u8, down: u8) {
        self.stage().reposition_by(number, across as i8, down as i8);
    }

    pub(super) fn get_position(&mut self, number: u8, x_var: u8, y_var: u8) {
        let (x, y) = self.object(number).position();
        self.set_var(x_var, x as u8);
        self.set_var(y_var, y as u8);
    }

    pub(super) fn get_distance(&mut self, number: u8, other: u8, var: u8) {
        let distance = self.stage().distance(number, other);
        self.set_var(var, distance);
    }

    /// Where the original stopped because a script forgot to load the view, this loads it.
    pub(super) fn set_view(&mut self, number: u8, view: u8) -> Flow {
        if !self.load_view(view) {
            return Flow::Changed;
        }
        self.stage().set_view(number, view);
        Flow::Next
    }

    pub(super) fn set_loop(&mut self, number: u8, loop_number: u8) {
        self.stage().set_loop(number, loop_number);
    }

    pub(super) fn set_cel(&mut self, number: u8, cel: u8) {
        self.stage().set_cel(number, cel);
    }

    pub(super) fn set_cycle_time(&mut self, number: u8, cycles: u8) {
        let object = self.object_mut(number);
        object.cycle_time = cycles;
        object.cycle_countdown = cycles;
    }

    pub(super) fn set_priority(&mut self, number: u8, priority: u8) {
        let object = self.object_mut(number);
        object.priority = priority;
        object.set(ObjectFlags::FIXED_PRIORITY);
    }

    pub(super) fn set_priority_base(&mut self, row: u8) {
        self.state.scene.rebased = true;
        self.state.scene.priority_base = row;
    }

    pub(super) fn allow_on_anything(&mut self, number: u8) {
        self.object_mut(number).clear(ObjectFlags::ON_WATER | ObjectFlags::ON_LAND);
    }

    pub(super) fn block(&mut self, left: u8, top: u8, right: u8, bottom: u8) {
        let globals = &mut self.state.globals;
        globals.block = [left, top, right, bottom].map(|edge| u16::from(edge).into());
        globals.blocking.set(true);
    }

    /// `move.obj.v`.
    pub(super) fn move_to_vars(&mut self, number: u8, x_var: u8, y_var: u8, step_var: u8, done_flag: u8) {
        let x = self.var(x_var);
        let y = self.var(y_var);
        let step_size = self.var(step_var);
        self.stage().move_to(number, x, y, step_size, done_flag);
    }

    pub(super) fn set_step_time(&mut self, number: u8, cycles: u8) {
        let object = self.object_mut(number);
        object.step_time = cycles;
        object.step_countdown = cycles;
    }

    pub(super) fn give_player_control(&mut self) {
        self.state.globals.player_control.set(true);
        self.object_mut(EGO).motion = Motion::Normal;
    }
}
