//! The running game's save RAM, its catalogue, and the copy of that which goes into states.

use std::cmp::Reverse;

use zerocopy::IntoBytes;

use super::catalogue::{Catalogue, Kinship, Label, UNDATED};
use super::gather::{Gatherer, Judge};
use super::kinds::{AUTOSAVE_COUNT, KeptKind, KeptName, LONGEST_MAP, SLOT_COUNT};
use super::notes::{LONGEST_NOTES, Note};
use super::pool::{self, Pool, most_packed};
use super::room;
use crate::few;
use crate::flat::U32;
use crate::store::fingerprint::{Fingerprint, Identity};
use crate::store::save_ram::{self, Full, RamStamp};
use crate::store::sections::{self, SectionWriter, Sections, Tag};
use crate::store::shelf::StoredShelf;

pub const POOL_TAG: Tag = *b"KEPT";
/// Release 1.0.0's twelve slots, as a shelf.
const SLOTS_TAG: Tag = *b"SLOT";
/// The slots, the autosaves, the identity, the notes, the sticks and the map.
const OWN_RECORDS: usize = (SLOT_COUNT + AUTOSAVE_COUNT) as usize + 4;
/// Room for the calibration of four sticks.
const LONGEST_STICKS: usize = 24;

/// The running game.
pub struct Owner {
    pub hash: u32,
    pub identity: Identity,
    pub longest_save: usize,
}

/// Save RAM as it was before something was removed that a state cannot put back in its place.
struct BeforeRemoval {
    is_known: bool,
    /// As a state of that time holds it.
    pool: Box<[u8]>,
    ram: Box<[u8]>,
}

pub struct Keeper {
    owner: Owner,
    ram: Box<[u8]>,
    /// The save RAM's stamp when the catalogue was made.
    stamp: RamStamp,
    gatherer: Gatherer,
    catalogue: Catalogue,
    pool: Pool,
    before_removal: BeforeRemoval,
}

/// What a state says was kept, where that differs from what is kept now.
pub struct Earlier(Catalogue);

impl Keeper {
    pub fn new(owner: Owner, ram: Box<[u8]>) -> Self {
        let slots = usize::from(SLOT_COUNT) * most_packed(owner.longest_save);
        let others: usize =
            [size_of::<Fingerprint>(), LONGEST_NOTES, LONGEST_STICKS].map(most_packed).iter().sum();
        Self::with_pool(owner, ram, slots + others)
    }

    /// What does not fit in a pool of so many bytes is not listed.
    #[inline(always)]
    pub fn with_pool(owner: Owner, ram: Box<[u8]>, room: usize) -> Self {
        let mut catalogue = Catalogue::new(owner.hash);
        catalogue.reserve(OWN_RECORDS, OWN_RECORDS * owner.longest_save + LONGEST_MAP);
        let pool = Pool::new(room);
        let stamp = RamStamp::default();
        let before_removal = BeforeRemoval {
            is_known: false,
            pool: vec![0; pool.size()].into(),
            ram: vec![0; ram.len()].into(),
        };
        Self { owner, ram, stamp, gatherer: Gatherer::default(), catalogue, pool, before_removal }
    }

    pub fn owner(&self) -> &Owner {
        &self.owner
    }

    pub fn ram(&self) -> &[u8] {
        &self.ram
    }

    pub fn ram_mut(&mut self) -> &mut [u8] {
        &mut self.ram
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// Notices cheaply when the frontend has put other saves into the RAM.
    pub fn follow_ram(&mut self, judge: &impl Judge) {
        if save_ram::stamp(&self.ram) != self.stamp {
            self.before_removal.is_known = false;
            self.reread(judge);
        }
    }

    pub fn reread(&mut self, judge: &impl Judge) {
        self.gatherer.gather(&self.ram, judge, self.owner.longest_save, &mut self.catalogue);
        self.pack();
    }

    fn pack(&mut self) {
        let fitted = self.pool.pack(&self.catalogue);
        self.catalogue.truncate(fitted);
        self.stamp = save_ram::stamp(&self.ram);
    }

    fn identity(&self) -> KeptName {
        KeptKind::Identity.named(self.owner.hash, 1)
    }

    /// Says whose the running game's records are, if it has any, and reads them all again.
    pub fn sign(&mut self, judge: &impl Judge) {
        let identity = self.identity().record_name();
        if room::has_content(&self.ram, self.owner.hash) {
            // Saves come first: without room for this, they are found as release 1.0.0's are.
            let _ = save_ram::update(&mut self.ram, identity, 0, self.owner.identity.as_bytes());
        }
        self.reread(judge);
    }

    fn remembers_ram_of_pool(&self) -> bool {
        self.before_removal.is_known && self.pool.matches(&self.before_removal.pool)
    }

    fn remember_ram(&mut self) {
        if !self.remembers_ram_of_pool() {
            self.before_removal.is_known = true;
            self.before_removal.ram.copy_from_slice(&self.ram);
            self.pool.copy_to(&mut self.before_removal.pool);
        }
    }

    /// Writes a record. Other games' autosaves give way to it. To a player's save, so do this game's, and
    /// then the maps.
    fn write(&mut self, name: KeptName, sequence: u32, body: &[u8]) -> Result<(), Full> {
        let is_signed = self.catalogue.get(self.identity()).is_some();
        let needed = save_ram::footprint(body);
        let wanted =
            if is_signed { needed } else { needed + save_ram::footprint(self.owner.identity.as_bytes()) };
        let room = save_ram::room_for(&self.ram, name.record_name());
        if wanted > room {
            self.remember_ram();
            let is_this_game = |game: U32| self.catalogue.autosaves().any(|kept| kept.name.game == game);
            let rank = |other: KeptName| match other.kind {
                KeptKind::Autosave if !is_this_game(other.game) => Some(0),
                _ if name.kind != KeptKind::Save => None,
                KeptKind::Autosave => Some(1),
                _ if !self.catalogue.is_own(other) => Some(2),
                _ => Some(3),
            };
            if room::free(&mut self.ram, wanted - room, rank).is_err() {
                room::free(&mut self.ram, needed.saturating_sub(room), rank)?;
            }
        }
        save_ram::write(&mut self.ram, name.record_name(), sequence, body)
    }

    /// Puts a save into one of the running game's slots, as its newest.
    pub fn save(&mut self, slot: KeptName, save: &[u8], judge: &impl Judge) -> Result<(), Full> {
        self.write(slot, self.catalogue.next_sequence(), save)?;
        self.sign(judge);
        Ok(())
    }

    /// Puts a save that was found in a file into a slot, as the oldest.
    pub fn import(&mut self, slot: KeptName, save: &[u8], judge: &impl Judge) -> Result<(), Full> {
        self.write(slot, UNDATED, save)?;
        self.sign(judge);
        Ok(())
    }

    /// Adds an autosave in place of `replaced`, or else of the oldest once there are three or there is
    /// no more room. The result is its sequence.
    pub fn autosave(
        &mut self,
        save: &[u8],
        replaced: Option<KeptName>,
        judge: &impl Judge,
    ) -> Result<u32, Full> {
        let autosaves = self.catalogue.autosaves();
        let oldest = autosaves.clone().max_by_key(|kept| kept.age).map(|kept| kept.name);
        let has_all = autosaves.count() >= AUTOSAVE_COUNT.into();
        let sequence = self.catalogue.next_sequence();
        let replaced = replaced.or(oldest.filter(|_| has_all));
        let mut written = self.write_autosave(save, sequence, replaced);
        if written.is_err() && replaced.is_none() && oldest.is_some() {
            written = self.write_autosave(save, sequence, oldest);
        }
        self.sign(judge);
        written.map(|()| sequence)
    }

    fn write_autosave(&mut self, save: &[u8], sequence: u32, replaced: Option<KeptName>) -> Result<(), Full> {
        let mut own_names = (1..=AUTOSAVE_COUNT).map(|slot| KeptKind::Autosave.named(self.owner.hash, slot));
        let free = own_names.find(|&name| self.catalogue.get(name).is_none());
        match (replaced, free) {
            (Some(own), _) if self.catalogue.is_own(own) => self.write(own, sequence, save),
            (Some(of_other_release), Some(free)) => {
                self.remove(of_other_release);
                self.write(free, sequence, save)
            }
            (None, Some(free)) => self.write(free, sequence, save),
            (_, None) => self.write(KeptKind::Autosave.named(self.owner.hash, 1), sequence, save),
        }
    }

    fn remove(&mut self, name: KeptName) {
        self.remember_ram();
        save_ram::remove(&mut self.ram, name.record_name());
        room::forget_if_empty(&mut self.ram, name.game.get());
    }

    pub fn delete(&mut self, name: KeptName, judge: &impl Judge) {
        self.remove(name);
        self.reread(judge);
    }

    pub fn add_note(&mut self, note: Note, judge: &impl Judge) -> Result<(), Full> {
        let name = KeptKind::Notes.named(self.owner.hash, 1);
        let notes = note.added_to(self.catalogue.get(name).map_or(&[], |kept| kept.body));
        self.keep_only(KeptKind::Notes, &notes, judge)
    }

    pub fn keep_sticks(&mut self, calibration: &[u8], judge: &impl Judge) -> Result<(), Full> {
        self.keep_only(KeptKind::Sticks, calibration, judge)
    }

    /// It replaces another release's, from which it has grown. A state has no room set aside for it, since
    /// saves leave most of theirs free.
    pub fn keep_map(&mut self, map: &[u8], judge: &impl Judge) -> Result<(), Full> {
        let inherited =
            self.catalogue.map().map(|kept| kept.name).filter(|&name| !self.catalogue.is_own(name));
        if inherited.is_some() {
            self.remember_ram();
        }
        self.write(KeptKind::Map.named(self.owner.hash, 1), 0, map)?;
        if let Some(name) = inherited {
            self.remove(name);
        }
        self.sign(judge);
        Ok(())
    }

    /// For a kind of which a game has one record.
    pub(super) fn keep_only(&mut self, kind: KeptKind, body: &[u8], judge: &impl Judge) -> Result<(), Full> {
        self.write(kind.named(self.owner.hash, 1), 0, body)?;
        self.sign(judge);
        Ok(())
    }

    /// The bytes that it takes in a state.
    pub fn footprint(&self) -> usize {
        sections::footprint(self.pool.size())
    }

    /// For an engine that keeps more in the pool's section, after this.
    #[cfg(any(feature = "zmachine", feature = "sci"))]
    pub fn packed(&self) -> &[u8] {
        self.pool.packed()
    }

    pub fn write_section(&self, writer: &mut SectionWriter) {
        self.pool.copy_to(writer.add(POOL_TAG, self.pool.size()));
    }

    /// `None` for a state that agrees with the catalogue, or does not say. An error names the part.
    pub fn read_section(&self, sections: &mut Sections) -> Result<Option<Earlier>, &'static str> {
        let catalogue = match sections.find(POOL_TAG) {
            Some(section) if self.pool.matches(section) => return Ok(None),
            Some(section) => pool::unpack(section, self.owner.hash),
            None => match sections.find(SLOTS_TAG) {
                Some(section) => {
                    StoredShelf::read(section, self.owner.longest_save).map(|shelf| self.slots_on(shelf))
                }
                None => return Ok(None),
            },
        };
        catalogue.map(|catalogue| Some(Earlier(catalogue))).ok_or("the slots")
    }

    fn slots_on(&self, shelf: StoredShelf) -> Catalogue {
        let places = self.catalogue.slots().enumerate().map(|(place, name)| (name, shelf.get(place)));
        let mut used: Vec<_> = places.filter(|(_, place)| !place.save.is_empty()).collect();
        few::sort_by_key(&mut used, |(_, place)| Reverse(place.sequence));
        let mut catalogue = Catalogue::new(self.owner.hash);
        for (age, (name, place)) in (0..).zip(used) {
            let sequence = place.sequence.into();
            catalogue
                .push(Label { name, kinship: Kinship::SameRelease, sequence, age: age.into() }, place.save);
        }
        catalogue
    }

    /// Makes what is kept what it was in a state, because the frames since then never happened.
    ///
    /// A netplay client whose RAM is too full for the host's saves still takes the catalogue, so that
    /// the states agree.
    pub fn roll_back(&mut self, Earlier(earlier): Earlier) {
        self.pool.pack(&earlier);
        if self.remembers_ram_of_pool() {
            self.ram.copy_from_slice(&self.before_removal.ram);
        } else {
            self.undo_removal(&earlier);
            self.rewrite_ram(&earlier);
        }
        self.catalogue.copy_from(&earlier);
        self.pack();
    }

    /// Goes back to before the latest removal, if that came after a state and after some other change.
    fn undo_removal(&mut self, earlier: &Catalogue) {
        let has_gone = |name| !earlier.is_own(name) && self.catalogue.get(name).is_none();
        if !self.before_removal.is_known || !earlier.iter().any(|kept| has_gone(kept.name)) {
            return;
        }
        let Some(before) = pool::unpack(&self.before_removal.pool, self.owner.hash) else { return };
        if before.iter().all(|kept| before.is_own(kept.name) || earlier.get(kept.name).is_some()) {
            self.ram.copy_from_slice(&self.before_removal.ram);
            self.catalogue.copy_from(&before);
        }
    }

    /// Play adds only records of the running release, so no others are removed.
    fn rewrite_ram(&mut self, earlier: &Catalogue) {
        for kept in self.catalogue.iter() {
            if earlier.is_own(kept.name) && earlier.get(kept.name).is_none() {
                save_ram::remove(&mut self.ram, kept.name.record_name());
            }
        }
        let mut oldest_first: Vec<_> = earlier.iter().collect();
        few::sort_by_key(&mut oldest_first, |kept| Reverse(kept.age));
        for kept in oldest_first {
            let now = self.catalogue.get(kept.name);
            if now.is_none_or(|now| now.sequence != kept.sequence || now.body != kept.body) {
                let _ = save_ram::update(&mut self.ram, kept.name.record_name(), kept.sequence, kept.body);
            }
        }
    }
}
