//! Choosing saves by their game and their slots.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::listing::{ListedSave, SaveListing};
use super::srm::{self, slot_number};
use crate::failure::{CommandResult, FailureCode};
use crate::files;
use crate::saving::{self, Game, SaveRam, SavingGame};
use crate::terminal::{self, counted, hash_text};

#[derive(clap::Args)]
pub struct SaveSelection {
    /// The frontend's save file
    pub srm: PathBuf,
    /// Only the saves of this game: its files, or the hash, name or ID that `list` shows
    #[arg(short, long)]
    game: Option<PathBuf>,
    /// Only these slots, with commas between them
    #[arg(short, long, value_name = "N", value_delimiter = ',', value_parser = slot_number())]
    pub slot: Vec<u8>,
}

/// What a game's files stand for when that release has no saves.
#[derive(Clone, Copy, PartialEq)]
pub enum Fallback {
    OtherReleases,
    Nothing,
}

/// What `--game` has chosen.
struct ChosenGames {
    hashes: Vec<u32>,
    /// If it named a game's files.
    game: Option<Game>,
}

fn is_called(game: &SavingGame, name: &str) -> bool {
    let names = [&hash_text(game.hash), &game.name, &game.id];
    names.iter().any(|own| !own.is_empty() && own.to_lowercase() == name.trim().to_lowercase())
}

impl SaveSelection {
    pub fn list(&self) -> CommandResult<SaveListing> {
        let ram = srm::unpack(&self.srm, &files::read(&self.srm)?)?;
        self.warn_of_unreadable_saves(&ram);
        self.select(&ram, Fallback::OtherReleases)
    }

    pub fn select(&self, ram: &SaveRam, fallback: Fallback) -> CommandResult<SaveListing> {
        let mut games = ram.games();
        let ChosenGames { hashes, game } = match &self.game {
            Some(name) => self.choose_games(name, ram, fallback)?,
            None => ChosenGames { hashes: games.iter().map(|game| game.hash).collect(), game: None },
        };
        games.retain(|game| hashes.contains(&game.hash));
        let mut saves = ram.saves();
        saves.retain(|save| {
            hashes.contains(&save.game) && (self.slot.is_empty() || self.slot.contains(&save.slot))
        });
        let saves = saves.into_iter().map(|save| ListedSave::new(save, &games)).collect();
        Ok(SaveListing { game, saves, games })
    }

    /// A game's files come before a name that is spelt the same.
    fn choose_games(&self, name: &Path, ram: &SaveRam, fallback: Fallback) -> CommandResult<ChosenGames> {
        let error = match saving::load(name) {
            Ok(game) => {
                return Ok(ChosenGames { hashes: self.releases(&game, ram, fallback), game: Some(game) });
            }
            Err(error) => error,
        };
        let called = ram.games().into_iter().filter(|game| is_called(game, &name.to_string_lossy()));
        let hashes: Vec<_> = called.map(|game| game.hash).collect();
        if hashes.is_empty() {
            let srm = self.srm.display();
            return Err(FailureCode::File
                .because(format!("{error}. Nor is it the hash, name or ID of a game in {srm}")));
        }
        Ok(ChosenGames { hashes, game: None })
    }

    fn releases(&self, game: &Game, ram: &SaveRam, fallback: Fallback) -> Vec<u32> {
        let own = saving::hash_of(game);
        let with_saves: Vec<_> = ram.saves().iter().map(|save| save.game).collect();
        let mut others = saving::releases_of(game, ram);
        others.retain(|&hash| hash != own && with_saves.contains(&hash));
        if others.is_empty() {
            return vec![own];
        }
        let srm = self.srm.display();
        let hashes = others.iter().copied().map(hash_text).collect::<Vec<_>>().join(", ");
        if fallback == Fallback::OtherReleases && !with_saves.contains(&own) {
            terminal::warn(format_args!("{srm}: these saves are from other releases of the game: {hashes}"));
            return others;
        }
        terminal::warn(format_args!(
            "{srm}: other releases of the game have saves too. --game takes {hashes}"
        ));
        vec![own]
    }

    /// For an action that cannot mix games: each chosen slot must hold a save, and all of one game.
    pub fn check_one_game(&self, listing: &SaveListing) -> CommandResult {
        let is_empty = |slot: &&u8| listing.saves.iter().all(|listed| listed.save.slot != **slot);
        if let Some(slot) = self.slot.iter().find(is_empty) {
            return Err(FailureCode::File.about(&self.srm, format_args!("slot {slot} is empty")));
        }
        self.check_one_of(listing.saves.iter().map(|listed| listed.save.game).collect())
    }

    pub fn check_one_of(&self, games: BTreeSet<u32>) -> CommandResult {
        match games.len() {
            0 if self.game.is_some() => {
                Err(FailureCode::File.about(&self.srm, "holds no saves of that game"))
            }
            0 => Err(FailureCode::File.about(&self.srm, "holds no saves")),
            1 => Ok(()),
            count => {
                let hashes = games.into_iter().map(hash_text).collect::<Vec<_>>().join(", ");
                let why = format!("holds saves of {count} games. Choose one with --game: {hashes}");
                Err(FailureCode::Usage.about(&self.srm, why))
            }
        }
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
