//! What has been true in each place that a search has explored, so that it goes back only with news.

use crate::agi::hints::digest::{Digest, Table, digest};
use crate::agi::hints::play::Facts;
use crate::agi::hints::study::mask::FLAG_BYTES;

#[derive(Default)]
pub struct Novelty {
    /// The facts of the first visit to each place.
    firsts: Vec<Facts>,
    places: Table,
    /// Each fact that has differed from those, with its place.
    others: Table,
    /// Each place with the facts that its logic has seen there, and with all the facts.
    mixtures: Table,
}

pub enum Freshness {
    /// Some fact has never been true in the place.
    Novel,
    NewMixture,
    /// Only facts that other rooms read are mixed in a new way.
    NewElsewhere,
    Known,
}

/// A digest for each variable, flag, item and circumstance that differs.
fn differences(place: Digest, facts: &Facts, first: &Facts) -> Vec<Digest> {
    let values = facts.memory.iter().chain(&facts.circumstances);
    let first_values = first.memory.iter().chain(&first.circumstances);
    let mut digests = Vec::new();
    for (at, (&value, &first)) in values.zip(first_values).enumerate() {
        if value == first {
            continue;
        }
        if FLAG_BYTES.contains(&at) {
            let bits = (0..u8::BITS).map(|bit| (value ^ first) & (1 << bit)).filter(|&bit| bit != 0);
            digests.extend(bits.map(|bit| digest((place, at, bit))));
        } else {
            digests.push(digest((place, at, value)));
        }
    }
    digests
}

impl Novelty {
    fn is_novel(&self, place: Digest, facts: &Facts) -> bool {
        let Some(number) = self.places.get(place) else { return true };
        differences(place, facts, &self.firsts[number as usize])
            .into_iter()
            .any(|fact| !self.others.has(fact))
    }

    /// `seen_here` is a digest of the facts that the room's logic reads.
    pub fn freshness(&self, place: Digest, facts: &Facts, seen_here: Digest) -> Freshness {
        if self.is_novel(place, facts) {
            Freshness::Novel
        } else if !self.mixtures.has(digest((place, seen_here))) {
            Freshness::NewMixture
        } else if !self.mixtures.has(digest((place, facts))) {
            Freshness::NewElsewhere
        } else {
            Freshness::Known
        }
    }

    pub fn note(&mut self, place: Digest, facts: &Facts, seen_here: Digest) {
        match self.places.get(place) {
            Some(number) => {
                for fact in differences(place, facts, &self.firsts[number as usize]) {
                    self.others.add(fact);
                }
            }
            None => {
                self.places.set(place, self.firsts.len() as u32);
                self.firsts.push(facts.clone());
            }
        }
        self.mixtures.add(digest((place, facts)));
        self.mixtures.add(digest((place, seen_here)));
    }
}
