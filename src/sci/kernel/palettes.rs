//! `Palette` and `PalVary`.

use zerocopy::{FromBytes, IntoBytes};

use super::flow::{Flow, Outcome};
use super::interpreter::Interpreter;
use crate::sci::game::Kind;
use crate::sci::game::colours::Colours;
use crate::sci::graphics::palette::{Entries, LAST_STEP};

impl Interpreter<'_> {
    pub(super) fn assert_palette(&mut self) {
        self.take_colours_of_view(self.argument(0));
    }

    pub(super) fn palette(&mut self) -> Outcome {
        const LOAD: u16 = 1;
        const SET_FLAGS: u16 = 2;
        const CLEAR_FLAGS: u16 = 3;
        const SET_BRIGHTNESS: u16 = 4;
        const NEAREST: u16 = 5;
        const CYCLE: u16 = 6;
        const SAVE: u16 = 7;
        const RESTORE: u16 = 8;
        const COST: usize = 300;

        self.charge(COST);
        let [action, first, second, third] = self.arguments();
        let is_deferred = self.optional(4).is_some_and(|flag| flag != 0);
        let cycles = self.rest(1);
        let now = self.ticks();
        let heap = &mut self.data.memory.heap;
        let palette = &mut self.data.palette;
        let entries = &mut palette.entries;
        let end = usize::from(second).min(entries.flags.len());
        let range = usize::from(first).min(end)..end;
        let has_changed = match action {
            LOAD => palette.insert(Colours(self.game.resource(Kind::Palette, first))),
            SET_FLAGS | CLEAR_FLAGS => {
                let set = if action == SET_FLAGS { third as u8 } else { 0 };
                entries.flags[range].iter_mut().for_each(|flags| *flags = *flags & !third as u8 | set);
                false
            }
            SET_BRIGHTNESS => {
                entries.brightness[range].fill(third.min(u8::MAX.into()) as u8);
                !is_deferred
            }
            NEAREST => {
                return Ok(u16::from(palette.nearest([first, second, third].map(|level| level as u8))).into());
            }
            CYCLE => {
                let (cycles, _) = cycles.as_chunks();
                cycles
                    .iter()
                    .filter(|&&[first, end, speed]| palette.cycle(first as u8, end.into(), speed as i16, now))
                    .count()
                    > 0
            }
            SAVE => {
                let block = heap.allocate(size_of::<Entries>());
                block.inspect(|&block| heap.write(block, entries.as_bytes()));
                return Ok(block.unwrap_or(0).into());
            }
            RESTORE if first != 0 => {
                *entries =
                    Entries::read_from_bytes(heap.read(first, size_of::<Entries>())).unwrap_or(*entries);
                heap.free(first);
                true
            }
            _ => false,
        };
        if has_changed {
            self.canvas().show_colours();
        }
        Ok(Flow::Done)
    }

    pub(super) fn vary_palette(&mut self) -> Flow {
        const START: u16 = 0;
        const REVERSE: u16 = 1;
        const STEP: u16 = 2;
        const END: u16 = 3;
        const CHANGE_TARGET: u16 = 4;
        const CHANGE_TICKS: u16 = 5;
        const PAUSE: u16 = 6;

        let [action, first, second] = self.arguments();
        let [given_first, given_second, given_third, given_fourth] =
            [1, 2, 3, 4].map(|place| self.optional(place).map(|it| it as i16));
        let target = self.game.resources.get(Kind::Palette, first).map(Colours);
        let palette = &mut self.data.palette;
        let variation = &mut palette.variation;
        match (action, target) {
            (START, Some(target)) if !variation.is_on => {
                variation.is_on = true;
                variation.step.set(1);
                variation.ticks.set(second);
                variation.last_step.set(given_third.unwrap_or(LAST_STEP).clamp(0, LAST_STEP));
                variation.stride.set(given_fourth.unwrap_or(1));
                palette.aim_at(target);
                return true.into();
            }
            _ if !variation.is_on || action == START => return false.into(),
            (REVERSE, _) => {
                variation.ticks.set(
                    given_first
                        .filter(|&ticks| ticks >= 0)
                        .map_or(variation.ticks.get(), |ticks| ticks as u16),
                );
                variation.last_step.set(given_second.unwrap_or(0).clamp(0, LAST_STEP));
                variation.stride.set(given_third.unwrap_or(1).wrapping_neg());
            }
            (END, _) => palette.end_variation(),
            (CHANGE_TARGET, Some(target)) => {
                palette.aim_at(target);
                self.canvas().show_colours();
            }
            (CHANGE_TICKS, _) => variation.ticks.set(first),
            (PAUSE, _) => {
                variation.pauses = variation.pauses.saturating_add_signed(if first != 0 { 1 } else { -1 })
            }
            (STEP, _) => {}
            _ => return Flow::Done,
        }
        // It is negative on the way back.
        let variation = &self.data.palette.variation;
        (i32::from(variation.step.get()) * if variation.stride.get() < 0 { -1 } else { 1 }).into()
    }
}
