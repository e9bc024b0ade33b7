//! A game and its keys, and what can be measured by playing them through a core once.

use std::ops::Range;
use std::path::Path;

use agi_libretro::KeyEvent;

use crate::clock::{FRAME_PASSES, least_by_frame, microseconds};
use crate::core::Core;
use crate::heap::allocations_in;

/// A pair of states is compared this often. It is prime, to fall anywhere in a cycle.
const STATE_INTERVAL: usize = 31;
/// Rewind keeps the blocks that differ.
const BLOCK_SIZE: usize = 16;

pub struct Play<'a> {
    pub game: &'a Path,
    pub options: Vec<(&'a str, &'a str)>,
    /// By frame.
    pub keys: Vec<Vec<KeyEvent>>,
}

impl<'a> Play<'a> {
    /// A game that is left alone, on default options.
    pub fn idle(game: &'a Path, frames: usize) -> Self {
        Self { game, options: Vec::new(), keys: vec![Vec::new(); frames] }
    }

    pub fn frame_times(&self, core: &Core) -> Vec<f64> {
        let session = core.load(Some(self.game), &self.options);
        let mut times = Vec::with_capacity(self.keys.len());
        for keys in &self.keys {
            session.send(keys);
            times.push(microseconds(|| session.run()));
        }
        times
    }

    /// For a core that is compared with no other.
    pub fn least_frame_times(&self, core: &Core) -> Vec<f64> {
        let passes: Vec<_> = (0..FRAME_PASSES).map(|_| self.frame_times(core)).collect();
        least_by_frame(&passes)
    }

    /// The time of a round of run-ahead for each frame of a stretch, after plain play up to it.
    pub fn run_ahead_times(&self, core: &Core, stretch: Range<usize>) -> Vec<f64> {
        let session = core.load(Some(self.game), &self.options);
        for keys in &self.keys[..stretch.start] {
            session.send(keys);
            session.run();
        }
        let mut state = session.blank_state();
        let mut times = Vec::with_capacity(stretch.len());
        for keys in &self.keys[stretch] {
            times.push(microseconds(|| {
                session.save(&mut state);
                session.run();
                session.restore(&state);
                session.send(keys);
                session.run();
            }));
        }
        times
    }

    pub fn frames_that_allocate(&self) -> usize {
        let core = Core::linked();
        let session = core.load(Some(self.game), &self.options);
        let mut count = 0;
        for (frame, keys) in self.keys.iter().enumerate() {
            session.send(keys);
            let allocations = allocations_in(|| session.run());
            // The first frame shows a hint, and looks for DOS saves.
            if allocations > 0 && frame > 0 {
                count += 1;
            }
        }
        count
    }

    /// The bytes that differ between the states after frames 1 and 2, 32 and 33, and so on.
    pub fn changed_bytes(&self, core: &Core) -> Vec<f64> {
        let mut options = self.options.clone();
        options.push(("agi_sound", "pc_speaker"));
        let session = core.load(Some(self.game), &options);
        let mut before = session.blank_state();
        let mut after = session.blank_state();
        let mut changes = Vec::new();
        for (frame, keys) in (1..).zip(&self.keys) {
            session.send(keys);
            session.run();
            if frame % STATE_INTERVAL == 1 {
                session.save(&mut before);
            } else if frame % STATE_INTERVAL == 2 {
                session.save(&mut after);
                let blocks = before.chunks(BLOCK_SIZE).zip(after.chunks(BLOCK_SIZE));
                let changed_blocks = blocks.filter(|(old, new)| old != new).count();
                changes.push((changed_blocks * BLOCK_SIZE) as f64);
            }
        }
        changes
    }
}
