//! `agi saves list`, whose choice of saves `export` shares.

use std::path::PathBuf;

use agi_libretro::inspect::{Report, SaveRam};

use super::listing::{ListedSave, SaveListing};
use super::srm::{self, slot_number};
use crate::content;
use crate::failure::CommandResult;
use crate::files;
use crate::terminal::{self, counted};

#[derive(clap::Args)]
pub struct SaveSelection {
    /// The frontend's save file
    pub srm: PathBuf,
    /// Only the saves of this game; a .srm can hold those of several
    #[arg(short, long)]
    game: Option<PathBuf>,
    /// Only these slots, with commas between them
    #[arg(short, long, value_name = "N", value_delimiter = ',', value_parser = slot_number())]
    pub slot: Vec<u8>,
}

impl SaveSelection {
    pub fn list(&self) -> CommandResult<SaveListing> {
        let ram = srm::unpack(&self.srm, &files::read(&self.srm)?)?;
        let game = match &self.game {
            Some(path) => Some(content::open(path)?),
            None => None,
        };
        self.warn_of_unreadable_saves(&ram);

        let hash = game.as_ref().map(|game| Report::of(game).hash);
        let mut saves = Vec::new();
        for save in ram.saves() {
            let is_of_game = hash.is_none_or(|hash| hash == save.game);
            let is_in_slot = self.slot.is_empty() || self.slot.contains(&save.slot);
            if is_of_game && is_in_slot {
                saves.push(ListedSave { save, file: None });
            }
        }
        Ok(SaveListing { game, saves })
    }

    fn warn_of_unreadable_saves(&self, ram: &SaveRam) {
        let srm = self.srm.display();
        if ram.is_damaged() {
            terminal::warn(format_args!("{srm}: part of it is damaged, and any save there is left out"));
        }
        if ram.newer() > 0 {
            let saves = counted(ram.newer(), "save");
            terminal::warn(format_args!("{srm}: only a newer version can read {saves} in it"));
        }
    }
}
