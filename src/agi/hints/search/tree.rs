//! All the moments that one question has led to, and moving among them.

use std::ops::Index;

use super::archive::Archive;
use super::node::{Award, Node, NodeId};
use crate::agi::hints::digest::Table;
use crate::agi::hints::effort::{self, Effort};
use crate::agi::hints::play::moves::{Deed, Move};
use crate::agi::hints::play::{Sandbox, Situation, Stance, can_save};
use crate::agi::state::{State, var};

/// A search ends when it holds this much.
const MOST_BYTES: usize = 40 << 20;
/// Of those, what is left for looking ahead from what has been found.
const BYTES_FOR_VETTING: usize = MOST_BYTES / 5;
/// A larger rise is a penalty that has wrapped round.
const LARGEST_AWARD: u8 = 127;

pub struct Tree<'a> {
    pub sandbox: Sandbox<'a>,
    /// The awards that no longer count.
    pub spent_awards: Table,
    nodes: Vec<Node>,
    archive: Archive,
}

impl Index<NodeId> for Tree<'_> {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

impl<'a> Tree<'a> {
    pub const ROOT: NodeId = 0;

    pub fn new(mut sandbox: Sandbox<'a>, root: &State, spent_awards: Table) -> Self {
        sandbox.load(root);
        let mut tree = Self { sandbox, spent_awards, nodes: Vec::new(), archive: Archive::new(root) };
        tree.add(None, Move::of(Deed::Nothing));
        tree
    }

    pub fn spent(&self) -> Effort {
        self.sandbox.meter.spent
    }

    fn size(&self) -> usize {
        self.archive.size() + self.nodes.len() * size_of::<Node>()
    }

    pub fn is_full(&self) -> bool {
        self.size() > MOST_BYTES
    }

    pub fn is_nearly_full(&self) -> bool {
        self.size() > MOST_BYTES - BYTES_FOR_VETTING
    }

    /// Puts a moment into the sandbox.
    pub fn visit(&mut self, id: NodeId) {
        if let Some(state) = self.archive.fetch(&self.nodes[id].state) {
            self.sandbox.load(state);
        }
    }

    pub async fn survey(&mut self, id: NodeId) -> Situation {
        self.visit(id);
        Situation::survey(&mut self.sandbox).await
    }

    /// In no moment so far has there been a point, or anything to do but watch.
    pub fn is_before_play(&self) -> bool {
        self.nodes
            .iter()
            .all(|node| node.memory[var::SCORE] == 0 && !matches!(node.stance, Stance::Walks | Stance::Types))
    }

    /// The last moment on the way to a node that would have come with no move but waiting.
    pub fn first_choice(&self, id: NodeId) -> NodeId {
        let waits = self.route(id).into_iter().take_while(|&id| self[id].last_move.is_pause());
        waits.last().unwrap_or(Self::ROOT)
    }

    pub fn has_lost_item(&self, id: NodeId) -> bool {
        self[self.first_choice(id)].items_since(&self[id]).next().is_some()
    }

    /// From a node back to the root.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// The nodes after the root, up to one.
    pub fn route(&self, id: NodeId) -> Vec<NodeId> {
        let mut route: Vec<_> = self.lineage(id).filter(|&id| id != Self::ROOT).collect();
        route.reverse();
        route
    }

    /// Makes a move from a node, in place of the one that led to `original`. `None` if it leads elsewhere.
    pub async fn redo(&mut self, from: NodeId, chosen: Move, original: NodeId) -> Option<NodeId> {
        let situation = self.survey(from).await;
        self.visit(from);
        self.sandbox.perform(&situation, &chosen).await;
        let is_alike =
            self.sandbox.room() == self[original].room() && self.sandbox.stance() == self[original].stance;
        is_alike.then(|| self.add(Some(from), chosen))
    }

    /// Makes the moves of some nodes again, from another.
    pub async fn replay(&mut self, mut reached: NodeId, originals: &[NodeId]) -> Option<NodeId> {
        for &original in originals {
            let is_asked = |id: NodeId| self[id].stance == Stance::Asked;
            if is_asked(reached) != is_asked(self[original].parent?) {
                return None;
            }
            reached = self.redo(reached, self[original].last_move.clone(), original).await?;
        }
        Some(reached)
    }

    /// Keeps the sandbox's present moment.
    pub fn add(&mut self, parent: Option<NodeId>, last_move: Move) -> NodeId {
        let sandbox = &mut self.sandbox;
        sandbox.meter.spent += effort::COPY;
        let state = &*sandbox.state;
        let mut node = Node {
            parent,
            last_move,
            tape: sandbox.tape.clone(),
            depth: 0,
            frame: sandbox.now(),
            memory: state.memory,
            stance: sandbox.stance(),
            position: sandbox.position(),
            ego_width: sandbox.ego().width.into(),
            can_save: can_save(sandbox.game, state),
            whereabouts: sandbox.whereabouts(),
            award: None,
            profit: 0,
            repeats: 0,
            state: self.archive.keep(state),
        };
        if let Some(parent) = parent {
            self.reckon(parent, &mut node);
        }
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Points that can be earned again are none.
    pub fn write_off(&mut self, id: NodeId) {
        self.nodes[id].profit = self[id].parent.map_or(0, |parent| self[parent].profit);
        if let Some(award) = self[id].award {
            self.spent_awards.add(award.name);
        }
    }

    fn reckon(&self, parent: NodeId, node: &mut Node) {
        let before = &self[parent];
        let points = node.memory[var::SCORE].wrapping_sub(before.memory[var::SCORE]);
        node.depth = before.depth + 1;
        node.profit = before.profit;
        node.repeats = before.repeats;
        if points > LARGEST_AWARD {
            node.profit -= i32::from(points.wrapping_neg());
        } else if points > 0 {
            let new_flag = node.permanent_flag_since(before, self.sandbox.study);
            let award = Award::new(points, new_flag, node, before);
            let is_same = |id: NodeId| self[id].award.is_some_and(|earlier| earlier.name == award.name);
            let is_repeat = self.lineage(parent).any(is_same);
            let is_known = is_repeat || self.spent_awards.has(award.name);
            node.award = Some(award);
            if is_known && new_flag.is_none() {
                node.repeats += i32::from(is_repeat);
            } else {
                node.profit += i32::from(points);
            }
        }
    }
}
