//! The saved games in a frontend's save RAM.

use std::ops::Range;

use zerocopy::IntoBytes;

use crate::agi::game::extras::{DOS_STEM_LENGTH, dos_save_slot};
use crate::agi::game::{Game, until_nul};
use crate::agi::save::envelope::{self, DESCRIPTION_SIZE};
use crate::agi::save::slots::{PLAYER_SAVE, Slots};
use crate::agi::state::{SLOT_COUNT, var};
use crate::charset::Charset;
use crate::store::save_ram::{self, RamStamp, Record, RecordName};

/// The first block of a save follows its description and the block's 16-bit length.
const FIRST_BLOCK_AT: usize = DESCRIPTION_SIZE + size_of::<u16>();
const ID_SIZE: usize = 7;
/// That block starts with the game's ID, and goes on with the variables.
const ID: Range<usize> = FIRST_BLOCK_AT..FIRST_BLOCK_AT + ID_SIZE;
const VARS_AT: usize = ID.end;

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
        self.var(var::ROOM)
    }

    /// The player's score.
    pub fn score(&self) -> u8 {
        self.var(var::SCORE)
    }

    fn var(&self, number: u8) -> u8 {
        self.bytes.get(VARS_AT + usize::from(number)).copied().unwrap_or(0)
    }

    /// The name that DOS gives it, such as `KQ1SG.3`. It never leads into another folder.
    pub fn file_name(&self) -> String {
        let id = until_nul(self.bytes.get(ID).unwrap_or_default());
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
    pub fn new(mut bytes: Vec<u8>) -> Result<Self, SaveError> {
        bytes.resize(bytes.len().max(save_ram::SIZE), 0);
        let ram = Self { bytes };
        let is_blank = ram.bytes.iter().all(|&byte| byte == 0);
        if !is_blank && ram.records().next().is_none() {
            return Err(SaveError(
                "it holds no readable save of this core: it is damaged, or not its save RAM".into(),
            ));
        }
        Ok(ram)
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
            if record.is_readable(PLAYER_SAVE) {
                let Record { header, body, .. } = record;
                saves.push(SavedGame { game: header.game.get(), slot: header.slot, bytes: body.into() });
            }
        }
        saves.sort_by_key(|save| (save.game, save.slot));
        saves
    }

    /// How many saves a newer build wrote. They are kept as they are.
    pub fn newer(&self) -> usize {
        self.records().filter(|record| record.is_newer(PLAYER_SAVE)).count()
    }

    /// Whether it holds anything but sound saves. [`put`](Self::put) drops that.
    pub fn is_damaged(&self) -> bool {
        // Free space is zeros, so any other byte must be the stamp's or a sound record's.
        let mut in_records = 0;
        for record in self.records() {
            in_records += count_nonzero(record.header.as_bytes()) + count_nonzero(record.body);
        }
        let after_stamp = &self.bytes[size_of::<RamStamp>()..];
        count_nonzero(after_stamp) > in_records
    }

    /// Puts a DOS save into a slot, in place of what is there. After an error nothing has changed.
    pub fn put(&mut self, game: &Game, slot: u8, save: &[u8]) -> Result<(), SaveError> {
        if !(1..=SLOT_COUNT).contains(&slot) {
            return Err(SaveError(format!("there is no slot {slot}")));
        }
        let refused = |why| SaveError(format!("it is not a save of this game: {why}"));
        Slots::new(game).check_foreign(game, save).map_err(refused)?;
        let ours = save_ram::records_of(&self.bytes, PLAYER_SAVE, game.hash);
        let latest = ours.map(|record| record.header.sequence.get()).max().unwrap_or(0);
        let sequence = latest.saturating_add(1);
        let name = RecordName { kind: PLAYER_SAVE, game: game.hash, slot };
        save_ram::write(&mut self.bytes, name, sequence, save).map_err(|full| SaveError(full.to_string()))
    }
}

fn count_nonzero(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte != 0).count()
}
