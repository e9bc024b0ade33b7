//! `agi saves export`: from slots to DOS save files.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::list::SaveSelection;
use super::listing::SaveListing;
use crate::failure::{CommandResult, FailureCode};
use crate::files::{self, Staged};

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    selection: SaveSelection,
    /// The folder to write into
    #[arg(short, long, value_name = "FOLDER", default_value = ".")]
    out: PathBuf,
    /// Replace files that hold other saves
    #[arg(short, long)]
    force: bool,
}

impl Export {
    pub fn run(&self) -> CommandResult<SaveListing> {
        let mut listing = self.selection.list()?;
        self.check_chosen_slots(&listing)?;
        self.check_single_game(&listing)?;

        // No file changes until all of them are known to be fine.
        let mut staged = Vec::new();
        for listed in &mut listing.saves {
            let path = self.destination(&listed.save.file_name());
            if !holds(&path, &listed.save.bytes) {
                self.check_writable(&path)?;
                staged.push(Staged::new(&path, &listed.save.bytes)?);
            }
            listed.file = Some(path);
        }
        for file in staged {
            file.commit()?;
        }
        Ok(listing)
    }

    fn check_chosen_slots(&self, listing: &SaveListing) -> CommandResult {
        for &slot in &self.selection.slot {
            if !listing.saves.iter().any(|listed| listed.save.slot == slot) {
                return Err(
                    FailureCode::File.about(&self.selection.srm, format_args!("slot {slot} is empty"))
                );
            }
        }
        Ok(())
    }

    fn check_single_game(&self, listing: &SaveListing) -> CommandResult {
        let srm = &self.selection.srm;
        let games: BTreeSet<_> = listing.saves.iter().map(|listed| listed.save.game).collect();
        match games.len() {
            0 if listing.game.is_some() => Err(FailureCode::File.about(srm, "holds no saves of that game")),
            0 => Err(FailureCode::File.about(srm, "holds no saves")),
            1 => Ok(()),
            count => {
                let why = format!("holds saves of {count} games. Choose one with --game");
                Err(FailureCode::Usage.about(srm, why))
            }
        }
    }

    fn check_writable(&self, path: &Path) -> CommandResult {
        if path.is_dir() {
            return Err(FailureCode::File.about(path, "it is a folder"));
        }
        // A link that leads nowhere counts too.
        let exists = path.symlink_metadata().is_ok();
        if exists && !self.force {
            let why = "exists, so nothing was written. Give --force to replace it";
            return Err(FailureCode::Overwrite.about(path, why));
        }
        Ok(())
    }

    /// To DOS, a file with the same name in other letter case is the same file.
    fn destination(&self, name: &str) -> PathBuf {
        let children = fs::read_dir(&self.out).into_iter().flatten().map_while(Result::ok);
        let same = children.filter(|child| child.file_name().eq_ignore_ascii_case(name));
        same.map(|child| child.path()).min().unwrap_or_else(|| self.out.join(name))
    }
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.is_file() && files::read(path).is_ok_and(|old| old == bytes)
}
