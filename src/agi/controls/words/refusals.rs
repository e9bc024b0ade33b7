//! Telling by trial which commands would get only the game's general refusal here.
//!
//! No text is read. A command is refused if it comes to the same as one whose words the game has no test
//! for. In any doubt it is not: when the place matters, the cycle does not end, or the budget is spent.

use zerocopy::FromZeros;

use super::commands::Command;
use super::index::Index;
use super::index::outline::{Groups, Phrase};
use super::index::vocabulary::spelling;
use super::surroundings::Listener;
use crate::agi::game::Game;
use crate::agi::logic::{TrialOutcome, Trials};
use crate::agi::state::{ParsedWord, Sentence};

/// A group that no game has a test for.
const NONSENSE: u16 = u16::MAX - 1;

pub struct Referee<'a> {
    game: &'a Game,
    index: &'a Index,
    /// `None` if the game is in no state for any.
    trials: Option<Trials<'a>>,
    /// The tests whose answers depend on where ego stands.
    placed: Vec<&'a Phrase>,
    tried: Vec<(Groups, TrialOutcome)>,
}

/// As the parser would leave it, had the groups' labels been typed.
fn sentence(game: &Game, index: &Index, groups: &[u16]) -> Sentence {
    let mut sentence = Sentence::new_zeroed();
    for (position, &group) in groups.iter().enumerate() {
        let label = index.vocabulary.group(group).map(|it| if position == 0 { it.verb } else { it.noun });
        let text = label.map_or(&[][..], |word| spelling(game, word));
        let start = sentence.text.len() as u8;
        sentence.words.push(ParsedWord { group: group.into(), start, length: text.len() as u8 });
        sentence.text.extend(text.iter().chain(b" ").copied());
    }
    sentence
}

impl<'a> Referee<'a> {
    pub fn new(
        game: &'a Game,
        index: &'a Index,
        trials: Option<Trials<'a>>,
        listeners: &[Listener<'a>],
    ) -> Self {
        let placed = listeners.iter().filter(|listener| listener.minds_place && !listener.phrase.is_barred);
        Self {
            game,
            index,
            trials,
            placed: placed.map(|listener| listener.phrase).collect(),
            tried: Vec::new(),
        }
    }

    /// `None` if it cannot be tried.
    pub fn outcome(&mut self, groups: Groups) -> Option<TrialOutcome> {
        if let Some((_, outcome)) = self.tried.iter().find(|(tried, _)| tried[..] == groups[..]) {
            return Some(*outcome);
        }
        let Some(outcome) = self.trials.as_mut()?.enter(&sentence(self.game, self.index, &groups)) else {
            self.trials = None;
            return None;
        };
        self.tried.push((groups, outcome));
        Some(outcome)
    }

    pub fn is_refused(&mut self, command: &Command) -> bool {
        let is_beyond_trial = self.trials.is_none()
            || command.is_filled
            || self.placed.iter().any(|phrase| phrase.takes(&command.groups));
        !is_beyond_trial && self.is_refused_on_trial(command) == Some(true)
    }

    fn is_refused_on_trial(&mut self, command: &Command) -> Option<bool> {
        let outcome = self.outcome(command.groups)?;
        if outcome.is_eventful {
            return Some(false);
        }
        let mut nonsense = command.groups;
        let kept = usize::from(nonsense.len() > 1);
        nonsense[kept..].fill(NONSENSE);
        let refusal = self.outcome(nonsense)?;
        if outcome.is_same_as(&refusal) {
            return Some(true);
        }
        let says_nothing_new = outcome.text == 0 || (!command.is_near && self.is_stock_answer(&outcome));
        Some(says_nothing_new && outcome.has_changes_of(&self.outcome(Groups::new())?))
    }

    /// Such as "You don't have it", where a logic says that of every item.
    fn is_stock_answer(&self, outcome: &TrialOutcome) -> bool {
        matches!(outcome.printed[..], [only] if self.index.outline(only.logic).stock_answers.get(only.message))
    }
}
