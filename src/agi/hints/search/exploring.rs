//! Making the moves of one moment, and keeping those that lead to something new.

use super::node::{Node, NodeId};
use super::tree::Tree;
use crate::agi::hints::digest::{Table, digest};
use crate::agi::hints::play::moves::{Deed, Move};
use crate::agi::hints::play::{Diligence, Patience, SECOND, Sandbox, Situation, Stance, Vigil};
use crate::agi::hints::study::mask::VAR_BYTES;

const USUAL_WAIT: Patience = Patience { calm: 3 * SECOND, longest: 40 * SECOND };
const SCENE_WAIT: Patience = Patience { calm: 15 * SECOND, longest: 300 * SECOND };
const THOROUGH_WAIT: Patience = Patience { calm: 70 * SECOND, longest: 300 * SECOND };
const MOST_CHANGES_IN_A_WAIT: usize = 12;
/// A variable that has had more values counts something, and each value is no news.
const MOST_VALUES: u8 = 14;
const LEAST_OPENERS_OF_PAGE: u8 = 3;

pub struct Explorer {
    moments: Table,
    /// Each variable with each value that it has had, and by variable how many those are.
    values: Table,
    value_counts: [u8; VAR_BYTES.end],
    /// Each room that a deed has opened, with each room from which it has, and with each set of items.
    openings: Table,
    /// By room, from how many others a deed has opened it.
    openers: [u8; 256],
    children: Vec<NodeId>,
}

impl Explorer {
    pub fn new() -> Self {
        Self {
            moments: Table::default(),
            values: Table::default(),
            value_counts: [0; VAR_BYTES.end],
            openings: Table::default(),
            openers: [0; 256],
            children: Vec::new(),
        }
    }

    /// The sandbox must be as the survey of the node left it.
    pub async fn explore(
        &mut self,
        tree: &mut Tree<'_>,
        id: NodeId,
        situation: &Situation,
        diligence: Diligence,
    ) -> Vec<NodeId> {
        let may_restart = tree.is_before_play();
        let moves = situation.moves(&mut tree.sandbox, diligence, may_restart).await;
        // First, so that no move gets the credit for what would have happened anyway.
        self.wait(tree, id, diligence).await;
        for chosen in moves {
            if tree.is_full() || chosen.opens.is_some_and(|room| self.is_old_page(&tree[id], room)) {
                continue;
            }
            tree.visit(id);
            tree.sandbox.perform(situation, &chosen).await;
            if may_restart || !tree.sandbox.has_restarted {
                self.keep(tree, id, chosen);
            }
        }
        std::mem::take(&mut self.children)
    }

    /// A room that a command or a key opens from many others is a page, such as an inventory. It is
    /// looked at again only with other items.
    fn is_old_page(&mut self, from: &Node, page: u8) -> bool {
        if from.stance != Stance::Walks {
            return false;
        }
        let is_new_opener = self.openings.add(digest((page, from.room())));
        let has_other_items = self.openings.add(digest((page, from.memory.item_rooms)));
        let openers = &mut self.openers[usize::from(page)];
        *openers = openers.saturating_add(is_new_opener.into());
        *openers >= LEAST_OPENERS_OF_PAGE && !has_other_items
    }

    /// Stands still, and keeps each moment at which the facts are new.
    async fn wait(&mut self, tree: &mut Tree<'_>, id: NodeId, diligence: Diligence) {
        let patience = match (diligence, tree[id].stance) {
            (Diligence::Thorough, _) => THOROUGH_WAIT,
            (Diligence::Usual, Stance::Walks) => USUAL_WAIT,
            (Diligence::Usual, _) => SCENE_WAIT,
        };
        tree.visit(id);
        let mut vigil = Vigil::new(&tree.sandbox);
        let mut seen = vec![tree.sandbox.standing()];
        while tree.sandbox.room() == tree[id].room()
            && seen.len() <= MOST_CHANGES_IN_A_WAIT
            && vigil.goes_on(&tree.sandbox, patience)
        {
            let sandbox = &mut tree.sandbox;
            let has_changed = vigil.watch(sandbox).await;
            if !has_changed {
                continue;
            }
            let standing = sandbox.standing();
            if !seen.contains(&standing) {
                seen.push(standing);
                let frames = vigil.frames(sandbox);
                vigil.settle(sandbox, false).await;
                if !sandbox.has_restarted {
                    self.keep(tree, id, Move::of(Deed::Wait { frames }));
                }
            }
        }
    }

    /// Adds the sandbox's moment to the tree, unless one like it has been met.
    fn keep(&mut self, tree: &mut Tree, parent: NodeId, last_move: Move) {
        self.count_values(&mut tree.sandbox);
        let sandbox = &tree.sandbox;
        if self.moments.add(digest((sandbox.whereabouts(), sandbox.standing(), sandbox.timers()))) {
            self.children.push(tree.add(Some(parent), last_move));
        }
    }

    fn count_values(&mut self, sandbox: &mut Sandbox) {
        let memory = sandbox.lens.all.of(&sandbox.state.memory);
        for var in VAR_BYTES.filter(|&var| memory[var] != 0) {
            self.value_counts[var] += u8::from(self.values.add(digest((var, memory[var]))));
            if self.value_counts[var] > MOST_VALUES {
                sandbox.restless.set(var);
            }
        }
    }
}
