//! Deciding when a script gives up the frame.
//!
//! A loop that comes back to the same place with nothing changed is waiting for a key, the clock
//! or a sound, and yields at once. Any other script runs until it ends or has used its budget.

use zerocopy::IntoBytes;

use super::outcome::Hearing;
use crate::agi::state::{Cycle, Events, Globals, Memory, Object, Sentence, State};
use crate::flat::U16;

/// The work that a script may do in one frame, at the prices in [`cost`](crate::agi::objects::cost).
/// It is enough for any loop that the original finished in a few seconds.
const BUDGET: u32 = 4_000_000;
/// The work in each further frame of a script that is still busy.
const OVERRUN_BUDGET: u32 = 20_000;

/// It starts afresh in each frame, so it is not saved.
pub struct Watch {
    pub(super) budget: u32,
    /// Backward jumps so far. At each power of two the state is noted, which finds a loop of any length.
    jumps: u32,
    noted: Vec<u8>,
    /// In a copy of the game, the trial that it is running.
    pub(super) hearing: Option<Hearing>,
}

/// Whatever a test can see, and so whatever decides the script's course.
fn visible_parts(state: &State) -> [&[u8]; 7] {
    let State { cycle, memory, events, sentence, globals, loaded, .. } = state;
    let objects = state.objects_in_use();
    [
        memory.as_bytes(),
        cycle.as_bytes(),
        events.as_bytes(),
        sentence.as_bytes(),
        globals.as_bytes(),
        loaded.scan_starts.as_bytes(),
        objects.as_bytes(),
    ]
}

impl Default for Watch {
    /// With room for the most that can be noted, so that no frame allocates.
    fn default() -> Self {
        let most = size_of::<(Memory, Cycle, Events, Sentence, Globals, [U16; 256], [Object; 256])>();
        Self { budget: 0, jumps: 0, noted: Vec::with_capacity(most), hearing: None }
    }
}

impl Watch {
    pub(super) fn start_frame(&mut self, overrunning: bool) {
        self.budget = match &self.hearing {
            Some(hearing) => hearing.budget,
            None if overrunning => OVERRUN_BUDGET,
            None => BUDGET,
        };
        self.jumps = 0;
    }

    /// Whether so much work, with no end to the cycle, counts as overrunning.
    pub(super) fn is_overrun(work: u32) -> bool {
        work >= OVERRUN_BUDGET
    }

    /// Called at each backward jump.
    pub(super) fn is_waiting(&mut self, state: &State) -> bool {
        if self.jumps > 0 && self.is_as_noted(state) {
            return true;
        }
        self.jumps += 1;
        if self.jumps.is_power_of_two() {
            self.note(state);
        }
        false
    }

    fn note(&mut self, state: &State) {
        self.noted.clear();
        for part in visible_parts(state) {
            self.noted.extend_from_slice(part);
        }
    }

    fn is_as_noted(&self, state: &State) -> bool {
        let mut noted = self.noted.as_slice();
        for part in visible_parts(state) {
            let Some(rest) = noted.strip_prefix(part) else { return false };
            noted = rest;
        }
        true
    }
}
