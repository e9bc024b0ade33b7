//! Which things the player can know of: those of this room, those carried, and those read about.

use super::index::Index;
use super::index::english::{GET, LOOK};
use super::index::vocabulary::group_of;
use super::surroundings::{Listener, Surroundings};
use crate::agi::game::Game;
use crate::agi::state::{CARRIED, State, var};

/// The room of an item that has been dropped.
const NOWHERE: u8 = 0;

/// What is known of a group.
#[derive(Clone, Copy, Default)]
pub struct Familiarity {
    /// It is in the name of something that the player has.
    pub is_carried: bool,
    /// It is what such a thing is.
    pub is_held: bool,
    /// The room listens for it, or has such an item.
    pub is_here: bool,
    /// It names an item that is still to be found, and not here.
    names_absent_item: bool,
}

pub struct Knowledge<'a> {
    index: &'a Index,
    state: &'a State,
    /// By a group's place.
    groups: Vec<Familiarity>,
}

impl<'a> Knowledge<'a> {
    pub fn new(game: &Game, index: &'a Index, state: &'a State, surroundings: &Surroundings) -> Self {
        let mut knowledge =
            Self { index, state, groups: vec![Familiarity::default(); index.vocabulary.groups.len()] };
        for (item, (name, first_place)) in index.items.iter().zip(game.items.rooms()).enumerate() {
            let place = state.memory.item_rooms[item];
            let is_carried = place == CARRIED;
            let is_here = place == state.memory[var::ROOM] || surroundings.obtainable.get(item);
            let is_used_up = place == NOWHERE && first_place != NOWHERE;
            for &group in &name.groups {
                knowledge.update(group, |known| known.is_carried |= is_carried);
            }
            for &word in &name.heads {
                knowledge.update(group_of(game, word), |known| {
                    known.is_held |= is_carried;
                    known.is_here |= is_here && !is_carried;
                    known.names_absent_item |= !is_here && !is_carried && !is_used_up;
                });
            }
        }
        for listener in surroundings.listeners.iter().filter(|listener| listener.is_near) {
            knowledge.learn_from(listener);
        }
        knowledge
    }

    fn update(&mut self, group: u16, update: impl FnOnce(&mut Familiarity)) {
        if let Some(place) = self.index.vocabulary.place_of(group) {
            update(&mut self.groups[place]);
        }
    }

    /// A room that waits for the key is not where the key is. One where a rock can be looked at has rocks,
    /// even if some other rock is an item.
    fn learn_from(&mut self, listener: &Listener) {
        let is_verb = |place| self.index.common_verbs.is(place, listener.phrase.verb());
        let is_of_scenery = !listener.minds_items && (is_verb(LOOK) || is_verb(GET));
        for &group in listener.phrase.groups.iter().skip(1) {
            self.update(group, |known| known.is_here |= is_of_scenery || !known.names_absent_item);
        }
    }

    pub fn of(&self, group: u16) -> Familiarity {
        self.index.vocabulary.place_of(group).map_or_else(Familiarity::default, |place| self.groups[place])
    }

    pub fn has_read(&self, group: u16) -> bool {
        self.state.reading.includes(group)
    }

    pub fn knows(&self, group: u16) -> bool {
        let known = self.of(group);
        let is_particle = self.index.vocabulary.group(group).is_some_and(|group| group.is_particle);
        known.is_here || known.is_carried || is_particle || self.has_read(group)
    }
}
