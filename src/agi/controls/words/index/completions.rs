//! The words with which a typed start may be completed.

use super::manners::Tone;
use super::outline::Outline;
use super::vocabulary::{Heard, Vocabulary, group_of};
use crate::agi::game::Game;
use crate::engine::lexicon::WordId;

/// What the game's tests make of a group. A later one overrules an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Untested,
    Barred,
    Wanted,
}

/// True for all but the rude ones, and those that only barred tests name.
pub fn by_word(game: &Game, vocabulary: &Vocabulary, outlines: &[Outline], tones: &[Tone]) -> Vec<bool> {
    let mut standings = vec![Standing::Untested; vocabulary.groups.len()];
    for outline in outlines {
        for phrase in &outline.phrases {
            let standing =
                if phrase.is_barred || outline.is_debugger { Standing::Barred } else { Standing::Wanted };
            for place in phrase.named().filter_map(|group| vocabulary.place_of(group)) {
                standings[place] = standing.max(standings[place]);
            }
        }
    }
    let is_fit = |word: WordId| {
        let is_fit_group =
            |place: usize| standings[place] != Standing::Barred && !vocabulary.groups[place].is_rude;
        vocabulary.heard[usize::from(word)] != Heard::Never
            && tones[usize::from(word)] > Tone::Rude
            && vocabulary.place_of(group_of(game, word)).is_none_or(is_fit_group)
    };
    (0..=WordId::MAX).take(vocabulary.heard.len()).map(is_fit).collect()
}
