//! The views of the cast, and those of them that have stopped, which stay in the planes.

use super::interpreter::{Interpreter, NOW_SEEN, signed};
use super::views::priority;
use crate::sci::game::selectors::Selector;
use crate::sci::graphics::area::Area;
use crate::sci::graphics::canvas::{MOST_VIEWS, Sprite};
use crate::sci::graphics::cels::{self, FULL_SCALE};
use crate::sci::graphics::planes::{Ink, PlaneSet};
use crate::sci::graphics::ports::PICTURE_PORT;
use crate::sci::state::live::CastMember;
use crate::sci::vm::heap::Address;

/// The control that actors may not step on.
const BARRIER: u8 = 15;

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct Signal: u16 {
        const STOPPING = 1;
        const STARTING = 2;
        const STOPPED = 4;
        const HIDDEN = 8;
        const FIXED_PRIORITY = 0x10;
        const ALWAYS_UPDATE = 0x20;
        const FORCE_UPDATE = 0x40;
        /// It is hidden, and has been taken off the screen.
        const REMOVED = 0x80;
        const FROZEN = 0x100;
        const BLOCKED = 0x400;
        const FIXED_LOOP = 0x800;
        const IGNORES_ACTORS = 0x4000;
        const DISPOSED = 0x8000;
        const _ = !0;
    }
}

impl Interpreter<'_> {
    pub(super) fn signal(&self, view: Address) -> Signal {
        Signal::from_bits_retain(self.get(view, Selector::Signal))
    }

    pub(super) fn change_signal(&mut self, view: Address, set: Signal, cleared: Signal) {
        self.set(view, Selector::Signal, ((self.signal(view) | set) - cleared).bits());
    }

    /// From the back to the front.
    fn sorted(&mut self, list: Address) -> Vec<Address> {
        const COST_OF_A_VIEW: usize = 200;
        let mut views: Vec<_> = self.heap().values(list).take(MOST_VIEWS).collect();
        views.sort_by_cached_key(|&view| (self.number(view, Selector::Y), self.number(view, Selector::Z)));
        self.charge(COST_OF_A_VIEW * views.len());
        views
    }

    pub(super) fn cast(&self) -> Vec<Address> {
        self.live.cast.members.iter().map(|member| member.object.get()).collect()
    }

    /// Places each view. True if a stopped one has changed.
    pub(super) fn gather_cast(&mut self, list: Address) -> bool {
        let views = self.sorted(list);
        self.live
            .cast
            .members
            .assign(views.iter().map(|&view| CastMember { object: view.into(), must_show: false }));
        let mut has_changed = false;
        for view in views {
            self.correct_cel(view);
            self.set_now_seen(view);
            let signal = self.signal(view);
            if !signal.contains(Signal::FIXED_PRIORITY) {
                let band = self.data.bands.priority(self.number(view, Selector::Y));
                self.set(view, Selector::Priority, band.into());
            }
            if signal.contains(Signal::STOPPED) {
                let comes_or_goes = signal.contains(Signal::HIDDEN) != signal.contains(Signal::REMOVED);
                has_changed |= comes_or_goes
                    || signal.intersects(Signal::STARTING | Signal::FORCE_UPDATE | Signal::ALWAYS_UPDATE);
                self.change_signal(view, Signal::empty(), Signal::STOPPING);
            } else {
                has_changed |= signal.intersects(Signal::STOPPING | Signal::ALWAYS_UPDATE);
                self.change_signal(view, Signal::empty(), Signal::FORCE_UPDATE);
            }
        }
        has_changed
    }

    /// A loop or a cel that the view lacks becomes the first.
    fn correct_cel(&mut self, object: Address) {
        let view = self.game.view(self.get(object, Selector::View));
        if self.number(object, Selector::Loop) >= view.loop_count() as i32 {
            self.set(object, Selector::Loop, 0);
        }
        if self.number(object, Selector::Cel) >= view.cel_count(self.get(object, Selector::Loop)) as i32 {
            self.set(object, Selector::Cel, 0);
        }
    }

    /// The part of a cel's box that lies in its own band of priority.
    fn bar_actors(&mut self, area: Area, priority: i32, control: u8) {
        let top = (self.data.bands.first_row(priority) - 1).max(area.top).min(area.bottom - 1);
        self.canvas()
            .fill(Area { top, ..area }, Ink { planes: PlaneSet::CONTROL, control, ..Ink::colour(0) });
    }

    /// With the barrier that one has which is not moving.
    fn draw_still(&mut self, view: Address, area: Area) {
        let sprite = self.sprite_of(view, area);
        self.canvas().draw(&sprite);
        if !self.signal(view).contains(Signal::IGNORES_ACTORS) {
            self.bar_actors(area, self.number(view, Selector::Priority), BARRIER);
        }
    }

    /// Takes the stopped views out of the planes, unless the picture is new, and draws those that now are.
    pub(super) fn update_stopped_views(&mut self, is_picture_new: bool) {
        let cast = self.cast();
        for (place, &view) in cast.iter().enumerate().rev() {
            self.lift(place, view, is_picture_new);
        }
        for (place, &view) in cast.iter().enumerate() {
            if self.signal(view).contains(Signal::ALWAYS_UPDATE) {
                self.draw_still(view, self.area(view, NOW_SEEN));
                self.live.cast.members[place].must_show = true;
                let passing = Signal::STOPPING | Signal::STARTING | Signal::STOPPED | Signal::FORCE_UPDATE;
                self.change_signal(view, Signal::empty(), passing);
            }
        }
        let mut shown = Vec::new();
        for (place, &view) in cast.iter().enumerate() {
            let signal = self.signal(view);
            if signal.contains(Signal::STOPPED | Signal::HIDDEN) {
                self.change_signal(view, Signal::REMOVED, Signal::empty());
            } else if signal.contains(Signal::STOPPED) {
                self.change_signal(view, Signal::empty(), Signal::REMOVED);
                let mut planes = PlaneSet::all();
                planes.set(PlaneSet::CONTROL, !signal.contains(Signal::IGNORES_ACTORS));
                let area = self.area(view, NOW_SEEN);
                let under = self.canvas().save(area, planes, false);
                self.set(view, Selector::UnderBits, under);
                shown.push((place, view, area));
            }
        }
        for (place, view, area) in shown {
            self.draw_still(view, area);
            self.live.cast.members[place].must_show = true;
        }
    }

    fn lift(&mut self, place: usize, view: Address, is_picture_new: bool) {
        let signal = self.signal(view);
        if !signal.contains(Signal::STOPPED) {
            if signal.contains(Signal::STOPPING) {
                self.change_signal(view, Signal::STOPPED, Signal::STOPPING);
            }
            return;
        }
        if !signal.contains(Signal::REMOVED) {
            let under = self.get(view, Selector::UnderBits);
            if is_picture_new {
                self.canvas().stash.free(under);
            } else {
                self.canvas().restore(under);
                self.live.cast.members[place].must_show = true;
            }
            self.set(view, Selector::UnderBits, 0);
        }
        let started = if signal.contains(Signal::STARTING) {
            Signal::STARTING | Signal::STOPPED
        } else {
            Signal::empty()
        };
        self.change_signal(view, Signal::empty(), started | Signal::FORCE_UPDATE);
    }

    /// A list of views, or one cel by its numbers.
    pub(super) fn add_to_picture(&mut self) {
        if self.count() == 1 && self.argument(0) == 0 {
            return;
        }
        let port = std::mem::replace(&mut self.data.ports.current, PICTURE_PORT);
        if self.count() == 1 {
            for view in self.sorted(self.argument(0)) {
                if self.number(view, Selector::Priority) == -1 {
                    let band = self.data.bands.priority(self.number(view, Selector::Y));
                    self.set(view, Selector::Priority, band.into());
                }
                let area = self.standing(view);
                self.draw_still(view, area);
            }
        } else {
            self.add_cel_to_picture();
        }
        self.data.ports.current = port;
        self.live.scene.is_stale.set(if self.game.is_sci0() || self.live.scene.is_stale == 1 {
            1
        } else {
            2
        });
    }

    fn add_cel_to_picture(&mut self) {
        let [view, loop_number, cel, x, y, stated, control] = self.arguments();
        let area = cels::standing(&self.cel_of_arguments(), [signed(x), signed(y), 0], [FULL_SCALE; 2]);
        let priority =
            if signed(stated) == -1 { self.data.bands.priority(signed(y)) } else { priority(stated) };
        let sprite = Sprite {
            view: view.into(),
            loop_number: loop_number.into(),
            cel: cel.into(),
            area: area.into(),
            priority,
        };
        self.canvas().draw(&sprite);
        if signed(control) != -1 {
            self.bar_actors(area, priority.into(), control as u8);
        }
    }
}
