//! How much stack the core takes on each platform.

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::player::Outcome;

const KIB: u64 = 1024;
/// A quarter of what a thread has on Android, which leaves the rest to the frontend.
const MOST_ALLOWED: u64 = 256 * KIB;

#[derive(Clone, Copy, Default)]
struct Deepest {
    loading: u64,
    playing: u64,
}

#[derive(Default)]
pub struct Stacks(Mutex<BTreeMap<String, Deepest>>);

impl Stacks {
    pub fn note(&self, platform: &str, outcome: &Outcome) -> Result<(), String> {
        let loading = outcome.figure("loading stack");
        let playing = outcome.figure("playing stack");
        let mut all = self.0.lock().unwrap();
        let deepest = all.entry(platform.into()).or_default();
        deepest.loading = deepest.loading.max(loading);
        deepest.playing = deepest.playing.max(playing);
        match loading.max(playing) {
            0..=MOST_ALLOWED => Ok(()),
            used => Err(format!("the core took {} KiB of stack", used.div_ceil(KIB))),
        }
    }

    pub fn print(&self) {
        for (platform, deepest) in self.0.lock().unwrap().iter() {
            let [loading, playing] = [deepest.loading, deepest.playing].map(|bytes| bytes.div_ceil(KIB));
            println!("{platform:<14} took {loading} KiB of stack to load, and {playing} KiB after that");
        }
    }
}
