//! The clock, waiting and chance.

use super::arithmetic;
use super::flow::Flow;
use super::interpreter::Interpreter;
use crate::sci::sound::mix::TICK_RATE;

/// Every run starts at ten in the morning of 1 January 1990, so that netplay peers agree.
const FIRST_HOUR: u32 = 10;
const DATE: u16 = (1990 - 1980) << 9 | 1 << 5 | 1;
const TICKS_PER_SHAKE: u16 = 3;
const SHAKE_PIXELS: u8 = 6;

impl Interpreter<'_> {
    pub(super) fn time(&self) -> u16 {
        let seconds = self.ticks() / TICK_RATE;
        let second = (seconds % 60) as u16;
        let minute = (seconds / 60 % 60) as u16;
        let hour = ((FIRST_HOUR + seconds / 3600) % 24) as u16;
        match self.optional(0) {
            None | Some(0) => self.ticks() as u16,
            Some(2) => hour << 11 | minute << 5 | (second / 2),
            Some(3) => DATE,
            Some(_) => ((hour + 11) % 12 + 1) << 12 | minute << 6 | second,
        }
    }

    /// Until some ticks have passed since it last returned. It gives how many have.
    pub(super) fn wait(&mut self, ticks: u16) -> Flow {
        self.call.progress.step = 1;
        let course = &mut self.live.course;
        let passed = course.ticks.get().wrapping_sub(course.last_wait.get());
        if i64::from(passed) < i64::from(ticks as i16) {
            return Flow::Waits;
        }
        course.last_wait = course.ticks;
        Flow::Gives(passed as u16)
    }

    pub(super) fn shake_screen(&mut self) -> Flow {
        const TICKS_PASSED: usize = 0;
        const DOWN: u16 = 1;
        const SIDEWAYS: u16 = 2;
        let passed = self.call.progress.get(TICKS_PASSED);
        let is_over = passed >= (self.argument(0) as u8 as u16) * TICKS_PER_SHAKE;
        let is_seen = !is_over && !self.is_exact() && passed % TICKS_PER_SHAKE != TICKS_PER_SHAKE - 1;
        let ways = if is_seen { self.optional(1).unwrap_or(DOWN) } else { 0 };
        self.live.course.shake = [SIDEWAYS, DOWN].map(|way| if ways & way != 0 { SHAKE_PIXELS } else { 0 });
        self.live.course.hides_pointer = !is_over;
        self.call.progress.step = 1;
        self.call.progress.keep(TICKS_PASSED, passed.saturating_add(1));
        if is_over { Flow::Done } else { Flow::Waits }
    }

    /// With one argument it sets the seed.
    pub(super) fn random(&mut self, low: u16, high: u16) -> u16 {
        let has_bounds = self.count() >= 2 || self.game.is_sci0();
        let seed = &mut self.live.course.seed;
        if !has_bounds {
            seed.set(low.into());
            return low;
        }
        let (next, number) = arithmetic::random(self.game.version, seed.get(), low, high);
        seed.set(next);
        number
    }
}
