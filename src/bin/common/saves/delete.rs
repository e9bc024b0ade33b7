//! `saves delete`: freeing slots.

use std::fs;

use super::listing::SaveListing;
use super::selection::{Fallback, SaveSelection};
use super::srm;
use crate::failure::{About, CommandResult};
use crate::saving::SaveRam;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("what").args(["slot", "all"]).required(true))]
pub struct Delete {
    #[command(flatten)]
    selection: SaveSelection,
    /// Every slot of one game, and its autosaves
    #[arg(long)]
    all: bool,
    /// Drop damaged slots too
    #[arg(short, long)]
    force: bool,
}

impl Delete {
    pub fn run(&self) -> CommandResult<SaveListing> {
        let path = &self.selection.srm;
        fs::metadata(path).about(path)?;
        srm::change(path, self.force, |ram| self.delete_from(ram))
    }

    fn delete_from(&self, ram: &mut SaveRam) -> CommandResult<SaveListing> {
        let mut listing = self.selection.select(ram, Fallback::Nothing)?;
        if self.all {
            self.selection.check_one_of(listing.games.iter().map(|game| game.hash).collect())?;
            ram.delete_game(listing.games[0].hash);
        } else {
            self.selection.check_one_game(&listing)?;
            listing.games.clear();
            for listed in &listing.saves {
                ram.delete_slot(listed.save.game, listed.save.slot);
            }
        }
        Ok(listing)
    }
}
