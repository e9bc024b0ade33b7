//! Finding the passwords and numbers that the player is meant to learn in one place and give in another.

use super::english::SAYING_VERBS;
use super::outline::Outline;
use super::vocabulary::{Group, Vocabulary, groups_of_list, spelling};
use crate::agi::game::Game;

/// In digits.
const SHORTEST_CODE: usize = 3;

/// Marks the tests that are suggested only once their last word has been read, even in their own room.
pub fn mark(game: &Game, vocabulary: &Vocabulary, outlines: &mut [Outline]) {
    let saying = groups_of_list(game, SAYING_VERBS);
    let has_code = |group: &Group| {
        spelling(game, group.noun).windows(SHORTEST_CODE).any(|part| part.iter().all(u8::is_ascii_digit))
    };
    let is_odd =
        |group: &Group| !group.is_everyday_verb && !group.is_thing && !group.is_item && !group.is_particle;
    for phrase in outlines.iter_mut().flat_map(|outline| &mut outline.phrases) {
        let Some(last) = phrase.groups.last().and_then(|&group| vocabulary.group(group)) else { continue };
        let is_said = phrase.groups.len() == 1 || saying.contains(&phrase.verb());
        phrase.ends_in_secret = is_odd(last) && (has_code(last) || (is_said && last.is_hinted_at));
    }
}
