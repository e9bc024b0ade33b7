//! Looking ahead from a gain, to see what it would cost.

use super::effort::{Effort, MILLISECOND};
use super::gain::Gain;
use super::play::{Patience, SECOND, Stance, Vigil, can_save};
use super::prospect::{Baseline, Find, Prospect, Verdict, has_most_points};
use super::search::{Frontier, NodeId, Tree};
use crate::agi::state::var;
use crate::flat::Bits;

const BUDGET: Effort = 250 * MILLISECOND;
/// Once play is seen to go on as before: for finding the rivals again, or the same points twice.
const BUDGET_FOR_DOUBTS: Effort = BUDGET / 4;
/// With no new room for this long, ego is taken to be shut in.
const STAGNATION: Effort = 3 * BUDGET / 4;
/// For ego to have survived.
const SUSPENSE: Patience = Patience { calm: 20 * SECOND, longest: 180 * SECOND };
const MOST_SURVIVAL_TESTS: u32 = 4;
/// Of a room on the way to a rival. Those on the way back have more, the further back they are.
const LURE: u8 = 8;

struct Lookahead<'a, 'b> {
    tree: &'a mut Tree<'b>,
    baseline: Baseline,
    start: NodeId,
    /// The first moment of the route at which ego could walk.
    home: NodeId,
    gain: Gain,
    /// The other gains that were within reach, and have not been seen again.
    rivals: Vec<Find>,
    first_in_play: Option<NodeId>,
    rooms: Bits<32>,
    /// What had been spent when the last of those was found.
    last_discovery: Effort,
    best: i32,
    survival_tests: u32,
    has_survived: bool,
    has_returned: bool,
    has_left: bool,
    has_repeated: bool,
    has_scored_on: bool,
    /// Nothing novel was left to explore, or no way to a further room.
    has_seen_all: bool,
}

fn home_of(tree: &Tree, end: NodeId) -> NodeId {
    tree.lineage(end).filter(|&id| tree[id].stance == Stance::Walks).last().unwrap_or(Tree::ROOT)
}

impl<'a, 'b> Lookahead<'a, 'b> {
    fn new(tree: &'a mut Tree<'b>, baseline: Baseline, (start, gain): Find, rivals: Vec<Find>) -> Self {
        Self {
            baseline,
            start,
            home: home_of(tree, start),
            gain,
            rivals,
            rooms: Bits::default(),
            first_in_play: None,
            last_discovery: tree.spent(),
            best: tree[start].profit,
            survival_tests: 0,
            has_survived: false,
            has_returned: false,
            has_left: false,
            has_repeated: false,
            has_scored_on: false,
            has_seen_all: false,
            tree,
        }
    }

    fn frontier(&self) -> Box<Frontier> {
        let tree = &*self.tree;
        let mut frontier = Frontier::new(tree, self.start);
        let to_rivals = self.rivals.iter().flat_map(|&(end, _)| tree.lineage(end)).map(|id| (LURE, id));
        for (lure, id) in to_rivals.chain((LURE..=u8::MAX).zip(tree.lineage(self.start))) {
            frontier.lures[usize::from(tree[id].room())] = lure;
        }
        frontier
    }

    async fn search(&mut self) {
        let began = self.tree.spent();
        let may_repeat = matches!(self.gain, Gain::Points(award) if !award.leaves_trace);
        let mut frontier = self.frontier();
        self.note(self.start).await;
        while !frontier.is_spent()
            && let Some(children) = frontier.grow(self.tree).await
        {
            for id in children {
                self.has_repeated |= self.is_repeated_at(id);
                self.note(id).await;
                if self.has_returned && self.rivals.is_empty() {
                    frontier.lures.fill(0);
                }
                frontier.offer(self.tree, id);
            }
            let has_doubts = !self.rivals.is_empty() || (may_repeat && !frontier.is_stale());
            let budget = match (self.goes_on_as_before(), has_doubts) {
                (true, false) => 0,
                (true, true) => BUDGET_FOR_DOUBTS,
                (false, _) => BUDGET,
            };
            if self.has_repeated || self.tree.spent() - began >= budget {
                break;
            }
        }
        let has_stagnated = !self.has_returned
            && !self.rooms.is_empty()
            && self.tree.spent() - self.last_discovery > STAGNATION;
        self.has_seen_all = frontier.is_stale() || has_stagnated;
    }

    async fn note(&mut self, id: NodeId) {
        let node = &self.tree[id];
        let room = node.room();
        self.has_scored_on |= node.profit > self.tree[self.start].profit;
        if self.baseline.counts(node) {
            self.best = self.best.max(node.profit);
            self.rivals.retain(|(_, rival)| !rival.is_at(node));
        }
        if !self.baseline.is_playing(node) {
            return;
        }
        self.first_in_play.get_or_insert(id);
        if !self.rooms.get(room) {
            self.rooms.set(room);
            self.last_discovery = self.tree.spent();
        }
        let is_first_out = !self.has_left && room != self.tree[self.start].room();
        self.has_left |= is_first_out;
        if !self.has_returned && self.is_home(id).await {
            self.has_returned = true;
            self.try_rivals(id).await;
        }
        if !self.has_survived && (is_first_out || self.survival_tests < MOST_SURVIVAL_TESTS) {
            self.has_survived = self.survives(id).await;
        }
    }

    async fn is_home(&mut self, id: NodeId) -> bool {
        let node = &self.tree[id];
        let home = &self.tree[self.home];
        let place = home.position;
        let both_walk = node.stance == Stance::Walks && home.stance == Stance::Walks;
        node.room() == home.room()
            && (!both_walk || node.position == place || self.tree.survey(id).await.reaches_near(place))
    }

    /// Stands still for as long as anything happens.
    async fn survives(&mut self, id: NodeId) -> bool {
        self.survival_tests += 1;
        self.tree.visit(id);
        let sandbox = &mut self.tree.sandbox;
        let mut vigil = Vigil::new(sandbox);
        while vigil.goes_on(sandbox, SUSPENSE) {
            vigil.watch(sandbox).await;
        }
        vigil.settle(sandbox, false).await;
        let is_playing = self.baseline.allows(sandbox.stance(), can_save(sandbox.game, &sandbox.state));
        !sandbox.has_restarted && (is_playing || sandbox.stance() == Stance::Asked)
    }

    /// The way that led to each before mostly does again.
    async fn try_rivals(&mut self, from: NodeId) {
        let tree = &mut *self.tree;
        // A visit from which the player comes back with all things has shut nothing off.
        if matches!(self.gain, Gain::Room(_)) && !tree.has_lost_item(from) {
            self.rivals.clear();
        }
        for (end, rival) in std::mem::take(&mut self.rivals) {
            let home = home_of(tree, end);
            let mut route = tree.route(end);
            route.retain(|&id| id > home);
            let reached = tree.replay(from, &route).await;
            match reached.filter(|&id| tree.lineage(id).any(|id| rival.is_at(&tree[id]))) {
                Some(reached) => self.best = self.best.max(tree[reached].profit),
                None => self.rivals.push((end, rival)),
            }
        }
    }

    /// Points that only make good a penalty are not earned again, nor those of a command given twice in one scene.
    fn is_repeated_at(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        let (Gain::Points(award), Some(parent)) = (self.gain, node.parent) else { return false };
        let is_same =
            node.award.is_some_and(|it| it.name == award.name) && node.profit <= self.tree[parent].profit;
        let rise = node.memory[var::SCORE].wrapping_sub(self.tree[self.start].memory[var::SCORE]) as i8;
        is_same && rise > 0 && self.baseline.is_playing(&self.tree[parent])
    }

    fn goes_on_as_before(&self) -> bool {
        let misses_room = self.rivals.iter().any(|(_, rival)| matches!(rival, Gain::Room(_)));
        let can_roam = !misses_room && (self.has_left || !self.baseline.can_leave);
        self.has_returned && can_roam && self.has_survived
    }

    /// The first moment of the route that lies among the rooms which the gain leaves ego in, unless that is
    /// its last or the player can come back.
    fn entry(&self) -> Option<NodeId> {
        let tree = &*self.tree;
        let is_among_them =
            |&id: &NodeId| self.rooms.get(tree[id].room()) && tree[id].stance == Stance::Walks;
        let first = tree.route(self.start).into_iter().find(is_among_them);
        first.filter(|&id| id != self.start && !self.rooms.get(tree[self.home].room()))
    }

    /// By what has changed from the player's first choice until play goes on.
    fn seems_costly(&self) -> bool {
        let before = &self.tree[self.tree.first_choice(self.start)];
        let after = &self.tree[self.first_in_play.unwrap_or(self.start)];
        self.tree.sandbox.study.prizes.are_lost(&before.memory, &after.memory)
    }

    async fn leads_home(&mut self, from: NodeId) -> bool {
        let gain = Gain::Room(self.tree[from].room());
        let mut from_there = Lookahead::new(self.tree, self.baseline, (from, gain), Vec::new());
        from_there.search().await;
        from_there.has_returned
    }

    /// `shuts_way` is whether the gain itself, and not the way to it, keeps the player from coming back.
    fn verdict(&self, seems_costly: bool, shuts_way: bool) -> Verdict {
        let start = &self.tree[self.start];
        let is_stuck = self.has_seen_all && !self.goes_on_as_before();
        let is_dead = self.rooms.is_empty() && !self.baseline.allows(Stance::Walks, start.can_save);
        let is_locked_in = !self.has_left && (shuts_way || self.has_returned);
        if self.has_repeated {
            Verdict::Repeatable
        } else if self.goes_on_as_before() && self.rivals.is_empty() && !seems_costly {
            Verdict::Safe
        } else if !is_stuck && !is_dead {
            Verdict::Risky
        } else if self.has_scored_on || (self.has_survived && !is_locked_in) {
            Verdict::DeadEnd
        } else if has_most_points(start) {
            Verdict::Ending
        } else {
            Verdict::Fatal
        }
    }
}

/// `rivals` are the other prizes that the root leads to, and some of the rooms.
pub async fn vet(tree: &mut Tree<'_>, baseline: Baseline, find: Find, rivals: Vec<Find>) -> Prospect {
    let mut ahead = Lookahead::new(tree, baseline, find, rivals);
    ahead.search().await;
    let seems_costly = ahead.seems_costly();
    let entry = ahead.entry();
    let shuts_way = match entry {
        Some(entry) => ahead.leads_home(entry).await,
        None => false,
    };
    let verdict = ahead.verdict(seems_costly, shuts_way);
    Prospect {
        verdict,
        best: ahead.best,
        can_return: ahead.has_returned,
        seems_costly,
        threshold: entry.filter(|_| !shuts_way),
        rooms: ahead.rooms,
    }
}

/// The most points since the root that a short search finds after a node.
pub async fn forecast(tree: &mut Tree<'_>, baseline: Baseline, start: NodeId) -> i32 {
    let deadline = tree.spent() + BUDGET;
    let mut frontier = Frontier::new(tree, start);
    let mut best = tree[start].profit;
    while tree.spent() < deadline
        && !frontier.is_spent()
        && let Some(children) = frontier.grow(tree).await
    {
        for id in children {
            if baseline.counts(&tree[id]) {
                best = best.max(tree[id].profit);
            }
            frontier.offer(tree, id);
        }
    }
    best
}
