//! The search behind the core's menu. It lies outside the state, and takes a share of each frame.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::{Duration, Instant};

use zerocopy::IntoBytes;

use super::advising::{Adviser, USUAL_BUDGET, WHOLE_BUDGET};
use super::digest::{Digest, digest};
use super::effort::{Effort, MILLISECOND, SLICE, run_slice};
use super::gain::History;
use super::play::Sandbox;
use super::study::Study;
use super::wording;
use crate::agi::controls::words::index::Index;
use crate::agi::game::Game;
use crate::agi::state::State;
use crate::engine::hint::{HintProgress, HintStep};
use crate::flat::{Bits, boxed};

/// Of a frame. A device that is slower than the measure of [`Effort`] is stopped by the clock.
const SHARE: Effort = 11 * MILLISECOND;
const LONGEST_SHARE: Duration = Duration::from_millis(11);

/// The search looks at its budget only between moments, and a game can make one last for hours.
const LIMIT: Effort = 2 * WHOLE_BUDGET;

type Search = Pin<Box<dyn Future<Output = Vec<HintStep>> + Send>>;

#[derive(Default)]
pub struct Oracle {
    /// The moment that it has been asked about.
    question: Option<Digest>,
    /// The lock is never contended. It lets a machine be shared between threads, which a future cannot be.
    search: Mutex<Option<Search>>,
    spent: Effort,
}

/// All that a search is given.
pub struct Question<'a> {
    pub game: &'a Arc<Game>,
    pub index: &'a Arc<Index>,
    pub state: &'a State,
    pub rooms_seen: Bits<32>,
}

impl Question<'_> {
    /// It leaves out what changes while the game is paused.
    fn digest(&self) -> Digest {
        let State { memory, globals, cycle, dialog, .. } = self.state;
        let ego = self.state.ego();
        digest([
            memory.as_bytes(),
            globals.as_bytes(),
            ego.as_bytes(),
            cycle.calls.as_bytes(),
            dialog.as_bytes(),
        ])
    }

    fn search(&self) -> Search {
        let game = Arc::clone(self.game);
        let index = Arc::clone(self.index);
        let mut history = History::of_rooms(self.rooms_seen);
        let mut state: Box<State> = boxed();
        *state = *self.state;
        Box::pin(async move {
            let study = Study::new(&game, &index);
            let mut adviser = Adviser::new(Sandbox::new(&game, &index, &study), &state, &mut history);
            let advice = adviser.advise().await;
            advice.map(|advice| wording::steps(&mut adviser.tree, &advice)).unwrap_or_default()
        })
    }
}

impl Oracle {
    pub fn is_asked(&self) -> bool {
        self.question.is_some()
    }

    /// Does a frame's share of the search. `None` once the answer has been given.
    pub fn ponder(&mut self, question: &Question) -> Option<HintProgress> {
        let began = Instant::now();
        let asked = Some(question.digest());
        if self.question != asked {
            *self = Self { question: asked, search: Mutex::new(Some(question.search())), spent: 0 };
        }
        let search = self.search.get_mut().ok()?;
        for _ in 0..SHARE / SLICE {
            let running = search.as_mut()?.as_mut();
            let outcome = if self.spent < LIMIT { run_slice(running) } else { Poll::Ready(Vec::new()) };
            if let Poll::Ready(steps) = outcome {
                *search = None;
                return Some(HintProgress::Found(steps));
            }
            self.spent += SLICE;
            if began.elapsed() >= LONGEST_SHARE {
                break;
            }
        }
        // No end can be foretold, so it is halfway when most searches are over.
        let percent = 100 * self.spent / (self.spent + USUAL_BUDGET);
        Some(HintProgress::Searching { percent: percent as u8 })
    }
}
