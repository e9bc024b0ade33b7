//! The common verbs, with which the picker opens in every room of a game.

use super::english::COMMON_VERBS;
use super::outline::Outline;
use super::uses::LogicCount;
use super::vocabulary::{Vocabulary, group_of, groups_of_list};
use crate::agi::game::Game;

/// Three rows of the picker.
const MOST_COMMON: usize = 9;
/// A verb of the game's own is common if so many rooms listen for it, and one in [`RAREST`] of them all.
const LEAST_ROOMS: usize = 4;
const RAREST: usize = 5;

/// How much a game listens for a verb.
#[derive(Clone, Copy, Default)]
struct Demand {
    tests: usize,
    rooms: LogicCount,
}

#[derive(Default)]
pub struct CommonVerbs {
    /// In the picker's order.
    pub groups: Vec<u16>,
    /// By their places in [`COMMON_VERBS`].
    pub usual: [Option<u16>; COMMON_VERBS.len()],
}

fn demands(vocabulary: &Vocabulary, outlines: &[Outline]) -> Vec<Demand> {
    let mut demands = vec![Demand::default(); vocabulary.groups.len()];
    for (logic, outline) in (0..=u8::MAX).zip(outlines) {
        let verbs = outline.phrases.iter().filter(|phrase| !phrase.is_barred).map(|phrase| phrase.verb());
        for place in verbs.filter_map(|verb| vocabulary.place_of(verb)) {
            let demand = &mut demands[place];
            demand.tests += 1;
            if !outline.is_everywhere {
                demand.rooms.add(logic);
            }
        }
    }
    demands
}

impl CommonVerbs {
    /// Whether a group is the verb with a place in [`COMMON_VERBS`].
    pub fn is(&self, place: usize, group: u16) -> bool {
        self.usual[place] == Some(group)
    }

    /// The usual ones that the game listens for anywhere, and then those that many of its rooms do.
    pub fn of(game: &Game, vocabulary: &Vocabulary, outlines: &[Outline]) -> Self {
        let demands = demands(vocabulary, outlines);
        let tests = |&group: &u16| vocabulary.place_of(group).map_or(0, |place| demands[place].tests);
        let mut common = Self::default();
        for (usual, list) in common.usual.iter_mut().zip(COMMON_VERBS) {
            let groups = groups_of_list(game, list).into_iter();
            *usual = groups.filter(|group| tests(group) > 0).min_by_key(|group| usize::MAX - tests(group));
            if let Some(group) = usual.filter(|group| !common.groups.contains(group)) {
                common.groups.push(group);
            }
        }
        let rooms = outlines.iter().filter(|outline| !outline.is_everywhere && !outline.phrases.is_empty());
        let least = LEAST_ROOMS.max(rooms.count().div_ceil(RAREST)) as u32;
        while common.groups.len() < MOST_COMMON {
            let verbs = vocabulary.groups.iter().map(|group| group_of(game, group.verb)).zip(&demands);
            let frequent =
                verbs.filter(|(verb, demand)| demand.rooms.count >= least && !common.groups.contains(verb));
            let Some((verb, _)) = frequent.max_by_key(|(_, demand)| demand.rooms.count) else { break };
            common.groups.push(verb);
        }
        common
    }
}
