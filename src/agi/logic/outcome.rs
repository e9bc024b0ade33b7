//! What comes of a [trial](super::trial).

use crate::agi::state::Label;
use crate::flat::List;

/// Later boxes count only in [`TrialOutcome::text`].
const MOST_PRINTED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum TrialEnd {
    /// The logic ran to the end of its cycle.
    Finished,
    /// It went to save, restore, restart or quit, which no trial does.
    Left,
    /// It waits for the player or for time, has met a fault, or needs more than the budget.
    Unfinished,
    /// A [glimpse](Reach::Glimpse) came to the way into a room.
    NewRoom(u8),
}

/// How much of a cycle a trial runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Cycle,
    /// The objects do not move after the logic has run.
    Logic,
    /// Nor does the room's picture change.
    Glimpse,
}

#[derive(Clone, Copy)]
pub struct TrialOutcome {
    pub end: TrialEnd,
    /// The messages of the boxes that it opened.
    pub printed: List<Label, MOST_PRINTED>,
    /// A checksum of all that the boxes showed, or 0 if there were none.
    pub text: u32,
    /// A checksum of everything else that the logic did. Trials that agree in it have changed the same.
    pub changes: u32,
    /// The score, the room or the place of an item has changed, or in a glimpse the picture would have.
    pub is_eventful: bool,
}

/// What the interpreter does with an action, while on trial.
pub(super) enum Ruling {
    Perform,
    PassOver,
    Stop,
}

/// The trial that an interpreter is running.
pub(super) struct Hearing {
    pub budget: u32,
    pub reach: Reach,
    pub outcome: TrialOutcome,
}

impl TrialOutcome {
    pub(super) fn new() -> Self {
        Self { end: TrialEnd::Unfinished, printed: List::new(), text: 0, changes: 0, is_eventful: false }
    }

    /// Whether two trials ran to their ends, printed the same and changed the same.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.has_changes_of(other) && self.text == other.text
    }

    /// The same, whatever they printed.
    pub fn has_changes_of(&self, other: &Self) -> bool {
        self.end == TrialEnd::Finished && other.end == TrialEnd::Finished && self.changes == other.changes
    }
}
