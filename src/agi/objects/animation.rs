//! Choosing an object's view, loop and cel.

use super::parameters::LOOP_DONE_FLAG;
use super::stage::Stage;
use crate::agi::game::WIDTH;
use crate::agi::game::profile::ManyLoops;
use crate::agi::game::view::Cel;
use crate::agi::state::{Cycling, Object, ObjectFlags, flag};
use crate::engine::direction;

/// The loops of a view that turns to face the way it moves.
const FACING_RIGHT: u8 = 0;
const FACING_LEFT: u8 = 1;
const FACING_DOWN: u8 = 2;
const FACING_UP: u8 = 3;

impl Object {
    pub fn last_cel(&self) -> u8 {
        self.cel_count.saturating_sub(1)
    }

    pub(super) fn next_cel(&self) -> u8 {
        match self.cycling {
            Cycling::Forward if self.cel < self.last_cel() => self.cel + 1,
            Cycling::Forward => 0,
            Cycling::Backward => self.cel.checked_sub(1).unwrap_or(self.last_cel()),
            Cycling::EndOfLoop => self.cel.saturating_add(1).min(self.last_cel()),
            Cycling::ReverseLoop => self.cel.saturating_sub(1),
        }
    }

    fn stops_cycling_at(&self, cel: u8) -> bool {
        match self.cycling {
            Cycling::Forward | Cycling::Backward => false,
            Cycling::EndOfLoop => cel == self.last_cel(),
            Cycling::ReverseLoop => cel == 0,
        }
    }
}

impl<'a> Stage<'a> {
    /// A loop past the last shows the last.
    pub(super) fn cel(&self, view: u8, loop_number: u8, cel: u8) -> Option<Cel<'a>> {
        self.view(view)?.nearest_cel(loop_number, cel)
    }

    /// Keeps the loop and the cel where the new view has them.
    pub(super) fn choose_view(&self, object: &mut Object, view: u8) {
        object.view = view;
        object.loop_count = self.view(view).map_or(0, |view| view.loop_count());
        let loop_number = if object.loop_number < object.loop_count { object.loop_number } else { 0 };
        self.choose_loop(object, loop_number);
    }

    /// A loop that the view lacks is remembered: King's Quest I sets the loop before the view
    /// that has it, when Graham bows to the king.
    pub(super) fn choose_loop(&self, object: &mut Object, loop_number: u8) {
        let shown_loop = loop_number.min(object.loop_count.saturating_sub(1));
        let cel_count = self.view(object.view).map_or(0, |view| view.cel_count(shown_loop));
        if cel_count > 0 {
            object.loop_number = loop_number;
            object.cel_count = cel_count;
            let cel = if object.cel < cel_count { object.cel } else { 0 };
            self.choose_cel(object, cel);
        } else if loop_number >= object.loop_count {
            object.loop_number = loop_number;
        }
    }

    /// Pushes the object back inside the right and top edges if the cel is too large for its place.
    pub(super) fn choose_cel(&self, object: &mut Object, cel: u8) {
        object.cel = cel.min(object.last_cel());
        let Some(cel) = self.cel(object.view, object.loop_number, object.cel) else { return };
        object.width.set(cel.width.into());
        object.height.set(cel.height.into());

        let (mut x, mut y) = object.position();
        let (width, height) = cel.size();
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

    pub fn set_view(&mut self, number: u8, view: u8) {
        let mut object = *self.object(number);
        self.choose_view(&mut object, view);
        *self.object_mut(number) = object;
    }

    pub fn set_loop(&mut self, number: u8, loop_number: u8) {
        let mut object = *self.object(number);
        self.choose_loop(&mut object, loop_number);
        *self.object_mut(number) = object;
    }

    pub fn set_cel(&mut self, number: u8, cel: u8) {
        let mut object = *self.object(number);
        self.choose_cel(&mut object, cel);
        object.clear(ObjectFlags::CEL_DELAY);
        *self.object_mut(number) = object;
    }

    /// `normal.cycle` and `reverse.cycle`.
    pub fn cycle_endlessly(&mut self, number: u8, cycling: Cycling) {
        let object = self.object_mut(number);
        object.cycling = cycling;
        object.set(ObjectFlags::CYCLING);
    }

    /// `end.of.loop` and `reverse.loop`.
    pub fn cycle_once(&mut self, number: u8, cycling: Cycling, done_flag: u8) {
        let object = self.object_mut(number);
        object.cycling = cycling;
        object.parameters[LOOP_DONE_FLAG] = done_flag;
        object.set(ObjectFlags::CYCLING | ObjectFlags::UPDATING | ObjectFlags::CEL_DELAY);
        self.memory.flags.reset(done_flag);
    }

    /// One cycle's turning and cycling.
    pub(super) fn animate(&mut self, number: u8) {
        let object = self.object(number);
        if let Some(facing) = self.facing_loop(object)
            && facing != object.loop_number
            && (object.steps_in_this_cycle() || self.rules.profile().turns_between_steps)
        {
            self.set_loop(number, facing);
        }
        let object = self.object_mut(number);
        if object.has(ObjectFlags::CYCLING) && object.cycle_countdown != 0 {
            object.cycle_countdown -= 1;
            if object.cycle_countdown == 0 {
                object.cycle_countdown = object.cycle_time;
                self.advance_cel(number);
            }
        }
    }

    /// The loop that faces the way an object moves, if it turns and has one.
    pub(super) fn facing_loop(&self, object: &Object) -> Option<u8> {
        if object.has(ObjectFlags::FIXED_LOOP) || !self.turns_with(object.loop_count) {
            return None;
        }
        let has_four_ways = object.loop_count > FACING_UP;
        match direction::step(object.direction) {
            (1, _) => Some(FACING_RIGHT),
            (-1, _) => Some(FACING_LEFT),
            (_, 1) if has_four_ways => Some(FACING_DOWN),
            (_, -1) if has_four_ways => Some(FACING_UP),
            _ => None,
        }
    }

    /// Whether a view with so many loops turns by itself.
    fn turns_with(&self, loop_count: u8) -> bool {
        match loop_count {
            0 | 1 => false,
            2..=4 => true,
            5.. => match self.rules.profile().many_loops {
                ManyLoops::Never => false,
                ManyLoops::Always => true,
                ManyLoops::WithFlag => self.memory.flags.get(flag::MANY_LOOPS_TURN),
            },
        }
    }

    fn advance_cel(&mut self, number: u8) {
        let object = self.object_mut(number);
        if object.has(ObjectFlags::CEL_DELAY) {
            object.clear(ObjectFlags::CEL_DELAY);
            return;
        }
        let cel = object.next_cel();
        if object.stops_cycling_at(cel) {
            object.clear(ObjectFlags::CYCLING);
            object.direction = direction::NONE;
            object.cycling = Cycling::Forward;
            let done_flag = object.parameters[LOOP_DONE_FLAG];
            self.memory.flags.set(done_flag);
        }
        self.set_cel(number, cel);
    }
}
