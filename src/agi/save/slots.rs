//! The running game's twelve slots: save RAM, and the copy of them that goes into states.

use super::envelope::{self, BadSave, Envelope};
use crate::agi::game::Game;
use crate::agi::game::extras::DosSave;
use crate::agi::state::{SLOT_COUNT, State};
use crate::store::save_ram::{self, Full, RamStamp, RecordKind, RecordName};
use crate::store::sections::{SectionWriter, Sections, Tag};
use crate::store::shelf::{Place, Shelf, StoredShelf};

const TAG: Tag = *b"SLOT";

/// A whole Sierra save file.
pub const PLAYER_SAVE: RecordKind = RecordKind { magic: *b"AGSV", version: 1 };

/// Slots are counted from 0 here, and from 1 in save RAM and on the screen.
pub struct Slots {
    game: u32,
    ram: Box<[u8]>,
    shelf: Shelf,
    /// The save RAM's stamp when the shelf was filled.
    stamp: RamStamp,
    /// Room to encode one save.
    scratch: Box<[u8]>,
}

impl Slots {
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.hash,
            ram: vec![0; save_ram::SIZE].into(),
            shelf: Shelf::new(SLOT_COUNT.into(), envelope::capacity(game)),
            stamp: RamStamp::default(),
            scratch: vec![0; envelope::capacity(game)].into(),
        }
    }

    pub fn ram(&mut self) -> &mut [u8] {
        &mut self.ram
    }

    /// The bytes that they take in a state.
    pub fn footprint(&self) -> usize {
        self.shelf.footprint()
    }

    pub fn write_section(&self, writer: &mut SectionWriter) {
        self.shelf.write_section(TAG, writer);
    }

    /// `None` for a state that does not say what the slots were. An error names them.
    pub fn read_section<'a>(
        &self,
        sections: &mut Sections<'a>,
    ) -> Result<Option<StoredShelf<'a>>, &'static str> {
        sections.find(TAG).map(|section| self.shelf.read_section(section).ok_or("the slots")).transpose()
    }

    /// Empty for a free slot.
    pub fn get(&self, slot: u8) -> &[u8] {
        self.shelf.get(slot.into()).save
    }

    fn sequence(&self, slot: u8) -> u32 {
        self.shelf.get(slot.into()).sequence
    }

    fn is_free(&self, slot: u8) -> bool {
        self.get(slot).is_empty()
    }

    fn record_name(&self, slot: u8) -> RecordName {
        RecordName { kind: PLAYER_SAVE, game: self.game, slot: slot + 1 }
    }

    pub fn used(&self) -> impl Iterator<Item = u8> + Clone {
        (0..SLOT_COUNT).filter(|&slot| !self.is_free(slot))
    }

    pub fn first_free(&self) -> Option<u8> {
        (0..SLOT_COUNT).find(|&slot| self.is_free(slot))
    }

    pub fn newest(&self) -> Option<u8> {
        self.used().max_by_key(|&slot| self.sequence(slot))
    }

    pub fn oldest(&self) -> Option<u8> {
        self.used().min_by_key(|&slot| self.sequence(slot))
    }

    pub fn named(&self, description: &[u8]) -> Option<u8> {
        self.used().find(|&slot| envelope::description(self.get(slot)) == description)
    }

    /// Notices cheaply when the frontend has put other saves into the RAM.
    pub fn follow_ram(&mut self) {
        if save_ram::stamp(&self.ram) != self.stamp {
            self.reread();
        }
    }

    /// Fills the shelf from save RAM.
    pub fn reread(&mut self) {
        self.stamp = save_ram::stamp(&self.ram);
        self.shelf.clear();
        for record in save_ram::records_of(&self.ram, PLAYER_SAVE, self.game) {
            if (1..=SLOT_COUNT).contains(&record.header.slot) && record.body.len() <= self.scratch.len() {
                let place = Place { sequence: record.header.sequence.get(), save: record.body };
                self.shelf.put(usize::from(record.header.slot) - 1, place);
            }
        }
    }

    fn next_sequence(&self) -> u32 {
        self.newest().map_or(1, |slot| self.sequence(slot).saturating_add(1))
    }

    pub fn save(&mut self, game: &Game, state: &State, slot: u8, description: &[u8]) -> Result<(), Full> {
        let length = envelope::encode(game, state, description, &mut self.scratch);
        let name = self.record_name(slot);
        let sequence = self.next_sequence();
        save_ram::write(&mut self.ram, name, sequence, &self.scratch[..length])?;
        self.reread();
        Ok(())
    }

    /// Puts a whole save file into a slot.
    fn store(&mut self, slot: u8, save: &[u8]) -> Result<(), Full> {
        let name = self.record_name(slot);
        let sequence = self.next_sequence();
        save_ram::write(&mut self.ram, name, sequence, save)?;
        self.reread();
        Ok(())
    }

    /// Makes the slots what they were in a state, because the frames since then never happened.
    pub fn roll_back(&mut self, earlier: StoredShelf) {
        self.follow_ram();
        if self.shelf.matches(earlier) {
            return;
        }
        // Removals come first, to make room. A netplay client whose RAM is too full for the host's
        // slots still takes the shelf, so that the states agree.
        for removing in [true, false] {
            for slot in 0..SLOT_COUNT {
                let place = earlier.get(slot.into());
                if place != self.shelf.get(slot.into()) {
                    let name = self.record_name(slot);
                    let save = if removing { &[] } else { place.save };
                    let _ = save_ram::write(&mut self.ram, name, place.sequence, save);
                }
            }
        }
        self.shelf.load(earlier);
        self.stamp = save_ram::stamp(&self.ram);
    }

    /// Checks that a DOS save is this game's and fits a slot.
    pub fn check_foreign(&self, game: &Game, save: &[u8]) -> Result<(), BadSave> {
        let signature = Envelope::parse(game, save)?.signature();
        let id = game.id().as_bytes();
        let is_ours = signature.is_empty() || id.is_empty() || id.starts_with(signature);
        let fits = save.len() <= self.scratch.len();
        if is_ours && fits { Ok(()) } else { Err(BadSave::OtherGame) }
    }

    /// Copies the DOS saves found beside the game into free slots, unless they are there already.
    pub fn import_dos_saves(&mut self, game: &Game) {
        // Those whose own slot is free go first, so that they get it.
        let mut saves: Vec<_> = game.dos_saves.iter().collect();
        saves.sort_by_key(|save| !self.is_free(save.slot - 1));
        for save in saves {
            self.import(game, save);
        }
    }

    fn import(&mut self, game: &Game, DosSave { name, slot, bytes }: &DosSave) {
        if let Err(why) = self.check_foreign(game, bytes) {
            log::info!("{name} is not offered for restoring: {why}");
            return;
        }
        if self.used().any(|slot| self.get(slot) == bytes) {
            return;
        }
        let own_slot = slot - 1;
        let free = if self.is_free(own_slot) { Some(own_slot) } else { self.first_free() };
        if let Some(slot) = free
            && self.store(slot, bytes).is_ok()
        {
            log::info!("{name} is offered for restoring in slot {}", slot + 1);
        } else {
            log::warn!("{name} is not offered for restoring: no slot is free");
        }
    }
}
