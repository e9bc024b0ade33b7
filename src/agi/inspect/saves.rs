//! The saved games in a frontend's save RAM.

use zerocopy::IntoBytes;

use crate::agi::game::extras::dos_save_slot;
use crate::agi::game::{Game, until_nul};
use crate::agi::save::envelope::{self, DESCRIPTION_SIZE};
use crate::agi::save::slots::{PLAYER_SAVE, Slots};
use crate::agi::state::{SLOT_COUNT, var};
use crate::charset::Charset;
use crate::store::save_ram::{self, RamStamp, Record, RecordName};

/// The first block of a save follows its description and length, and starts with the game's ID.
const ID: std::ops::Range<usize> = DESCRIPTION_SIZE + 2..DESCRIPTION_SIZE + 9;

/// Why save RAM cannot be read or changed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SaveError(String);

/// The contents of a `.srm` file, which may hold the saves of several games.
pub struct SaveRam(Vec<u8>);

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

impl SavedGame {
    /// The slot that a DOS file's name, such as `KQ1SG.3`, stands for.
    pub fn slot_of(file_name: &str) -> Option<u8> {
        dos_save_slot(&file_name.to_ascii_uppercase())
    }

    /// What the player called it. The game, if it is at hand, gives the code page.
    pub fn description(&self, game: Option<&Game>) -> String {
        game.map_or(Charset::Western, |game| game.charset).chars(envelope::description(&self.bytes)).collect()
    }

    /// The room that the player is in.
    pub fn room(&self) -> u8 {
        self.var(var::ROOM)
    }

    /// The player's score.
    pub fn score(&self) -> u8 {
        self.var(var::SCORE)
    }

    fn var(&self, number: u8) -> u8 {
        self.bytes.get(ID.end + usize::from(number)).copied().unwrap_or(0)
    }

    /// The name that DOS gives it, such as `KQ1SG.3`. It never leads into another folder.
    pub fn file_name(&self) -> String {
        let id = until_nul(self.bytes.get(ID).unwrap_or_default()).iter();
        let id = id.filter(|byte| byte.is_ascii_alphanumeric() || b"_-!#$&@".contains(byte));
        let stem: String =
            id.chain(b"SG").take(8).map(|byte| char::from(byte.to_ascii_uppercase())).collect();
        format!("{stem}.{}", self.slot)
    }
}

impl SaveRam {
    /// How many slots each game has.
    pub const SLOTS: u8 = SLOT_COUNT;

    /// Takes a file's bytes. No bytes make an empty save RAM.
    pub fn new(mut bytes: Vec<u8>) -> Result<Self, SaveError> {
        bytes.resize(bytes.len().max(save_ram::SIZE), 0);
        let ram = Self(bytes);
        if ram.records().next().is_none() && ram.0.iter().any(|&byte| byte != 0) {
            return Err(SaveError(
                "it holds no readable save of this core: it is damaged, or not its save RAM".into(),
            ));
        }
        Ok(ram)
    }

    /// What to write to the file.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    fn records(&self) -> impl Iterator<Item = Record<'_>> {
        save_ram::records(&self.0)
    }

    /// The saves that this build can read, by game and slot.
    pub fn saves(&self) -> Vec<SavedGame> {
        let readable = self.records().filter(|record| record.is_readable(PLAYER_SAVE));
        let saved = |Record { header, body, .. }| SavedGame {
            game: header.game.get(),
            slot: header.slot,
            bytes: body.into(),
        };
        let mut saves: Vec<_> = readable.map(saved).collect();
        saves.sort_by_key(|save| (save.game, save.slot));
        saves
    }

    /// How many saves a newer build wrote. They are kept as they are.
    pub fn newer(&self) -> usize {
        self.records().filter(|record| record.is_newer(PLAYER_SAVE)).count()
    }

    /// Whether it holds anything but sound saves. [`put`](Self::put) drops that.
    pub fn is_damaged(&self) -> bool {
        let used = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte != 0).count();
        let sound: usize =
            self.records().map(|record| used(record.header.as_bytes()) + used(record.body)).sum();
        used(&self.0[size_of::<RamStamp>()..]) > sound
    }

    /// Puts a DOS save into a slot, in place of what is there. After an error nothing has changed.
    pub fn put(&mut self, game: &Game, slot: u8, save: &[u8]) -> Result<(), SaveError> {
        if !(1..=SLOT_COUNT).contains(&slot) {
            return Err(SaveError(format!("there is no slot {slot}")));
        }
        let refused = |why| SaveError(format!("it is not a save of this game: {why}"));
        Slots::new(game).check_foreign(game, save).map_err(refused)?;
        let ours = save_ram::records_of(&self.0, PLAYER_SAVE, game.hash);
        let sequence = ours.map(|record| record.header.sequence.get()).max().unwrap_or(0).saturating_add(1);
        let name = RecordName { kind: PLAYER_SAVE, game: game.hash, slot };
        save_ram::write(&mut self.0, name, sequence, save).map_err(|full| SaveError(full.to_string()))
    }
}
