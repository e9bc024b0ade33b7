//! The picture with sprites in it.

use crate::agi::graphics::picture::FillQueue;
use crate::agi::state::Planes;
use crate::flat::boxed;

/// One of the two lists of sprites, each of which is drawn into a layer of its own.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Group {
    Still,
    Updating,
}

/// It follows from the [`Scene`](crate::agi::state::Scene), so it is not saved.
pub struct Layers {
    /// The background and the still sprites: what moving objects stand on.
    pub still: Box<Planes>,
    /// Those and the updating sprites: what the screen shows.
    pub full: Box<Planes>,
    /// By [`Group`]: whether ego's sprite showed when the list was last drawn, if it is in that list.
    pub(super) ego_shows: [Option<bool>; 2],
    pub(super) fills: FillQueue,
    /// What this frame has been charged so far, at the prices in [`cost`](super::cost).
    pub work: u32,
    /// Nobody looks at the screen, and no logic asks whether ego is hidden. The screen is then left as it is, and
    /// `full` is made only when something is placed on it.
    pub is_unseen: bool,
    pub(super) is_full_stale: bool,
}

impl Default for Layers {
    fn default() -> Self {
        Self {
            still: boxed(),
            full: boxed(),
            ego_shows: [None; 2],
            fills: FillQueue::default(),
            work: 0,
            is_unseen: false,
            is_full_stale: false,
        }
    }
}
