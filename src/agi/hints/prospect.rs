//! What a gain leaves ahead of the player, and what counts as play going on.

use super::gain::Gain;
use super::play::Stance;
use super::search::{Node, NodeId};
use crate::agi::state::var;
use crate::flat::Bits;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The player can come back, and nothing is seen to be lost.
    Safe,
    /// Play goes on, but something may be shut off.
    Risky,
    /// Play ends, with most of the points.
    Ending,
    /// There is no way back, and the search has come to the end of what lies ahead.
    DeadEnd,
    Fatal,
    Repeatable,
}

#[derive(Clone, Copy)]
pub struct Prospect {
    pub verdict: Verdict,
    /// The most points since the root that were seen after it.
    pub best: i32,
    pub can_return: bool,
    /// The logic seems to shut off a prize for it.
    pub seems_costly: bool,
    /// An earlier moment of the route from which there is already no way back.
    pub threshold: Option<NodeId>,
    /// The rooms in which play was seen to go on.
    pub rooms: Bits<32>,
}

/// A gain, and the node at which it is had.
pub type Find = (NodeId, Gain);

/// How play stands at the root, for later moments to be held against.
#[derive(Clone, Copy)]
pub struct Baseline {
    /// Another room has been reached from it.
    pub can_leave: bool,
    stance: Stance,
    can_save: bool,
}

impl Baseline {
    pub fn of(root: &Node) -> Self {
        Self { can_leave: false, stance: root.stance, can_save: root.can_save }
    }

    /// Whether a moment is play as the root is, and no death.
    pub fn allows(self, stance: Stance, can_save: bool) -> bool {
        let has_say = stance == Stance::Walks || (stance == self.stance && stance != Stance::Over);
        has_say && (can_save || !self.can_save)
    }

    pub fn walks(self) -> bool {
        self.stance == Stance::Walks
    }

    pub fn is_playing(self, node: &Node) -> bool {
        self.allows(node.stance, node.can_save)
    }

    /// Whether the points of a moment are worth having.
    pub fn counts(self, node: &Node) -> bool {
        self.is_playing(node) || has_most_points(node)
    }
}

/// It is all that tells an ending from a death.
pub fn has_most_points(node: &Node) -> bool {
    let score = u32::from(node.memory[var::SCORE]);
    let most = u32::from(node.memory[var::MAX_SCORE]);
    most > 0 && 4 * score >= 3 * most
}
