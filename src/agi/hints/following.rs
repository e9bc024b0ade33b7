//! Asking for one hint after another, for a caller that follows them.

use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;

use super::advising::Adviser;
use super::effort::run_slice;
use super::gain::{Gain, History};
use super::oracle::Question;
use super::play::{Sandbox, TimedPress};
use super::prospect::Verdict;
use super::study::Study;
use super::wording;
use crate::agi::controls::words::index::Index;
use crate::agi::game::Game;
use crate::agi::state::{Memory, State};
use crate::engine::hint::HintStep;

/// It remembers what it has been led to, and is not led there again.
pub struct Follower {
    game: Arc<Game>,
    index: Arc<Index>,
    study: Study,
    history: History,
}

/// A hint, and exactly how to follow it.
pub struct Guidance {
    pub steps: Vec<HintStep>,
    pub presses: Vec<TimedPress>,
    /// The game's frame and its memory at the end.
    pub last_frame: u32,
    pub memory: Memory,
    /// With each award counted the first time only, less penalties.
    pub points: i32,
    pub is_for_points: bool,
    pub has_warning: bool,
}

impl Follower {
    pub fn new(first: &Question) -> Self {
        Self {
            game: Arc::clone(first.game),
            index: Arc::clone(first.index),
            study: Study::new(first.game, first.index),
            history: History::of_rooms(first.rooms_seen),
        }
    }

    /// `None` if nothing is found, or `has_time` says to stop.
    pub fn next(&mut self, state: &State, has_time: &mut dyn FnMut() -> bool) -> Option<Guidance> {
        let sandbox = Sandbox::new(&self.game, &self.index, &self.study);
        let mut adviser = Adviser::new(sandbox, state, &mut self.history);
        let advice = {
            let mut search = pin!(adviser.advise());
            loop {
                match run_slice(search.as_mut()) {
                    Poll::Ready(advice) => break advice?,
                    Poll::Pending if has_time() => {}
                    Poll::Pending => return None,
                }
            }
        };
        let Adviser { tree, history, .. } = &mut *adviser;
        Some(Guidance {
            steps: wording::steps(tree, &advice),
            presses: tree.route(advice.end).into_iter().flat_map(|id| &tree[id].tape).copied().collect(),
            last_frame: tree[advice.end].frame,
            memory: tree[advice.end].memory,
            points: history.follow(tree, advice.end),
            is_for_points: matches!(advice.gain, Gain::Points(_)),
            has_warning: advice.prospect.verdict != Verdict::Safe,
        })
    }
}
