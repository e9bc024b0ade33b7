//! `Animate`: each view of the cast takes its turn, is drawn and shown, and is taken out of the planes again.

use super::cast::Signal;
use super::flow::Flow;
use super::interpreter::{Interpreter, LAST_SEEN, NOW_SEEN};
use crate::sci::game::globals::FAST_CAST;
use crate::sci::game::selectors::Selector;
use crate::sci::graphics::planes::PlaneSet;
use crate::sci::graphics::ports::PICTURE_PORT;
use crate::sci::graphics::transition::Transition;

/// The steps at which it may have to stop.
const TURNS: u8 = 1;
const TRANSITION: u8 = 2;
const CLEARING: u8 = 3;
/// What it keeps meanwhile.
const NODE: usize = 0;
const TICKS: usize = 1;
const VIEWS_LEFT: usize = 2;
const CALLERS_PORT: usize = 3;
const WAS_STALE: usize = 4;

impl Interpreter<'_> {
    pub(super) fn animate(&mut self) -> Flow {
        let list = self.optional(0).unwrap_or(0);
        if self.call.progress.step <= TURNS {
            if let Some(turn) = self.next_turn(list) {
                return turn;
            }
            let port = std::mem::replace(&mut self.data.ports.current, PICTURE_PORT);
            self.call.progress.keep(CALLERS_PORT, port.into());
            self.call.progress.step = TRANSITION;
            if list != 0 {
                self.draw_cast(list);
            }
        }
        if self.call.progress.step == TRANSITION {
            if self.live.scene.is_stale != 0 && !self.show_new_picture() {
                return Flow::Waits;
            }
            self.call.progress.step = CLEARING;
            if list != 0 {
                self.show_cast();
                self.call.progress.keep(VIEWS_LEFT, self.live.cast.members.len() as u16);
            }
        }
        self.clear_cast().unwrap_or_else(|| {
            self.data.ports.current = self.call.progress.get(CALLERS_PORT) as u8;
            Flow::Done
        })
    }

    /// `None` once all have had theirs.
    fn next_turn(&mut self, list: u16) -> Option<Flow> {
        let heap = self.heap();
        let mut node = if self.call.progress.step == 0 {
            self.call.progress.keep(WAS_STALE, self.live.scene.is_stale.get());
            self.optional(1).filter(|&cycles| cycles != 0).map(|_| self.heap().first_node(list))?
        } else {
            heap.next_node(self.call.progress.get(NODE))
        };
        self.call.progress.step = TURNS;
        while node != 0 && self.work > 0 {
            if !self.game.is_sci0() && self.data.memory.global(self.game, FAST_CAST) != 0 {
                return Some(Flow::Done);
            }
            self.call.progress.keep(NODE, node);
            let view = self.heap().node_value(node);
            if !self.signal(view).contains(Signal::FROZEN) {
                return Some(Flow::sends(view, Selector::Doit));
            }
            self.charge(1);
            node = self.heap().next_node(node);
        }
        (node != 0).then_some(Flow::Waits)
    }

    fn draw_cast(&mut self, list: u16) {
        let has_changed = self.gather_cast(list);
        if has_changed || self.call.progress.get(WAS_STALE) != 0 || self.live.scene.is_stale != 0 {
            self.canvas().lift_windows();
            self.update_stopped_views(self.live.scene.is_stale == 1);
            self.canvas().lower_windows();
        }
        self.live.scene.sprites.clear();
        for (place, view) in self.cast().into_iter().enumerate() {
            if self.signal(view).intersects(Signal::STOPPED | Signal::HIDDEN | Signal::ALWAYS_UPDATE) {
                continue;
            }
            let area = self.area(view, NOW_SEEN);
            let sprite = self.sprite_of(view, area);
            let mut canvas = self.canvas();
            let under = canvas.save(area, PlaneSet::all(), false);
            canvas.draw(&sprite);
            canvas.scene.sprites.push(sprite);
            self.set(view, Selector::UnderBits, under);
            self.change_signal(view, Signal::empty(), Signal::REMOVED);
            self.live.cast.members[place].must_show = true;
        }
    }

    /// False while its transition goes on.
    fn show_new_picture(&mut self) -> bool {
        let takes_time = self.live.scene.is_stale == 1 && !(self.game.is_sci0() && self.is_exact());
        let transition = Transition::numbered(self.game.version, self.live.scene.transition.get());
        let ticks = self.call.progress.get(TICKS);
        match transition.filter(|transition| takes_time && ticks < transition.ticks()) {
            Some(transition) => {
                self.canvas().show_transition(transition, ticks);
                self.call.progress.keep(TICKS, ticks + 1);
                false
            }
            None => {
                self.canvas().show_picture();
                true
            }
        }
    }

    /// Where each view was, and where it is.
    fn show_cast(&mut self) {
        for (place, view) in self.cast().into_iter().enumerate() {
            let signal = self.signal(view);
            if !self.live.cast.members[place].must_show
                && signal.intersects(Signal::REMOVED | Signal::STOPPED)
            {
                continue;
            }
            let before = self.area(view, LAST_SEEN);
            let now = self.area(view, NOW_SEEN);
            let mut canvas = self.canvas();
            if before.overlaps(now) {
                canvas.show(before.union(now));
            } else {
                canvas.show(before);
                canvas.show(now);
            }
            self.set_area(view, LAST_SEEN, now);
            if signal.contains(Signal::HIDDEN) {
                self.change_signal(view, Signal::REMOVED, Signal::empty());
            }
        }
    }

    /// From the front to the back. `None` once all are out.
    fn clear_cast(&mut self) -> Option<Flow> {
        loop {
            let place = self.call.progress.get(VIEWS_LEFT).checked_sub(1)?;
            self.call.progress.keep(VIEWS_LEFT, place);
            let Some(member) = self.live.cast.members.get(usize::from(place)) else { continue };
            let view = member.object.get();
            let signal = self.signal(view);
            if !signal.intersects(Signal::STOPPED | Signal::REMOVED) {
                let under = self.get(view, Selector::UnderBits);
                self.canvas().restore(under);
                self.set(view, Selector::UnderBits, 0);
            }
            if signal.contains(Signal::DISPOSED) {
                return Some(Flow::sends(view, Selector::Delete));
            }
        }
    }
}
