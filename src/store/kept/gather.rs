//! Finding in save RAM what belongs to the running game, whichever of its releases wrote it.

use std::cmp::Reverse;
use std::ops::Range;

use zerocopy::FromBytes;

use super::catalogue::{Catalogue, FIRST_SHARED_SEQUENCE, Kinship, Label, UNDATED};
use super::kinds::{KeptKind, KeptName, LONGEST_MAP};
use super::notes::Note;
use crate::few;
use crate::store::fingerprint::Fingerprint;
use crate::store::save_ram;

/// More than a save RAM holds in ordinary use.
const USUAL_RECORDS: usize = 256;

/// An engine's knowledge of its games.
pub trait Judge {
    /// What the game that left these saves is to the running one. `None` if it is another game. Release
    /// 1.0.0 left no fingerprint.
    fn kinship(&self, fingerprint: Option<&Fingerprint>, saves: &[&[u8]]) -> Option<Kinship>;
}

struct Found {
    name: KeptName,
    sequence: u32,
    checksum: u32,
    /// In the save RAM.
    body: Range<usize>,
    /// `None` for another game's.
    kinship: Option<Kinship>,
    age: u16,
}

/// When a save was made, as far as that can be told. Later is greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Recency {
    Undated {
        slot: u8,
    },
    /// Release 1.0.0 put each save after all others, so the release that was played last ends last.
    CountedApart {
        end_of_release: usize,
        sequence: u32,
    },
    Shared {
        sequence: u32,
    },
}

pub struct Gatherer {
    found: Vec<Found>,
    /// The judge's answers, each by a checksum of the records that it saw.
    verdicts: Vec<(u32, Option<Kinship>)>,
    /// Places in `found`, to be sorted.
    dated: Vec<(Reverse<Recency>, u32, usize)>,
}

impl Default for Gatherer {
    fn default() -> Self {
        Self {
            found: Vec::with_capacity(USUAL_RECORDS),
            verdicts: Vec::with_capacity(USUAL_RECORDS),
            dated: Vec::with_capacity(USUAL_RECORDS),
        }
    }
}

impl Found {
    /// What a state cannot do without comes first, since its pool may fill up.
    fn priority(&self, game: u32) -> u8 {
        match (self.name.kind, self.name.game == game) {
            (KeptKind::Identity | KeptKind::Notes | KeptKind::Sticks, true) => 0,
            (KeptKind::Save, true) => 1,
            #[cfg(feature = "sci")]
            (KeptKind::Files, _) => 1,
            (KeptKind::Map, true) => 2,
            (KeptKind::Autosave, _) => 3,
            (KeptKind::Identity | KeptKind::Notes | KeptKind::Sticks, false) => 4,
            (KeptKind::Save, false) => 5,
            (KeptKind::Map, false) => 6,
        }
    }
}

impl Gatherer {
    /// Fills a catalogue. The running game cannot have written a save of more than `longest_save` bytes.
    pub fn gather(&mut self, ram: &[u8], judge: &impl Judge, longest_save: usize, catalogue: &mut Catalogue) {
        let game = catalogue.game();
        self.find_records(ram, game, longest_save);
        self.judge_others(ram, judge, game);
        self.found.retain(|found| found.kinship.is_some());
        self.apply_notes(ram, game);
        self.count_ages();

        few::sort_by_key(&mut self.found, |found| {
            (found.priority(game), found.name.kind as u8, found.age, found.name.game.get())
        });
        catalogue.clear();
        for Found { name, sequence, body, kinship, age, .. } in self.found.drain(..) {
            if let Some(kinship) = kinship {
                catalogue
                    .push(Label { name, kinship, sequence: sequence.into(), age: age.into() }, &ram[body]);
            }
        }
    }

    fn find_records(&mut self, ram: &[u8], game: u32, longest_save: usize) {
        for record in save_ram::records(ram) {
            let Some(name) = KeptName::of(&record) else { continue };
            let is_own = name.game == game;
            let longest = if name.kind == KeptKind::Map { LONGEST_MAP } else { longest_save };
            if is_own && record.body.len() > longest {
                continue;
            }
            let mut body = record.body_range();
            if name.kind == KeptKind::Identity {
                // The catalogue goes into states, and the title must not.
                body.end = body.end.min(body.start + size_of::<Fingerprint>());
            }
            self.found.retain(|earlier| earlier.name != name);
            self.found.push(Found {
                name,
                sequence: record.header.sequence.get(),
                checksum: record.header.checksum.get(),
                body,
                kinship: is_own.then_some(Kinship::SameRelease),
                age: 0,
            });
        }
    }

    fn judge_others(&mut self, ram: &[u8], judge: &impl Judge, game: u32) {
        for place in 0..self.found.len() {
            let other = self.found[place].name.game;
            if other == game {
                continue;
            }
            let earlier = self.found[..place].iter().find(|found| found.name.game == other);
            self.found[place].kinship = match earlier {
                Some(earlier) => earlier.kinship,
                None => self.verdict(ram, judge, other.get()),
            };
        }
    }

    fn verdict(&mut self, ram: &[u8], judge: &impl Judge, other: u32) -> Option<Kinship> {
        let records = self.found.iter().filter(|found| found.name.game == other);
        let seen = records.clone().fold(0u32, |sum, found| sum.wrapping_add(found.checksum));
        if let Some(&(_, verdict)) = self.verdicts.iter().find(|&&(known, _)| known == seen) {
            return verdict;
        }
        let identity = records.clone().find(|found| found.name.kind == KeptKind::Identity);
        let fingerprint =
            identity.and_then(|found| Fingerprint::ref_from_bytes(&ram[found.body.clone()]).ok());
        let saves = records.filter(|found| found.name.kind.can_be_restored());
        let saves: Vec<_> = saves.map(|found| &ram[found.body.clone()]).collect();
        let verdict = judge.kinship(fingerprint, &saves);
        self.verdicts.push((seen, verdict));
        verdict
    }

    fn has_note(&self, ram: &[u8], note: Note) -> bool {
        self.found.iter().any(|found| {
            let is_trusted = matches!(found.kinship, Some(Kinship::SameRelease | Kinship::OtherRelease));
            found.name.kind == KeptKind::Notes && is_trusted && note.is_among(&ram[found.body.clone()])
        })
    }

    /// Drops the games that the player has disowned, and marks the imported saves that are in doubt.
    fn apply_notes(&mut self, ram: &[u8], game: u32) {
        for place in 0..self.found.len() {
            let Found { name, kinship, ref body, .. } = self.found[place];
            let is_strangers = kinship == Some(Kinship::Doubtful) && name.game != game;
            if is_strangers && self.has_note(ram, Note::OtherGame(name.game.get())) {
                self.found[place].kinship = None;
            } else if name.kind == KeptKind::Save
                && self.found[place].sequence == UNDATED
                && self.has_note(ram, Note::InDoubt(crc32fast::hash(&ram[body.clone()])))
            {
                self.found[place].kinship = Some(Kinship::Doubtful);
            }
        }
    }

    fn recency(&self, save: &Found) -> Recency {
        let is_counted_apart = |found: &Found| (UNDATED + 1..FIRST_SHARED_SEQUENCE).contains(&found.sequence);
        if is_counted_apart(save) {
            let is_like = |found: &Found| found.name.game == save.name.game && is_counted_apart(found);
            let end_of_release = self.found.iter().rposition(is_like).unwrap_or(0);
            Recency::CountedApart { end_of_release, sequence: save.sequence }
        } else if save.sequence == UNDATED {
            Recency::Undated { slot: save.name.slot }
        } else {
            Recency::Shared { sequence: save.sequence }
        }
    }

    fn count_ages(&mut self) {
        for (place, found) in self.found.iter().enumerate() {
            if found.name.kind.can_be_restored() {
                let recency = self.recency(found);
                self.dated.push((Reverse(recency), found.checksum, place));
            }
        }
        few::sort_by_key(&mut self.dated, |&dated| dated);
        for (age, (_, _, place)) in (0..).zip(self.dated.drain(..)) {
            self.found[place].age = age;
        }
    }
}
