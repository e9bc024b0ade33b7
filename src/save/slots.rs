//! The running game's twelve slots: save RAM, and the copy of them that goes into states.

use super::envelope::{self, Envelope};
use super::save_ram::{self, Full, Stamp};
use crate::game::{Game, extras::DosSave};
use crate::state::{SLOT_COUNT, State};
use crate::store::shelf::{Place, Shelf, StoredShelf};

/// Slots are counted from 0 here, and from 1 in save RAM and on the screen.
pub struct Slots {
    game: u32,
    ram: Box<[u8]>,
    shelf: Shelf,
    /// The save RAM's stamp when the shelf was filled.
    stamp: Stamp,
    /// Room to encode one save.
    scratch: Box<[u8]>,
}

impl Slots {
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.hash,
            ram: vec![0; save_ram::SIZE].into(),
            shelf: Shelf::new(SLOT_COUNT.into(), envelope::capacity(game)),
            stamp: Stamp::default(),
            scratch: vec![0; envelope::capacity(game)].into(),
        }
    }

    pub fn ram(&mut self) -> &mut [u8] {
        &mut self.ram
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// Empty for a free slot.
    pub fn get(&self, slot: u8) -> &[u8] {
        self.shelf.get(slot.into()).save
    }

    pub fn used(&self) -> impl Iterator<Item = u8> + Clone {
        (0..SLOT_COUNT).filter(|&slot| !self.get(slot).is_empty())
    }

    pub fn first_free(&self) -> Option<u8> {
        (0..SLOT_COUNT).find(|&slot| self.get(slot).is_empty())
    }

    pub fn newest(&self) -> Option<u8> {
        self.used().max_by_key(|&slot| self.shelf.get(slot.into()).sequence)
    }

    pub fn oldest(&self) -> Option<u8> {
        self.used().min_by_key(|&slot| self.shelf.get(slot.into()).sequence)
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
        for record in save_ram::records(&self.ram).filter(|record| record.belongs_to(self.game)) {
            if (1..=SLOT_COUNT).contains(&record.header.slot) && record.save.len() <= self.scratch.len() {
                let place = Place { sequence: record.header.sequence.get(), save: record.save };
                self.shelf.put(usize::from(record.header.slot) - 1, place);
            }
        }
    }

    fn next_sequence(&self) -> u32 {
        self.newest().map_or(1, |slot| self.shelf.get(slot.into()).sequence.saturating_add(1))
    }

    pub fn save(&mut self, game: &Game, state: &State, slot: u8, description: &[u8]) -> Result<(), Full> {
        let (length, sequence) =
            (envelope::encode(game, state, description, &mut self.scratch), self.next_sequence());
        save_ram::write(&mut self.ram, self.game, slot + 1, sequence, &self.scratch[..length])?;
        self.reread();
        Ok(())
    }

    /// Puts a whole save file into a slot.
    pub fn store(&mut self, slot: u8, save: &[u8]) -> Result<(), Full> {
        let sequence = self.next_sequence();
        save_ram::write(&mut self.ram, self.game, slot + 1, sequence, save)?;
        self.reread();
        Ok(())
    }

    /// Makes the slots what they were in a state, because the frames since then never happened.
    pub fn roll_back(&mut self, shelf: StoredShelf) {
        self.follow_ram();
        if shelf == self.shelf.as_stored() {
            return;
        }
        let places = || (1..=SLOT_COUNT).map(|slot| (slot, shelf.get(usize::from(slot) - 1)));
        let changed = || places().filter(|&(slot, place)| place != self.shelf.get(usize::from(slot) - 1));
        // Removals come first, to make room. A netplay client whose RAM is too full for the host's
        // slots still takes the shelf, so that the states agree.
        for (slot, _) in changed() {
            let _ = save_ram::write(&mut self.ram, self.game, slot, 0, &[]);
        }
        for (slot, place) in changed() {
            let _ = save_ram::write(&mut self.ram, self.game, slot, place.sequence, place.save);
        }
        self.shelf.load(shelf);
        self.stamp = save_ram::stamp(&self.ram);
    }

    /// Checks that a DOS save is this game's and fits a slot.
    pub fn check_foreign(&self, game: &Game, save: &[u8]) -> Result<(), envelope::BadSave> {
        let signature = Envelope::parse(game, save)?.signature();
        let ours =
            signature.is_empty() || game.id().is_empty() || game.id().as_bytes().starts_with(signature);
        if ours && save.len() <= self.scratch.len() { Ok(()) } else { Err(envelope::BadSave::OtherGame) }
    }

    /// Copies the DOS saves found beside the game into free slots, unless they are there already.
    pub fn import_dos_saves(&mut self, game: &Game) {
        // Those whose own slot is free go first, so that they get it.
        let mut saves: Vec<_> = game.dos_saves.iter().collect();
        saves.sort_by_key(|save| !self.get(save.slot - 1).is_empty());
        for DosSave { name, slot, bytes } in saves {
            if let Err(why) = self.check_foreign(game, bytes) {
                log::info!("{name} is not offered for restoring: {why}");
            } else if !self.used().any(|slot| self.get(slot) == bytes) {
                let free = Some(slot - 1).filter(|&slot| self.get(slot).is_empty()).or(self.first_free());
                match free.filter(|&slot| self.store(slot, bytes).is_ok()) {
                    Some(slot) => log::info!("{name} is offered for restoring in slot {}", slot + 1),
                    None => log::warn!("{name} is not offered for restoring: no slot is free"),
                }
            }
        }
    }
}
