//! Deciding when a script gives up the frame.
//!
//! A loop that comes back to the same place with nothing changed is waiting for a key, the clock
//! or a sound, and yields at once. Any other script runs until it ends or has used its budget.

use zerocopy::IntoBytes;

use crate::agi::state::{Cycle, Globals, Memory, Object, State};
use crate::flat::U16;

/// The work that a script may do in one frame, roughly in instructions. It is enough for any loop
/// that the original finished in a few seconds.
const BUDGET: u32 = 4_000_000;
/// The work in each further frame of a script that is still busy.
const OVERRUN_BUDGET: u32 = 20_000;

/// It starts afresh in each frame, so it is not saved.
pub struct Watch {
    pub budget: u32,
    /// Backward jumps so far. At each power of two the state is noted, which finds a loop of any length.
    jumps: u32,
    noted: Vec<u8>,
}

/// Whatever a test can see, and so whatever decides the script's course.
fn parts(state: &State) -> [&[u8]; 7] {
    let State { cycle, memory, events, sentence, globals, objects, loaded, .. } = state;
    let objects = &objects[..=usize::from(state.scene.last_object)];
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
    fn default() -> Self {
        let known = size_of::<(Memory, Cycle, Globals, [Object; 256], [U16; 256])>();
        Self { budget: 0, jumps: 0, noted: Vec::with_capacity(known + 1024) }
    }
}

impl Watch {
    pub(super) fn start_frame(&mut self, overrunning: bool) {
        (self.budget, self.jumps) = (if overrunning { OVERRUN_BUDGET } else { BUDGET }, 0);
    }

    /// Whether so much work, with no end to the cycle, counts as overrunning.
    pub(super) fn is_overrun(work: u32) -> bool {
        work >= OVERRUN_BUDGET
    }

    /// Called at each backward jump.
    pub(super) fn is_waiting(&mut self, state: &State) -> bool {
        let mut noted = self.noted.as_slice();
        if self.jumps > 0 && parts(state).iter().all(|&part| noted.split_off(..part.len()) == Some(part)) {
            return true;
        }
        self.jumps += 1;
        if self.jumps.is_power_of_two() {
            self.noted.clear();
            parts(state).iter().for_each(|part| self.noted.extend_from_slice(part));
        }
        false
    }
}
