//! Choosing the moment to go on from.
//!
//! A moment is *novel* if some fact is true in it that has never been true in its place. Those are explored
//! first, by turns the richest and the nearest. The others wait in queues that get less of the effort.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::exploring::Explorer;
use super::node::NodeId;
use super::novelty::{Freshness, Novelty};
use super::tree::Tree;
use crate::agi::hints::digest::{Digest, Table, digest};
use crate::agi::hints::effort::Effort;
use crate::agi::hints::play::{Diligence, Situation, Stance};
use crate::agi::hints::study::mask::{FLAG_BYTES, VAR_BYTES};
use crate::flat::Bits;

/// What a point and a unit of lure are worth, where a flag or an item is worth 1.
const MERIT_OF_POINTS: i32 = 4;
const MERIT_OF_LURES: i32 = 32;
/// So that one room with many knobs does not take all of the search.
const VISITS_FOR_A_DEMERIT: u32 = 12;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Queue {
    Richest,
    Nearest,
    /// The room's logic sees a mixture of facts that is new to it.
    Mixed,
    /// Explored once, and due for more diligence.
    Again,
    /// Only other rooms can tell it from an earlier one.
    Last,
}

/// Each with its share of the effort. The last has none while any other holds something.
const QUEUES: [(Queue, Effort); 5] =
    [(Queue::Richest, 4), (Queue::Nearest, 3), (Queue::Mixed, 1), (Queue::Again, 2), (Queue::Last, 0)];

#[derive(Default)]
struct Waiting {
    /// By demerit, and then by depth.
    nodes: BinaryHeap<Reverse<(i32, u32, NodeId)>>,
    spent: Effort,
}

pub struct Frontier {
    origin: NodeId,
    queues: [Waiting; QUEUES.len()],
    /// The nodes that have left one of the first two queues, which hold the same, and the places and
    /// facts that have been put into [`Queue::Again`].
    taken: Table,
    /// By room, how much the search is drawn there.
    pub lures: [u8; 256],
    /// The rooms that are not to be explored.
    pub barred: Bits<32>,
    /// By room, how many moments in it have been explored.
    visits: [u32; 256],
    /// The place that some whereabouts have turned out to be in, by its number among `places`.
    placings: Table,
    places: Vec<Digest>,
    novelty: Novelty,
    explorer: Explorer,
}

impl Frontier {
    pub fn new(tree: &Tree, origin: NodeId) -> Box<Self> {
        let mut frontier = Box::new(Self {
            origin,
            queues: Default::default(),
            taken: Table::default(),
            lures: [0; 256],
            barred: Bits::default(),
            visits: [0; 256],
            placings: Table::default(),
            places: Vec::new(),
            novelty: Novelty::default(),
            explorer: Explorer::new(),
        });
        frontier.offer(tree, origin);
        frontier
    }

    /// How much has been done since the origin.
    pub fn merit(&self, tree: &Tree, id: NodeId) -> i32 {
        let node = &tree[id];
        let origin = &tree[self.origin];
        let now = tree.sandbox.study.lasting.of(&node.memory);
        let then = tree.sandbox.study.lasting.of(&origin.memory);
        let flags: u32 = FLAG_BYTES.map(|at| (now[at] ^ then[at]).count_ones()).sum();
        let vars = VAR_BYTES.filter(|&at| now[at] != then[at] && !tree.sandbox.restless.get(at)).count();
        let items = node.items_since(origin).count();
        let points = node.profit - origin.profit - node.repeats;
        (flags as usize + vars + items) as i32 + MERIT_OF_POINTS * points
    }

    fn push(&mut self, tree: &Tree, id: NodeId, queue: Queue) {
        let room = usize::from(tree[id].room());
        let depth = tree[id].depth;
        let staleness = (self.visits[room] / VISITS_FOR_A_DEMERIT) as i32;
        let worth = match queue {
            Queue::Nearest => -(depth as i32),
            _ => self.merit(tree, id) + MERIT_OF_LURES * i32::from(self.lures[room]),
        };
        self.queues[queue as usize].nodes.push(Reverse((staleness - worth, depth, id)));
    }

    /// Lets the search go on from a node.
    pub fn offer(&mut self, tree: &Tree, id: NodeId) {
        if tree[id].stance != Stance::Over {
            self.push(tree, id, Queue::Richest);
            self.push(tree, id, Queue::Nearest);
        }
    }

    fn is_empty(&self, queue: Queue) -> bool {
        self.queues[queue as usize].nodes.is_empty()
    }

    /// Nothing novel is waiting.
    pub fn is_stale(&self) -> bool {
        self.is_empty(Queue::Richest) || self.is_empty(Queue::Nearest)
    }

    /// Nor is anything else that a room could tell from what has been explored.
    pub fn is_spent(&self) -> bool {
        self.is_stale() && self.is_empty(Queue::Mixed) && self.is_empty(Queue::Again)
    }

    fn next_queue(&self) -> Option<Queue> {
        let waiting = QUEUES.into_iter().filter(|&(queue, _)| !self.is_empty(queue));
        let use_of_share = |&(queue, share): &(Queue, Effort)| {
            self.queues[queue as usize].spent.checked_div(share).unwrap_or(Effort::MAX)
        };
        waiting.min_by_key(use_of_share).map(|(queue, _)| queue)
    }

    /// Explores one moment, and gives the new ones that come of it. `None` when there is none left.
    pub async fn grow(&mut self, tree: &mut Tree<'_>) -> Option<Vec<NodeId>> {
        let queue = self.next_queue().filter(|_| !tree.is_full())?;
        let Reverse((_, _, id)) = self.queues[queue as usize].nodes.pop()?;
        let began = tree.spent();
        let mut children = Vec::new();
        if let Some(situation) = self.admit(tree, id, queue).await {
            self.visits[usize::from(tree[id].room())] += 1;
            let diligence = if queue == Queue::Again { Diligence::Thorough } else { Diligence::Usual };
            children = self.explorer.explore(tree, id, &situation, diligence).await;
        }
        self.queues[queue as usize].spent += tree.spent() - began;
        tree.sandbox.meter.pace().await;
        Some(children)
    }

    /// Surveys a node if it belongs in the queue that it comes from, and else moves it to a later one.
    async fn admit(&mut self, tree: &mut Tree<'_>, id: NodeId, queue: Queue) -> Option<Situation> {
        let is_taken = queue <= Queue::Nearest && !self.taken.add(id as Digest);
        if is_taken || self.barred.get(tree[id].room()) {
            return None;
        }
        if queue == Queue::Again {
            return Some(tree.survey(id).await);
        }
        tree.visit(id);
        let facts = tree.sandbox.facts();
        let near_facts = facts.digest_of(&tree.sandbox.lens.near);
        let seen_here = digest((near_facts, tree.sandbox.timers()));
        let placing = digest((tree[id].whereabouts, near_facts));
        let mut situation = None;
        if !self.placings.has(placing) {
            self.placings.set(placing, self.places.len() as u32);
            self.places.push(situation.insert(tree.survey(id).await).place);
        }
        let place = self.places[self.placings.get(placing)? as usize];
        let due = match self.novelty.freshness(place, &facts, seen_here) {
            Freshness::Novel => queue,
            Freshness::NewMixture => Queue::Mixed,
            Freshness::NewElsewhere => Queue::Last,
            Freshness::Known => return None,
        };
        if due > queue {
            self.push(tree, id, due);
            return None;
        }
        self.novelty.note(place, &facts, seen_here);
        if self.taken.add(digest((place, near_facts))) {
            self.push(tree, id, Queue::Again);
        }
        match situation {
            None => Some(tree.survey(id).await),
            surveyed => surveyed,
        }
    }
}
