//! `saves import`: from files to slots.

use std::path::{Path, PathBuf};

use super::listing::{ListedSave, SaveListing};
use super::srm::{self, slot_number};
use crate::failure::{About, CommandResult, FailureCode};
use crate::files;
use crate::saving::{self, Game, SaveRam, SavedGame, help};

#[derive(clap::Args)]
pub struct Import {
    /// The frontend's save file
    srm: PathBuf,
    #[arg(required = true, value_name = "FILE", help = help::FILES)]
    files: Vec<PathBuf>,
    #[arg(short, long, help = help::GAME)]
    game: PathBuf,
    /// The slot for a single file
    #[arg(short, long, value_name = "N", value_parser = slot_number())]
    slot: Option<u8>,
    /// Replace slots that hold other saves, and drop damaged ones
    #[arg(short, long)]
    force: bool,
}

impl Import {
    pub fn run(&self) -> CommandResult<SaveListing> {
        if self.slot.is_some() && self.files.len() > 1 {
            return Err(FailureCode::Usage.because("--slot takes a single file"));
        }
        let game = saving::open(&self.game)?;
        let saves = srm::change(&self.srm, self.force, |ram| self.put_files(ram, &game))?;
        Ok(SaveListing { game: Some(game), saves, games: Vec::new() })
    }

    fn put_files(&self, ram: &mut SaveRam, game: &Game) -> CommandResult<Vec<ListedSave>> {
        let hash = saving::hash_of(game);
        // Files that name their slots go first, so that they get them.
        let mut paths: Vec<_> = self.files.iter().collect();
        paths.sort_by_key(|path| self.named_slot(path).is_none());

        let mut imported: Vec<ListedSave> = Vec::new();
        for path in paths {
            let bytes = saving::as_stored(files::read(path)?, path, game);
            let held = saves_of(ram, hash);
            let slot = self.choose_slot(path, &bytes, &held)?;
            ram.put(game, slot, &bytes).about(path)?;
            if let Some(replaced) = held.iter().find(|save| save.slot == slot && save.bytes != bytes) {
                if imported.iter().any(|listed| listed.save.slot == slot) {
                    let why = format!("another of the files is for slot {slot} too");
                    return Err(FailureCode::Usage.about(path, why));
                }
                self.check_replaceable(replaced, game)?;
            }
            if let Some(save) = saves_of(ram, hash).into_iter().find(|save| save.slot == slot) {
                imported.push(ListedSave { file: Some(path.clone()), ..ListedSave::new(save, &ram.games()) });
            }
        }
        Ok(imported)
    }

    /// The slot that `--slot` or the file's name asks for.
    fn named_slot(&self, path: &Path) -> Option<u8> {
        if self.slot.is_some() {
            return self.slot;
        }
        SavedGame::slot_of(&path.file_name()?.to_string_lossy())
    }

    /// The slot that is asked for, or one that holds this save already, or the first that is free.
    fn choose_slot(&self, path: &Path, bytes: &[u8], held: &[SavedGame]) -> CommandResult<u8> {
        if let Some(slot) = self.named_slot(path) {
            return Ok(slot);
        }
        if let Some(same) = held.iter().find(|save| save.bytes == bytes) {
            return Ok(same.slot);
        }
        for slot in 1..=SaveRam::SLOTS {
            if held.iter().all(|save| save.slot != slot) {
                return Ok(slot);
            }
        }
        Err(FailureCode::Overwrite.about(path, "no slot is free. Choose one with --slot and --force"))
    }

    fn check_replaceable(&self, replaced: &SavedGame, game: &Game) -> CommandResult {
        if self.force {
            return Ok(());
        }
        let slot = replaced.slot;
        let description = saving::description(replaced, Some(game));
        let why = format!(
            "slot {slot} holds \"{description}\", so nothing was written. \
             Give --force to replace it, or another --slot"
        );
        Err(FailureCode::Overwrite.about(&self.srm, why))
    }
}

/// The saves of the game that has this hash.
fn saves_of(ram: &SaveRam, hash: u32) -> Vec<SavedGame> {
    ram.saves().into_iter().filter(|save| save.game == hash).collect()
}
