//! `saves export`: from slots to files.

use std::fs;
use std::path::{Path, PathBuf};

use super::listing::SaveListing;
use super::selection::SaveSelection;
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
        self.selection.check_one_game(&listing)?;
        listing.games.clear();

        // No file changes until all of them are known to be fine.
        let mut staged = Vec::new();
        for listed in &mut listing.saves {
            let path = self.destination(&listed.file_name());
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
