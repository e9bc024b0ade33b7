//! Choosing an object's view, loop and cel.

use super::Stage;
use crate::agi::game::WIDTH;
use crate::agi::game::profile::ManyLoops;
use crate::agi::game::view::Cel;
use crate::agi::state::{Cycling, Object, ObjectFlags, flag};
use crate::engine::direction;

impl<'a> Stage<'a> {
    /// A loop past the last shows the last.
    pub(super) fn cel(&self, view: u8, loop_number: u8, cel: u8) -> Option<Cel<'a>> {
        let view = self.view(view)?;
        view.cel(loop_number.min(view.loop_count().saturating_sub(1)), cel)
    }

    /// Keeps the loop and the cel where the new view has them.
    pub(super) fn choose_view(&self, object: &mut Object, view: u8) {
        object.view = view;
        object.loop_count = self.view(view).map_or(0, |view| view.loop_count());
        self.choose_loop(object, if object.loop_number < object.loop_count { object.loop_number } else { 0 });
    }

    /// A loop that the view lacks is remembered: King's Quest I sets the loop before the view
    /// that has it, when Graham bows to the king.
    pub(super) fn choose_loop(&self, object: &mut Object, loop_number: u8) {
        let shown = loop_number.min(object.loop_count.saturating_sub(1));
        let cel_count = self.view(object.view).map_or(0, |view| view.cel_count(shown));
        if cel_count > 0 {
            (object.loop_number, object.cel_count) = (loop_number, cel_count);
            self.choose_cel(object, if object.cel < cel_count { object.cel } else { 0 });
        } else if loop_number >= object.loop_count {
            object.loop_number = loop_number;
        }
    }

    /// Pushes the object back inside the right and top edges if the cel is too large for its place.
    pub(super) fn choose_cel(&self, object: &mut Object, cel: u8) {
        object.cel = cel.min(object.cel_count.saturating_sub(1));
        let Some(cel) = self.cel(object.view, object.loop_number, object.cel) else { return };
        let ((mut x, mut y), (width, height)) = (object.position(), cel.size());
        (object.width, object.height) = (i16::from(cel.width).into(), i16::from(cel.height).into());
        if x + width > WIDTH as i32 {
            object.set(ObjectFlags::REPOSITIONED);
            x = WIDTH as i32 - width;
        }
        if y < height - 1 {
            object.set(ObjectFlags::REPOSITIONED);
            y = (height - 1).max(self.highest_row(object));
        }
        object.set_position((x, y));
    }

    fn change(&mut self, number: u8, change: impl FnOnce(&Self, &mut Object)) {
        let mut object = *self.object(number);
        change(self, &mut object);
        *self.object(number) = object;
    }

    pub fn set_view(&mut self, number: u8, view: u8) {
        self.change(number, |stage, object| stage.choose_view(object, view));
    }

    pub fn set_loop(&mut self, number: u8, loop_number: u8) {
        self.change(number, |stage, object| stage.choose_loop(object, loop_number));
    }

    pub fn set_cel(&mut self, number: u8, cel: u8) {
        self.change(number, |stage, object| stage.choose_cel(object, cel));
        self.object(number).clear(ObjectFlags::CEL_DELAY);
    }

    /// `normal.cycle` and `reverse.cycle`.
    pub fn cycle_endlessly(&mut self, number: u8, mode: Cycling) {
        self.object(number).cycling = mode;
        self.object(number).set(ObjectFlags::CYCLING);
    }

    /// `end.of.loop` and `reverse.loop`.
    pub fn cycle_once(&mut self, number: u8, mode: Cycling, done_flag: u8) {
        let object = self.object(number);
        (object.cycling, object.parameters[0]) = (mode, done_flag);
        object.set(ObjectFlags::CYCLING | ObjectFlags::UPDATING | ObjectFlags::CEL_DELAY);
        self.memory.flags.reset(done_flag);
    }

    /// One cycle's turning and cycling.
    pub(super) fn animate(&mut self, number: u8) {
        let object = self.objects[usize::from(number)];
        if let Some(facing) = self.facing_loop(&object)
            && facing != object.loop_number
            && (object.step_countdown == 1 || self.rules.profile().turns_between_steps)
        {
            self.set_loop(number, facing);
        }
        let object = self.object(number);
        if object.has(ObjectFlags::CYCLING) && object.cycle_countdown != 0 {
            object.cycle_countdown -= 1;
            if object.cycle_countdown == 0 {
                object.cycle_countdown = object.cycle_time;
                self.next_cel(number);
            }
        }
    }

    fn facing_loop(&self, object: &Object) -> Option<u8> {
        let four_ways = match (object.loop_count, self.rules.profile().many_loops) {
            _ if object.has(ObjectFlags::FIXED_LOOP) => return None,
            (2 | 3, _) => false,
            (4, _) | (5.., ManyLoops::Always) => true,
            (5.., ManyLoops::WithFlag) if self.memory.flags.get(flag::MANY_LOOPS_TURN) => true,
            _ => return None,
        };
        match direction::step(object.direction) {
            (1, _) => Some(0),
            (-1, _) => Some(1),
            (_, 1) if four_ways => Some(2),
            (_, -1) if four_ways => Some(3),
            _ => None,
        }
    }

    fn next_cel(&mut self, number: u8) {
        let object = self.object(number);
        if object.has(ObjectFlags::CEL_DELAY) {
            return object.clear(ObjectFlags::CEL_DELAY);
        }
        let (cel, last) = (object.cel, object.cel_count.saturating_sub(1));
        let (cel, done) = match object.cycling {
            Cycling::EndOfLoop => (cel.saturating_add(1).min(last), cel.saturating_add(1) >= last),
            Cycling::ReverseLoop => (cel.saturating_sub(1), cel <= 1),
            Cycling::Backward => (cel.checked_sub(1).unwrap_or(last), false),
            Cycling::Forward => (if cel < last { cel + 1 } else { 0 }, false),
        };
        if done {
            object.clear(ObjectFlags::CYCLING);
            (object.direction, object.cycling) = (direction::NONE, Cycling::Forward);
            let done_flag = object.parameters[0];
            self.memory.flags.set(done_flag);
        }
        self.set_cel(number, cel);
    }
}
