//! The timer: sixty ticks a second for sound, and twenty for pacing and the clock.

use super::Interpreter;
use crate::agi::state::{Memory, var};

const FRAMES_PER_TICK: u32 = 3;
const TICKS_PER_SECOND: u8 = 20;

impl Interpreter<'_> {
    pub(super) fn tick(&mut self) {
        let state = &mut *self.state;
        let (cycle, dialog) = (&mut state.cycle, &mut state.dialog);
        cycle.frame.set(cycle.frame.get().wrapping_add(1));
        state.sound.tick(self.game, &state.rules, &mut state.memory, cycle.volume_inverted);

        let whole_tick = cycle.frame % FRAMES_PER_TICK == 0;
        if whole_tick || !dialog.timed {
            dialog.countdown.set(dialog.countdown.get().saturating_sub(1));
        }
        if !whole_tick {
            return;
        }
        state.globals.ticks.set(state.globals.ticks.get().wrapping_add(1));
        if !dialog.modal.stops_clock() {
            cycle.pacing = cycle.pacing.saturating_add(1);
            cycle.subsecond = (cycle.subsecond + 1) % TICKS_PER_SECOND;
            if cycle.subsecond == 0 {
                add_second(&mut state.memory);
            }
        }
    }

    /// Whether a cycle may start in this frame.
    pub(super) fn cycle_is_due(&self) -> bool {
        match self.state.memory[var::DELAY] {
            // "Fastest" meant as fast as a PC of the 1980s: here, forty cycles a second.
            0 if !self.state.rules.exact() => self.state.cycle.frame % FRAMES_PER_TICK != 2,
            delay => self.state.cycle.pacing >= delay,
        }
    }
}

/// Scripts may have put any value in the clock, so each unit is checked whether or not it has moved.
fn add_second(memory: &mut Memory) {
    memory[var::SECONDS] = memory[var::SECONDS].wrapping_add(1);
    for (unit, limit, next) in
        [(var::SECONDS, 60, var::MINUTES), (var::MINUTES, 60, var::HOURS), (var::HOURS, 24, var::DAYS)]
    {
        if memory[unit] >= limit {
            memory[unit] = 0;
            memory[next] = memory[next].wrapping_add(1);
        }
    }
}
