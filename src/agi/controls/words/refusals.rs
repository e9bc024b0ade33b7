//! Telling by trial which commands would get only the game's general refusal here.
//!
//! No text is read. A command is refused if it changes no more than nonsense does, and gets the answer that
//! nonsense gets, or that its verb gets with a nonsense noun, or none. In any doubt it is not: when the
//! place matters, the cycle does not end, or the budget is spent.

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
    /// The tests whose commands always stay.
    spared: Vec<&'a Phrase>,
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

fn with_nonsense_from(mut groups: Groups, position: usize) -> Groups {
    groups[position..].fill(NONSENSE);
    groups
}

impl<'a> Referee<'a> {
    pub fn new(
        game: &'a Game,
        index: &'a Index,
        trials: Option<Trials<'a>>,
        listeners: &[Listener<'a>],
    ) -> Self {
        let spared =
            listeners.iter().filter(|listener| listener.is_beyond_trial && !listener.phrase.is_barred);
        Self {
            game,
            index,
            trials,
            spared: spared.map(|listener| listener.phrase).collect(),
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
        let is_spared =
            self.trials.is_none() || self.spared.iter().any(|phrase| phrase.takes(&command.groups));
        !is_spared && self.is_refused_on_trial(command) == Some(true)
    }

    fn is_refused_on_trial(&mut self, command: &Command) -> Option<bool> {
        let groups = command.groups;
        // Where any noun will do, it is the verb that is on trial.
        let tried = if command.is_filled { with_nonsense_from(groups, groups.len() - 1) } else { groups };
        let outcome = self.outcome(tried)?;
        if outcome.is_eventful {
            return Some(false);
        }
        let gibberish = self.outcome(with_nonsense_from(groups, 0))?;
        if outcome.is_same_as(&gibberish) {
            return Some(true);
        }
        if !outcome.has_changes_of(&gibberish) && !outcome.has_changes_of(&self.outcome(Groups::new())?) {
            return Some(false);
        }
        if outcome.text == 0 || (!command.is_near && self.is_stock_answer(&outcome)) {
            return Some(true);
        }
        let has_nouns = groups.len() > 1 && !command.is_filled;
        Some(has_nouns && outcome.is_same_as(&self.outcome(with_nonsense_from(groups, 1))?))
    }

    /// Such as "You don't have it", where a logic says that of every item.
    fn is_stock_answer(&self, outcome: &TrialOutcome) -> bool {
        matches!(outcome.printed[..], [only] if self.index.outline(only.logic).stock_answers.get(only.message))
    }
}
