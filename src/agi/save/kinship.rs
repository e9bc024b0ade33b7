//! Telling another release of a game from another game.
//!
//! Few fan games have an ID, and most share a template's logic, words and items. What is a game's own
//! is its pictures, its views and the messages of its rooms. `docs/saves.md` has the rules and how well
//! they do.

use std::sync::OnceLock;

use super::deeds::GameDeeds;
use super::envelope::Envelope;
use super::evidence::Evidence;
use super::first_block::SIGNATURE_SIZE;
use super::summary::signature;
use crate::agi::game::{Game, Kind};
use crate::store::fingerprint::{Fingerprint, Overlap, PartSet};
use crate::store::kept::{Judge, Kinship};

/// Games share fewer parts than this by starting from one template.
const MORE_THAN_A_TEMPLATE: usize = 24;
/// In percent.
const MOST: usize = 60;
/// No template has this many items with names.
const ITEMS_OF_ITS_OWN: usize = 8;
/// In a template's first room, fewer of a save's facts than this agree with other games made from it.
const FACTS_OF_ITS_OWN: usize = 7;
/// A save may be of another release while this many of its facts agree for each that differs.
const AGREEING_FOR_EACH_DIFFERENCE: usize = 4;

/// What tells a game from others.
pub struct Traits {
    art: PartSet,
    text: PartSet,
    pub fingerprint: Fingerprint,
    /// Most runs never meet a save that needs them.
    deeds: OnceLock<GameDeeds>,
}

/// The running game, as a judge of saves.
pub struct Kin<'a> {
    pub game: &'a Game,
    pub traits: &'a Traits,
}

#[derive(Clone, Copy, PartialEq)]
enum Ids {
    Same,
    /// DOS would refuse the save.
    Different,
    /// At least one of the games has none.
    Unknown,
}

impl Traits {
    pub fn of(game: &Game) -> Self {
        let pictures_and_views = game.resources(Kind::Picture).chain(game.resources(Kind::View));
        let art = PartSet::new(pictures_and_views.map(|(_, bytes)| bytes));
        // A room is a logic that has a picture of its number.
        let rooms = game.resources(Kind::Picture).filter(|&(number, _)| number != 0);
        let messages = rooms.filter_map(|(number, _)| game.logic(number)).flat_map(|logic| logic.messages());
        let text = PartSet::new(messages.map(|(_, message)| message));
        Self {
            fingerprint: Fingerprint::new(game.id().as_bytes(), &art, &text),
            art,
            text,
            deeds: OnceLock::new(),
        }
    }

    pub fn judge<'a>(&'a self, game: &'a Game) -> Kin<'a> {
        Kin { game, traits: self }
    }
}

impl Evidence {
    /// The names of its items are those of this game, and of no template.
    fn has_own_items(self) -> bool {
        self.items.agreeing >= ITEMS_OF_ITS_OWN && self.items.agreeing > self.items.differing
    }

    /// One difference is always allowed, since the smallest patch may cause it.
    fn allows_a_patch(self) -> bool {
        self.all().differing <= (self.all().agreeing / AGREEING_FOR_EACH_DIFFERENCE).max(1)
    }

    fn may_be_of_a_release(self) -> bool {
        self.has_own_items() || self.allows_a_patch()
    }
}

fn is_mostly_the_same(overlap: Overlap) -> bool {
    overlap.share_of_larger() >= MOST && overlap.shared >= MORE_THAN_A_TEMPLATE
}

impl Kin<'_> {
    fn compare_ids(&self, other: &[u8]) -> Ids {
        let kept_of = |id: &[u8]| id.iter().copied().take(SIGNATURE_SIZE).collect::<Vec<_>>();
        let own = self.game.id().as_bytes();
        if own.is_empty() || other.is_empty() {
            Ids::Unknown
        } else if kept_of(own) == kept_of(other) {
            Ids::Same
        } else {
            Ids::Different
        }
    }

    fn evidence(&self, save: &[u8]) -> Option<Evidence> {
        Evidence::weigh(self.game, self.traits.deeds.get_or_init(|| GameDeeds::of(self.game)), save)
    }

    fn any_may_be_of_a_release(&self, saves: &[&[u8]]) -> bool {
        saves.iter().filter_map(|save| self.evidence(save)).any(Evidence::may_be_of_a_release)
    }

    fn by_fingerprint(&self, other: &Fingerprint, saves: &[&[u8]]) -> Option<Kinship> {
        let ids = self.compare_ids(other.id());
        let art = self.traits.art.overlap(&other.art);
        let text = self.traits.text.overlap(&other.text);
        let all = art + text;
        // A game that has grown still holds most of what it was.
        let holds_the_other = all.share_of_smaller() >= MOST;
        let both_hold = art.share_of_smaller() >= MOST && text.share_of_smaller() >= MOST;
        let is_sure = match ids {
            Ids::Different => return None,
            Ids::Same => holds_the_other || is_mostly_the_same(art) || is_mostly_the_same(text),
            Ids::Unknown => both_hold && all.shared >= MORE_THAN_A_TEMPLATE,
        };
        if is_sure {
            return Some(Kinship::OtherRelease);
        }
        // It may have been translated, or drawn anew, or be too small to tell from its template.
        let is_possible = is_mostly_the_same(art)
            || is_mostly_the_same(text)
            || all.share_of_larger() == 100
            || ((holds_the_other || ids == Ids::Same) && self.any_may_be_of_a_release(saves));
        is_possible.then_some(Kinship::Doubtful)
    }

    fn by_saves(&self, saves: &[&[u8]]) -> Option<Kinship> {
        let mut kinship = None;
        for save in saves {
            let ids = self.compare_ids(signature(save));
            let Some(evidence) = self.evidence(save).filter(|_| ids != Ids::Different) else { continue };
            let is_named = ids == Ids::Same || evidence.has_own_items();
            if is_named && evidence.allows_a_patch() {
                return Some(Kinship::OtherRelease);
            }
            if ids == Ids::Same || evidence.may_be_of_a_release() {
                kinship = Some(Kinship::Doubtful);
            }
        }
        kinship
    }

    /// Whose a save file is that lay in a folder of many games. Passing one over loses nothing, so without
    /// an ID or items to go by, all that it holds must agree.
    pub fn kinship_of_stray(&self, save: &[u8]) -> Option<Kinship> {
        let kinship = self.by_saves(&[save])?;
        if kinship == Kinship::OtherRelease || self.compare_ids(signature(save)) == Ids::Same {
            return Some(kinship);
        }
        let facts = self.evidence(save)?.all();
        let kinship =
            if facts.agreeing >= FACTS_OF_ITS_OWN { Kinship::OtherRelease } else { Kinship::Doubtful };
        (facts.differing == 0).then_some(kinship)
    }

    /// For a save file that lay among the game's own files, or that the player has named for it. Such a
    /// save needs only not to be plainly another game's.
    pub fn could_have_written(&self, save: &[u8]) -> bool {
        let has_same_items =
            Envelope::parse(self.game, save).is_ok_and(|envelope| envelope.items.is_games_own);
        match self.compare_ids(signature(save)) {
            Ids::Different => false,
            Ids::Same => true,
            Ids::Unknown => {
                let is_patched = |evidence: Evidence| evidence.items.agreeing > evidence.items.differing;
                has_same_items
                    || self
                        .evidence(save)
                        .is_some_and(|evidence| is_patched(evidence) || evidence.may_be_of_a_release())
            }
        }
    }
}

impl Judge for Kin<'_> {
    fn kinship(&self, fingerprint: Option<&Fingerprint>, saves: &[&[u8]]) -> Option<Kinship> {
        match fingerprint {
            Some(fingerprint) => self.by_fingerprint(fingerprint, saves),
            None => self.by_saves(saves),
        }
    }
}
