//! The saved games in a frontend's save RAM.

use crate::agi::game::Game;
use crate::agi::game::extras::{DOS_STEM_LENGTH, dos_save_slot};
use crate::agi::save::slots::Slots;
use crate::agi::save::summary::{Summary, signature};
use crate::agi::save::{Traits, envelope};
use crate::charset::Charset;
use crate::store::kept::{self, Catalogue, Gatherer, Kept, KeptKind, SLOT_COUNT, SavingGame};
use crate::store::save_ram::{self, Record};

/// Why save RAM cannot be read or changed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SaveError(String);

/// The contents of a `.srm` file, which may hold the saves of several games.
pub struct SaveRam {
    bytes: Vec<u8>,
}

/// One slot's save.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    /// The [`hash`](super::Report::hash) of its game.
    pub game: u32,
    /// From 1.
    pub slot: u8,
    /// The file as a DOS interpreter writes it.
    pub bytes: Vec<u8>,
}

#[doc(hidden)]
pub struct Release {
    pub hash: u32,
    /// Otherwise the core asks the player.
    pub is_sure: bool,
}

impl SavedGame {
    /// The slot that a DOS file's name, such as `KQ1SG.3`, stands for.
    pub fn slot_of(file_name: &str) -> Option<u8> {
        dos_save_slot(&file_name.to_ascii_uppercase())
    }

    /// What the player called it. The game, if it is at hand, gives the code page.
    pub fn description(&self, game: Option<&Game>) -> String {
        let charset = game.map_or(Charset::Western, |game| game.charset);
        charset.chars(envelope::description(&self.bytes)).collect()
    }

    /// The room that the player is in.
    pub fn room(&self) -> u8 {
        Summary::of_save(&self.bytes).room
    }

    /// The player's score.
    pub fn score(&self) -> u8 {
        Summary::of_save(&self.bytes).score
    }

    #[doc(hidden)]
    pub fn seconds_played(&self) -> u32 {
        Summary::of_save(&self.bytes).played.seconds
    }

    /// The name that DOS gives it, such as `KQ1SG.3`. It never leads into another folder.
    pub fn file_name(&self) -> String {
        let id = signature(&self.bytes);
        let safe_id = id.iter().filter(|byte| byte.is_ascii_alphanumeric() || b"_-!#$&@".contains(byte));
        let stem = safe_id.chain(b"SG").take(DOS_STEM_LENGTH);
        let stem: String = stem.map(|byte| char::from(byte.to_ascii_uppercase())).collect();
        format!("{stem}.{}", self.slot)
    }
}

impl SaveRam {
    /// How many slots each game has.
    pub const SLOTS: u8 = SLOT_COUNT;

    /// Takes a file's bytes. No bytes make an empty save RAM.
    pub fn new(bytes: Vec<u8>) -> Result<Self, SaveError> {
        Ok(Self { bytes: save_ram::of_file(bytes).map_err(|why| SaveError(why.to_string()))? })
    }

    /// What to write to the file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn records(&self) -> impl Iterator<Item = Record<'_>> {
        save_ram::records(&self.bytes)
    }

    /// The saves that this build can read, by game and slot.
    pub fn saves(&self) -> Vec<SavedGame> {
        let mut saves = Vec::new();
        for record in self.records() {
            if record.is_readable(KeptKind::Save.record_kind()) {
                let Record { header, body, .. } = record;
                saves.push(SavedGame { game: header.game.get(), slot: header.slot, bytes: body.into() });
            }
        }
        saves.sort_by_key(|save| (save.game, save.slot));
        saves
    }

    /// How many saves a newer build wrote. They are kept as they are.
    pub fn newer(&self) -> usize {
        self.records().filter(|record| record.is_newer(KeptKind::Save.record_kind())).count()
    }

    /// Whether it holds anything but sound saves. [`put`](Self::put) drops that.
    pub fn is_damaged(&self) -> bool {
        save_ram::is_damaged(&self.bytes)
    }

    /// Puts a DOS save into a slot, in place of what is there. After an error nothing has changed.
    pub fn put(&mut self, game: &Game, slot: u8, save: &[u8]) -> Result<(), SaveError> {
        if !(1..=SLOT_COUNT).contains(&slot) {
            return Err(SaveError(format!("there is no slot {slot}")));
        }
        let refused = |why| SaveError(format!("it is not a save of this game: {why}"));
        let mut slots = Slots::in_ram(game, self.bytes.clone());
        slots.check_foreign(game, save).map_err(refused)?;
        let name = slots.catalogue().slot(slot);
        slots.put(game, name, save).map_err(|full| SaveError(full.to_string()))?;
        self.bytes.copy_from_slice(slots.keeper.ram());
        Ok(())
    }

    /// Every game that keeps something here, the largest first.
    #[doc(hidden)]
    pub fn games(&self) -> Vec<SavingGame> {
        let saves = self.saves();
        let describe = |holder: kept::Holder| {
            let first_save = saves.iter().find(|save| save.game == holder.game);
            let id = first_save.map_or(&holder.id[..], |save| signature(&save.bytes));
            let id = Charset::Western.chars(id).collect();
            SavingGame::new(holder, id)
        };
        kept::holders(&self.bytes).into_iter().map(describe).collect()
    }

    /// A game and what the core lists as its other releases, if they keep anything here.
    #[doc(hidden)]
    pub fn releases_of(&self, game: &Game) -> Vec<Release> {
        let mut catalogue = Catalogue::new(game.hash);
        Gatherer::default().gather(&self.bytes, &Traits::of(game).judge(game), usize::MAX, &mut catalogue);
        let release =
            |kept: Kept| Release { is_sure: !catalogue.may_be_strangers(&kept), hash: kept.name.game.get() };
        let mut releases: Vec<_> = catalogue.iter().map(release).collect();
        releases.sort_by_key(|release| release.hash);
        releases.dedup_by_key(|release| release.hash);
        releases
    }

    /// Copies what a game and its other releases keep in another save RAM, except where this one has
    /// something already. The result counts the player's saves. After an error nothing has changed.
    #[doc(hidden)]
    pub fn copy_from(&mut self, old: &Self, game: &Game) -> Result<usize, SaveError> {
        let mut bytes = self.bytes.clone();
        let releases: Vec<_> = old.releases_of(game).iter().map(|release| release.hash).collect();
        let copied = kept::copy_game(&old.bytes, &mut bytes, &releases);
        let saves = copied.map_err(|full| SaveError(full.to_string()))?;
        self.bytes = bytes;
        Ok(saves)
    }

    #[doc(hidden)]
    pub fn delete_slot(&mut self, game: u32, slot: u8) {
        kept::remove_game(&mut self.bytes, game, |name| name == KeptKind::Save.named(game, slot));
    }

    /// Its saves, its autosaves, its map and its notes. What only a newer build can read stays.
    #[doc(hidden)]
    pub fn delete_game(&mut self, game: u32) {
        kept::remove_game(&mut self.bytes, game, |name| name.kind != KeptKind::Identity);
    }
}
