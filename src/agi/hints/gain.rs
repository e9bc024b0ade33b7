//! The kinds of progress, and what the player has already had of each.

use super::digest::Table;
use super::play::Stance;
use super::search::{Award, Node, NodeId, Tree};
use crate::flat::Bits;

#[derive(Clone, Copy, PartialEq)]
pub enum Gain {
    Points(Award),
    Item(u8),
    /// A flag that counts, and that nothing resets, has been set.
    Change(u8),
    Room(u8),
}

/// What is no progress, because it has been had before. The core's menu knows only the rooms.
#[derive(Default)]
pub struct History {
    rooms: Bits<32>,
    items: Bits<32>,
    /// The awards that have been earned, and those with any that are known to be repeatable.
    earned_awards: Table,
    pub spent_awards: Table,
    /// The variables that have been seen to run on by themselves.
    pub restless: Bits<32>,
}

impl Gain {
    /// Whether it has been had at a node.
    pub fn is_at(self, node: &Node) -> bool {
        match self {
            Self::Points(award) => node.award == Some(award) && node.profit > 0,
            Self::Item(item) => node.has(item),
            Self::Change(flag) => node.memory.flags.get(flag),
            Self::Room(room) => node.room() == room && node.stance == Stance::Walks,
        }
    }
}

impl History {
    pub fn of_rooms(rooms: Bits<32>) -> Self {
        Self { rooms, ..Self::default() }
    }

    fn new_item(&self, node: &Node, before: &Node) -> Option<Gain> {
        node.items_since(before).find(|&item| !self.items.get(item)).map(Gain::Item)
    }

    /// The points or the item that a node's own move has brought. An item that was had for another is no
    /// prize, since the exchange may go both ways.
    pub fn prize_at(&self, tree: &Tree, id: NodeId) -> Option<Gain> {
        let node = &tree[id];
        let before = &tree[node.parent?];
        let points = node.award.filter(|_| node.profit > before.profit.max(0));
        points.map(Gain::Points).or(self.new_item(node, before).filter(|_| !tree.has_lost_item(id)))
    }

    /// Likewise such an item, a lasting change, or a room that has not been seen.
    pub fn step_at(&self, tree: &Tree, id: NodeId) -> Option<Gain> {
        let node = &tree[id];
        let before = &tree[node.parent?];
        let change = node.permanent_flag_since(before, tree.sandbox.study);
        let is_unseen = node.stance == Stance::Walks && !self.rooms.get(node.room());
        self.new_item(node, before)
            .or(change.map(Gain::Change))
            .or(is_unseen.then_some(Gain::Room(node.room())))
    }

    pub fn note(&mut self, node: &Node) {
        self.rooms.set(node.room());
        (0..=u8::MAX).filter(|&item| node.has(item)).for_each(|item| self.items.set(item));
    }

    /// Notes a route that is followed, and gives what it adds to the score, with each award counted once.
    pub fn follow(&mut self, tree: &Tree, end: NodeId) -> i32 {
        self.restless = tree.sandbox.restless;
        self.spent_awards = tree.spent_awards.clone();
        let mut points = 0;
        let mut profit = 0;
        for id in tree.route(end) {
            let node = &tree[id];
            self.note(node);
            let mut earned = node.profit - std::mem::replace(&mut profit, node.profit);
            if let Some(award) = node.award {
                self.spent_awards.add(award.name);
                if self.earned_awards.add(award.name) {
                    earned = award.points.into();
                }
            }
            points += earned;
        }
        points
    }
}
