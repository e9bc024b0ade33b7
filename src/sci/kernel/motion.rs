//! Where a view may be, and its steps along a line.

use super::cast::Signal;
use super::flow::Flow;
use super::interpreter::{BASE, Interpreter, signed};
use crate::sci::game::selectors::Selector::{self, *};
use crate::sci::graphics::area::Area;
use crate::sci::graphics::planes::PlaneSet;
use crate::sci::graphics::ports::PICTURE_PORT;
use crate::sci::vm::heap::Address;

/// The steps of `DoBresen`.
const ASKED: u8 = 1;
const ARRIVED: u8 = 2;
/// What it puts back if the client cannot be at its new place. The mover's error comes after these.
const UNDONE: [Selector; 6] = [X, Y, BrTop, BrLeft, BrBottom, BrRight];
const ERROR: usize = UNDONE.len();

impl Interpreter<'_> {
    pub(super) fn set_base(&mut self, view: Address) {
        if self.data.memory.property(self.game, view, BrLeft).is_none() {
            return;
        }
        let bottom = self.number(view, Y) + 1;
        let base = Area { top: bottom - self.number(view, YStep), bottom, ..self.standing(view) };
        self.set_area(view, BASE, base);
    }

    pub(super) fn turn_loop(&mut self, view: Address, heading: u16) {
        const RIGHT: u16 = 0;
        const LEFT: u16 = 1;
        const DOWN: u16 = 2;
        const UP: u16 = 3;
        let facing = match signed(heading) {
            ..45 | 316.. => UP,
            136..225 => DOWN,
            45..136 => RIGHT,
            225..316 => LEFT,
        };
        let has_loop = facing < DOWN || self.game.view(self.get(view, View)).loop_count() > UP.into();
        if has_loop && !self.signal(view).contains(Signal::FIXED_LOOP) {
            self.set(view, Loop, facing);
        }
    }

    fn values_in_picture(&mut self, planes: PlaneSet, area: Area) -> u16 {
        let area = self.data.ports.get(PICTURE_PORT).clip(area);
        self.charge(area.size() / 2);
        self.live.planes.values_in(planes, area)
    }

    /// At a point or in a box. Without a plane, it is the control plane.
    pub(super) fn values_in_plane(&mut self) -> u16 {
        let count = self.count();
        let has_plane = count % 2 == 1;
        let planes =
            if has_plane { PlaneSet::from_bits_truncate(self.argument(0) as u8) } else { PlaneSet::CONTROL };
        let [left, top, right, bottom] =
            [0, 1, 2, 3].map(|place| signed(self.argument(place + u16::from(has_plane))));
        let area = if count > 3 { Area { top, left, bottom, right } } else { Area::at(left, top, 1, 1) };
        self.values_in_picture(planes, area)
    }

    /// The controls under a view that it may not step on, or else another view that is in its way, or 0.
    pub(super) fn obstacle(&mut self, view: Address) -> u16 {
        let base = self.area(view, BASE);
        let forbidden = self.values_in_picture(PlaneSet::CONTROL, base) & self.get(view, IllegalBits);
        let passes_through = Signal::IGNORES_ACTORS | Signal::REMOVED;
        if forbidden != 0 || self.signal(view).intersects(passes_through) {
            return forbidden;
        }
        let cast = self.optional(1).unwrap_or(0);
        self.charge(8 * self.heap().nodes(cast).count());
        // One that has stopped is in the control plane.
        let is_solid =
            |other| other != view && !self.signal(other).intersects(passes_through | Signal::STOPPED);
        let touches = |other: Area| {
            base.left < other.right
                && other.left < base.right
                && base.top < other.bottom
                && other.top < base.bottom
        };
        self.heap()
            .values(cast)
            .find(|&other| is_solid(other) && touches(self.area(other, BASE)))
            .unwrap_or(0)
    }

    pub(super) fn can_be_here(&mut self, view: Address) -> u16 {
        let excuses = self.signal(view) & (Signal::IGNORES_ACTORS | Signal::REMOVED);
        if self.obstacle(view) != 0 { 0 } else { excuses.bits().max(1) }
    }

    pub(super) fn plan_move(&mut self, mover: Address) {
        let client = self.get(mover, Client);
        let factor = self.optional(1).map_or(1, signed);
        let across = i64::from(signed(self.get(mover, X).wrapping_sub(self.get(client, X))));
        let down = i64::from(signed(self.get(mover, Y).wrapping_sub(self.get(client, Y))));
        let [x_step, y_step] =
            [XStep, YStep].map(|step| i64::from(signed((self.number(client, step) * factor) as u16)));
        let is_wide = across.abs() > down.abs();
        let (long, short, mut stride) = if is_wide { (across, down, x_step) } else { (down, across, y_step) };
        let aside = if short < 0 { -1 } else { 1 };
        let drift = |stride: i64| (stride * short).checked_div(long.abs()).unwrap_or(0);
        // A wide move must not go down by more than a step.
        while is_wide && x_step > y_step && stride > 1 && (drift(stride) + aside).abs() > y_step {
            stride -= 1;
            self.charge(1);
        }
        let forwards = if long < 0 { -stride } else { stride };
        let (dx, dy) = if is_wide { (forwards, drift(stride)) } else { (drift(stride), forwards) };
        let remainder = 2 * (stride * short - drift(stride) * long.abs()).abs();
        let values = [
            (Dx, dx),
            (Dy, dy),
            (BXAxis, is_wide.into()),
            (BIncr, aside),
            (BI1, remainder),
            (BI2, remainder - 2 * long.abs()),
            (BDi, remainder - long.abs()),
        ];
        for (property, value) in values {
            self.set(mover, property, value as u16);
        }
    }

    pub(super) fn step(&mut self, mover: Address) -> Flow {
        let client = self.get(mover, Client);
        let is_sci0 = self.game.is_sci0();
        match self.call.progress.step {
            0 => {
                self.change_signal(client, Signal::empty(), Signal::BLOCKED);
                if is_sci0 && !self.is_due_to_move(mover, client) {
                    return Flow::Done;
                }
                self.advance(mover, client);
                self.call.progress.step = ASKED;
                Flow::sends(client, if is_sci0 { CanBeHere } else { CantBeHere })
            }
            ASKED => {
                let is_blocked = (self.live.thread.accumulator == 0) == is_sci0;
                if is_blocked {
                    self.go_back(mover, client);
                }
                let has_arrived =
                    [X, Y].into_iter().all(|axis| self.get(client, axis) == self.get(mover, axis));
                self.call.progress.step = ARRIVED;
                if has_arrived && !is_sci0 { Flow::sends(mover, MoveDone) } else { Flow::Done }
            }
            _ => Flow::Done,
        }
    }

    fn is_due_to_move(&mut self, mover: Address, client: Address) -> bool {
        let count = self.number(mover, BMoveCnt) + 1;
        let is_due = count > self.number(client, MoveSpeed);
        self.set_number(mover, BMoveCnt, if is_due { 0 } else { count });
        is_due
    }

    fn advance(&mut self, mover: Address, client: Address) {
        for (place, property) in UNDONE.into_iter().enumerate() {
            self.call.progress.keep(place, self.get(client, property));
        }
        self.call.progress.keep(ERROR, self.get(mover, BDi));
        if !self.game.is_sci0() {
            self.set(mover, XLast, self.get(client, X));
            self.set(mover, YLast, self.get(client, Y));
        }

        let mut place = [X, Y].map(|axis| self.number(client, axis));
        let goal = [X, Y].map(|axis| self.number(mover, axis));
        let stride = [Dx, Dy].map(|axis| self.number(mover, axis));
        let long = usize::from(self.get(mover, BXAxis) == 0);
        if (goal[long] - place[long]).abs() <= stride[long].abs() {
            place = goal;
        } else {
            place = [place[0] + stride[0], place[1] + stride[1]];
            let error = self.number(mover, BDi);
            if error >= 0 {
                place[1 - long] += self.number(mover, BIncr);
            }
            self.set_number(mover, BDi, error + self.number(mover, if error < 0 { BI1 } else { BI2 }));
        }
        self.set_number(client, X, place[0]);
        self.set_number(client, Y, place[1]);
    }

    fn go_back(&mut self, mover: Address, client: Address) {
        for (place, property) in UNDONE.into_iter().enumerate() {
            self.set(client, property, self.call.progress.get(place));
        }
        self.set(mover, BDi, self.call.progress.get(ERROR));
        self.change_signal(client, Signal::BLOCKED, Signal::empty());
    }

    /// The first steps of a throw that lands some way off, under some gravity. It goes up so many times as
    /// fast as it goes across that it rises above both ends.
    pub(super) fn set_jump(&mut self) {
        let jump = self.argument(0);
        let [_, across, down, gravity] = self.arguments().map(|word| i64::from(signed(word)));
        let reach = across.abs();
        let steepness = match reach {
            0 => 1,
            _ if reach + down < 0 => -2 * down / reach,
            _ => ((3 * reach / 2 - down) / reach).max(1),
        };
        let squared = (gravity * reach * reach).checked_div(2 * (steepness * reach + down)).unwrap_or(0);
        let speed = squared.max(0).isqrt();
        let rise =
            if speed == 0 && down < 0 { (-2 * gravity * down).max(0).isqrt() + 1 } else { steepness * speed };
        self.set(jump, XStep, (speed * across.signum()) as u16);
        self.set(jump, YStep, -rise as u16);
    }
}
