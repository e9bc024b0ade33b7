//! Finding the best thing to do from some moment.
//!
//! A *prize* is points or an item, and a *step* any lesser gain. The first prize that is safe is the answer.

use super::effort::{Effort, MILLISECOND};
use super::gain::{Gain, History};
use super::play::Sandbox;
use super::play::moves::Deed;
use super::prospect::{Baseline, Find, Prospect, Verdict};
use super::search::{Frontier, NodeId, Tree};
use super::trimming::trim;
use super::vetting::{forecast, vet};
use crate::agi::state::State;
use crate::few;
use crate::flat::Bits;

/// After a first prize, the search goes on for this long, for others that the first may shut off.
const RIVALRY: Effort = 40 * MILLISECOND;
/// For how long it looks for a safe prize before it settles for less, and for how long for anything.
pub const USUAL_BUDGET: Effort = 1000 * MILLISECOND;
pub const WHOLE_BUDGET: Effort = 8 * USUAL_BUDGET;
const MOST_WAYS_TO_A_PRIZE: usize = 3;
/// The furthest that the search has come to must still be within reach after a gain.
const ROOMS_TO_REVISIT: usize = 3;
const MOST_STEPS_VETTED: usize = 4;
const MOST_FORECASTS: usize = 5;

/// A gain that has been vetted.
#[derive(Clone, Copy)]
pub struct Advice {
    pub end: NodeId,
    pub gain: Gain,
    pub prospect: Prospect,
}

#[derive(Default)]
struct Finds {
    waiting: Vec<Find>,
    vetted: Vec<Advice>,
}

pub struct Adviser<'a> {
    pub tree: Tree<'a>,
    pub history: &'a mut History,
    frontier: Box<Frontier>,
    baseline: Baseline,
    prizes: Finds,
    steps: Finds,
    /// The other rooms in which ego has walked, in the order of their discovery.
    rooms: Vec<Find>,
}

impl Finds {
    fn with(&self, verdict: Verdict) -> impl DoubleEndedIterator<Item = Advice> {
        self.vetted.iter().copied().filter(move |advice| advice.prospect.verdict == verdict)
    }

    /// Of those after which the most points were seen, the first.
    fn best_with(&self, verdict: Verdict) -> Option<Advice> {
        self.with(verdict).rev().max_by_key(|advice| advice.prospect.best)
    }

    fn all(&self) -> impl Iterator<Item = (Find, Option<Verdict>)> {
        let vetted =
            self.vetted.iter().map(|advice| ((advice.end, advice.gain), Some(advice.prospect.verdict)));
        vetted.chain(self.waiting.iter().map(|&find| (find, None)))
    }
}

impl<'a> Adviser<'a> {
    pub fn new(mut sandbox: Sandbox<'a>, state: &State, history: &'a mut History) -> Box<Self> {
        sandbox.restless = history.restless;
        let tree = Tree::new(sandbox, state, history.spent_awards.clone());
        history.note(&tree[Tree::ROOT]);
        let baseline = Baseline::of(&tree[Tree::ROOT]);
        let frontier = Frontier::new(&tree, Tree::ROOT);
        Box::new(Self {
            tree,
            history,
            frontier,
            baseline,
            prizes: Finds::default(),
            steps: Finds::default(),
            rooms: Vec::new(),
        })
    }

    /// `None` if nothing is found.
    pub async fn advise(&mut self) -> Option<Advice> {
        let mut deadline = USUAL_BUDGET;
        loop {
            let is_exhausted = self.seek(deadline).await;
            if let Some(safe) = self.vet_prizes().await {
                return Some(safe);
            }
            if is_exhausted || self.tree.spent() >= deadline {
                let is_last_round = is_exhausted || deadline == WHOLE_BUDGET;
                let lesser = self.settle_for_less(is_last_round).await;
                if lesser.is_some() || is_last_round {
                    return lesser;
                }
                deadline *= 2;
            }
        }
    }

    /// Searches until there is a prize to vet. True if there is nothing left to search.
    async fn seek(&mut self, mut deadline: Effort) -> bool {
        let has_answer = self.prizes.vetted.iter().any(|advice| advice.prospect.verdict < Verdict::Fatal);
        while self.tree.spent() < deadline {
            if self.tree.is_nearly_full() || (has_answer && self.frontier.is_spent()) {
                return true;
            }
            let Some(children) = self.frontier.grow(&mut self.tree).await else { return true };
            children.into_iter().for_each(|id| self.consider(id));
            if !self.prizes.waiting.is_empty() {
                deadline = deadline.min(self.tree.spent() + RIVALRY);
            }
        }
        false
    }

    /// The search ends at a prize, and goes on past a step.
    fn consider(&mut self, end: NodeId) {
        let tree = &self.tree;
        let node = &tree[end];
        if self.frontier.barred.get(node.room()) {
            return;
        }
        let room = Gain::Room(node.room());
        let is_elsewhere =
            room.is_at(node) && self.baseline.is_playing(node) && node.room() != tree[Tree::ROOT].room();
        if is_elsewhere && self.rooms.iter().all(|&(_, known)| known != room) {
            self.baseline.can_leave = true;
            self.rooms.push((end, room));
        }
        if let Some(gain) = self.history.prize_at(tree, end) {
            if self.is_new_way(end, gain) {
                self.prizes.waiting.push((end, gain));
            }
            return;
        }
        if let Some(gain) = self.history.step_at(tree, end)
            && self.baseline.is_playing(node)
            && self.steps.all().all(|((_, known), _)| known != gain)
        {
            self.steps.waiting.push((end, gain));
        }
        self.frontier.offer(tree, end);
    }

    /// Another way to a prize is worth having only if the earlier ones led nowhere.
    fn is_new_way(&self, end: NodeId, gain: Gain) -> bool {
        let node = &self.tree[end];
        let comes_anyway = |other: NodeId| {
            let other = &self.tree[other];
            let is_wait = matches!(other.last_move.deed, Deed::Wait { .. });
            is_wait && other.parent == node.parent && other.profit == node.profit
        };
        let mut earlier =
            self.prizes.all().filter(|&((other, known), _)| known == gain || comes_anyway(other));
        let lead_nowhere = earlier
            .by_ref()
            .take(MOST_WAYS_TO_A_PRIZE - 1)
            .all(|(_, verdict)| matches!(verdict, Some(Verdict::Fatal | Verdict::DeadEnd)));
        lead_nowhere && earlier.next().is_none()
    }

    async fn examine(&mut self, (end, gain): Find) -> Advice {
        let is_rival = |&((_, other), verdict): &(Find, Option<Verdict>)| {
            other != gain && verdict < Some(Verdict::Fatal)
        };
        let mut rivals: Vec<_> = self.prizes.all().filter(is_rival).map(|(find, _)| find).collect();
        if self.baseline.walks() {
            rivals.extend(self.rooms.iter().rev().take(ROOMS_TO_REVISIT));
        }
        let end = trim(&mut self.tree, end, gain).await;
        let prospect = vet(&mut self.tree, self.baseline, (end, gain), rivals).await;
        Advice { end, gain, prospect }
    }

    /// The first of the new prizes that is safe.
    async fn vet_prizes(&mut self) -> Option<Advice> {
        while !self.prizes.waiting.is_empty() {
            let find = self.prizes.waiting.remove(0);
            let advice = self.examine(find).await;
            self.prizes.vetted.push(advice);
            match advice.prospect.verdict {
                Verdict::Safe => return Some(advice),
                Verdict::Risky | Verdict::DeadEnd if advice.prospect.threshold.is_some() => {
                    self.bar(advice.prospect.rooms)
                }
                Verdict::Repeatable => {
                    self.tree.write_off(advice.end);
                    self.consider(advice.end);
                }
                Verdict::Risky | Verdict::Ending | Verdict::DeadEnd | Verdict::Fatal => {}
            }
        }
        None
    }

    /// Rooms beyond a point of no return need no more searching, once a prize is known to lie there.
    fn bar(&mut self, rooms: Bits<32>) {
        rooms.numbers().for_each(|room| self.frontier.barred.set(room));
        for finds in [&mut self.prizes, &mut self.steps] {
            finds.waiting.retain(|&(end, _)| !rooms.get(self.tree[end].room()));
        }
    }

    /// With no safe prize: a safe change that may be needed later, a prize with its risk, or any step on.
    async fn settle_for_less(&mut self, is_last_round: bool) -> Option<Advice> {
        let has_seen_all = is_last_round || self.frontier.is_spent();
        let risky: Vec<_> =
            self.prizes.with(Verdict::Risky).chain(self.prizes.with(Verdict::DeadEnd)).collect();
        let ending = self.prizes.best_with(Verdict::Ending);
        if !risky.is_empty() || ending.is_some() {
            let tree = &self.tree;
            // The search has been in the unseen rooms already, unless it has had no time to go past them.
            let may_lead_on = |gain| matches!(gain, Gain::Change(_)) || !self.frontier.is_stale();
            let is_free = |&(end, gain): &Find| may_lead_on(gain) && !tree.has_lost_item(end);
            self.steps.waiting.retain(is_free);
        }
        few::sort_by_key(&mut self.steps.waiting, |&(end, _)| -self.frontier.merit(&self.tree, end));
        for _ in 0..self.steps.waiting.len().min(MOST_STEPS_VETTED) {
            let find = self.steps.waiting.remove(0);
            let advice = self.examine(find).await;
            if advice.prospect.verdict == Verdict::Safe {
                return Some(advice);
            }
            self.steps.vetted.push(advice);
        }
        if !risky.is_empty() {
            let chosen = self.least_risky(risky).await?;
            // What lies beyond may need something that has not been found yet.
            let has_looked_round =
                has_seen_all || self.frontier.is_stale() || self.tree.spent() >= WHOLE_BUDGET / 2;
            let is_due = match chosen.prospect.verdict {
                Verdict::DeadEnd => has_seen_all,
                _ => has_looked_round || chosen.prospect.can_return || !self.baseline.walks(),
            };
            return Some(chosen).filter(|_| is_due);
        }
        let step = self.steps.best_with(Verdict::Risky).or(self.steps.best_with(Verdict::DeadEnd));
        ending.or(step).filter(|_| has_seen_all)
    }

    /// The one after which the most points are seen.
    async fn least_risky(&mut self, mut risky: Vec<Advice>) -> Option<Advice> {
        let is_thrifty = |advice: &Advice| advice.prospect.can_return && !advice.prospect.seems_costly;
        if risky.iter().any(is_thrifty) {
            // Whatever lies beyond a point of no return seems to shut off something.
            risky.retain(|advice| is_thrifty(advice) || !advice.prospect.can_return);
        }
        risky.truncate(MOST_FORECASTS);
        if risky.len() > 1 {
            for Advice { end, prospect, .. } in &mut risky {
                prospect.best = prospect.best.max(forecast(&mut self.tree, self.baseline, *end).await);
            }
        }
        let chosen = risky.into_iter().rev().max_by_key(|advice| advice.prospect.best)?;
        // What lies beyond a point of no return is better judged from there.
        let up_to = |end| Advice { end, gain: Gain::Room(self.tree[end].room()), ..chosen };
        Some(chosen.prospect.threshold.map_or(chosen, up_to))
    }
}
