//! The timer: sixty ticks a second for sound, and twenty for pacing and the clock.

use super::interpreter::Interpreter;
use crate::agi::game::Platform;
use crate::agi::state::{FRAMES_PER_TICK, Memory, TICKS_PER_SECOND, var};

/// The delay between cycles at the speed that games call "fastest".
const NO_DELAY: u8 = 0;
/// And at the one that they call "normal".
const NORMAL_DELAY: u8 = 2;

impl Interpreter<'_> {
    pub(super) fn tick(&mut self) {
        let state = &mut *self.state;
        let cycle = &mut state.cycle;
        cycle.frame.set(cycle.frame.get().wrapping_add(1));
        state.sound.tick(self.game, &state.rules, &mut state.memory, cycle.volume_inverted);

        // A timed box and the CGA's shake count ticks. Any other shake and a hold count frames.
        let whole_tick = cycle.frame_of_tick() == 0;
        let dialog = &mut state.dialog;
        if whole_tick || !dialog.timed {
            dialog.countdown.set(dialog.countdown.get().saturating_sub(1));
        }
        if !whole_tick {
            return;
        }
        state.globals.ticks.set(state.globals.ticks.get().wrapping_add(1));
        if !dialog.modal.stops_clock() && !state.controls.keyboard.typing_pause {
            cycle.pacing = cycle.pacing.saturating_add(1);
            cycle.subsecond = (cycle.subsecond + 1) % TICKS_PER_SECOND;
            if cycle.subsecond == 0 {
                add_second(&mut state.memory);
            }
        }
    }

    /// Whether a cycle may start in this frame.
    pub(super) fn cycle_is_due(&self) -> bool {
        if self.state.controls.keyboard.typing_pause {
            return false;
        }
        let cycle = &self.state.cycle;
        let delay = self.var(var::DELAY);
        if delay == NO_DELAY && !self.state.rules.exact() {
            if self.game.platform == Platform::AppleIigs {
                // Its games ask for no delay, and count on the machine being slow.
                return cycle.pacing >= NORMAL_DELAY;
            }
            // "Fastest" meant as fast as a PC of the 1980s: here, two frames of every three.
            return cycle.frame_of_tick() != FRAMES_PER_TICK - 1;
        }
        cycle.pacing >= delay
    }
}

/// Scripts may have put any value in the clock, so each unit is checked whether or not it has moved.
fn add_second(memory: &mut Memory) {
    memory[var::SECONDS] = memory[var::SECONDS].wrapping_add(1);
    carry(memory, var::SECONDS, 60, var::MINUTES);
    carry(memory, var::MINUTES, 60, var::HOURS);
    carry(memory, var::HOURS, 24, var::DAYS);
}

fn carry(memory: &mut Memory, unit: u8, limit: u8, larger_unit: u8) {
    if memory[unit] >= limit {
        memory[unit] = 0;
        memory[larger_unit] = memory[larger_unit].wrapping_add(1);
    }
}
