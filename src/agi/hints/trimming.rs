//! Leaving out of a route whatever it does not need, by playing it again without.

use super::effort::{Effort, MILLISECOND};
use super::gain::Gain;
use super::play::moves::{Deed, Move};
use super::search::{NodeId, Tree};

const BUDGET: Effort = 250 * MILLISECOND;

struct Trimmer<'a, 'b> {
    tree: &'a mut Tree<'b>,
    gain: Gain,
    route: Vec<NodeId>,
    profit: i32,
}

/// Where a route ends that has the same gain, and perhaps fewer moves.
pub async fn trim(tree: &mut Tree<'_>, end: NodeId, gain: Gain) -> NodeId {
    let deadline = tree.spent() + BUDGET;
    let mut trimmer = Trimmer { gain, route: tree.route(end), profit: tree[end].profit, tree };
    // The moves after this many have been found to be needed.
    let mut doubtful = trimmer.route.len();
    while doubtful > 0 && trimmer.tree.spent() < deadline {
        doubtful = trimmer.simplify(doubtful - 1).await;
    }
    trimmer.route.last().copied().unwrap_or(end)
}

impl Trimmer<'_, '_> {
    /// Tries to do without a move, and gives the number of those before it that are left.
    async fn simplify(&mut self, place: usize) -> usize {
        let tree = &*self.tree;
        let original = self.route[place];
        let start_of = |place: usize| tree[self.route[place]].parent.unwrap_or(Tree::ROOT);
        let from = start_of(place);
        // Where a loop begins that ends with the move. The longest and the shortest are tried.
        let mut loops = (0..=place).filter(|&first| tree[start_of(first)].room() == tree[original].room());
        let loops =
            [loops.next(), loops.next_back()].map(|first| first.map(|first| (first, start_of(first))));
        let is_last = place + 1 == self.route.len();
        for (first, start) in loops.into_iter().flatten().filter(|_| !is_last) {
            if self.goes_on_from(start, place + 1).await {
                return first;
            }
        }
        // A command may have served only to let a cycle pass.
        let chosen = &self.tree[original].last_move;
        if matches!(chosen.deed, Deed::Say(_) | Deed::Key(_) | Deed::Menu(_)) {
            let pause = Move { deed: Deed::Wait { frames: 1 }, opens: None, ..chosen.clone() };
            if let Some(paused) = self.tree.redo(from, pause, original).await {
                self.goes_on_from(paused, place + 1).await;
            }
        }
        place
    }

    /// Takes the rest of the route from another moment, if it comes to the same.
    async fn goes_on_from(&mut self, from: NodeId, rest: usize) -> bool {
        let reached = self.tree.replay(from, &self.route[rest..]).await;
        let serves = |&end: &NodeId| self.gain.is_at(&self.tree[end]) && self.tree[end].profit >= self.profit;
        let Some(end) = reached.filter(serves) else { return false };
        self.route = self.tree.route(end);
        true
    }
}
