//! Finding the passwords and numbers that the player is meant to learn in one place and give in another, and
//! the magic words that only the author knows.

use super::deeds::Deeds;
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
    for Outline { phrases, blocks, .. } in outlines {
        for phrase in phrases {
            let Some(last) = phrase.groups.last().and_then(|&group| vocabulary.group(group)) else {
                continue;
            };
            let is_alone = phrase.groups.len() == 1;
            let is_said = is_alone || saying.contains(&phrase.verb());
            let is_password = has_code(last) || (is_said && last.is_hinted_at);
            let deeds = blocks[usize::from(phrase.block)].deeds;
            let acts_silently =
                deeds.intersects(Deeds::PLAYS | Deeds::SETS) && !deeds.contains(Deeds::PRINTS);
            let is_authors_shortcut = is_alone && last.is_untold && acts_silently;
            phrase.ends_in_secret = is_odd(last) && (is_password || is_authors_shortcut);
        }
    }
}
