//! `agi library`: a folder of games as a RetroArch playlist, with names, thumbnails and saves of their own.

mod document;
mod enrol;
mod folders;
mod launcher;
mod ledger;
mod naming;
mod old_saves;
mod pictures;
mod playlist;
mod report;
mod search;
mod shelve;

use std::path::{Path, PathBuf};

use self::enrol::{Enrolment, SHARED_NAMES};
use self::folders::Folders;
use self::ledger::Ledger;
use self::old_saves::OldFile;
use self::playlist::Playlist;
use self::report::{GameResult, Results};
use self::search::{Collection, Found};
use self::shelve::Shelf;
use crate::failure::{About, CommandResult, FailureCode};
use crate::{files, terminal};

/// Make a RetroArch playlist of a folder of games, with names, thumbnails and separate saves
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  agi library ~/games/agi --out ~/.config/retroarch
  agi library D:\Games\AGI --out C:\RetroArch-Win64

Close RetroArch first. Nothing is written in FOLDER. Run it again to add new games and to find
those that have moved: your labels, cores, pictures and deletions are kept.
The exit code is 1 if a game cannot be opened. The others are still added."#)]
pub struct LibraryArguments {
    /// The games: zips and folders, in and below it
    folder: PathBuf,
    /// RetroArch's own folder, which holds retroarch.cfg; it is created if it is missing
    #[arg(short, long, value_name = "RETROARCH_FOLDER")]
    out: PathBuf,
    /// Print JSON: the playlist's path, and what became of each game
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &LibraryArguments) -> CommandResult {
    let folder = collection_folder(&arguments.folder)?;
    let folders = Folders::find(&arguments.out, &folder)?;
    let playlist = Playlist::read(&folders)?;
    let mut ledger = Ledger::read(&folders.launchers)?;
    let Collection { games, refused } = Collection::in_folder(&folder);
    if let ([], [only]) = (&games[..], &refused[..]) {
        return Err(FailureCode::File.because(&only.error));
    }

    let old_saves = old_saves::find(&folders.saves, games.iter().map(Found::content_folder));
    warn_of_damage(&old_saves);
    let enrolment = Enrolment {
        games: &games,
        playlist: &playlist,
        launcher_folder: &folders.launchers,
        old_saves: &old_saves,
    };
    let places = enrolment.enrol(&mut ledger.entries);

    let names = ledger.entries.iter().map(|entry| naming::folded(&entry.name)).collect();
    let hashes = games.iter().map(|found| found.hash).collect();
    let mut shelf = Shelf {
        collection: &folder,
        folders: &folders,
        playlist,
        old_saves,
        names,
        hashes,
        warnings: Vec::new(),
    };
    let mut results = Vec::new();
    let bar = terminal::progress(games.len());
    for (found, place) in games.iter().zip(places) {
        let entry = &mut ledger.entries[place];
        terminal::step(&bar, &entry.label);
        let shelved = shelf.shelve(found, entry);
        results.push(GameResult { path: &found.path, entry: entry.clone(), shelved });
    }
    bar.finish_and_clear();
    shelf.warnings.iter().for_each(terminal::warn);

    // The ledger is last: it must never hold a game that the playlist has not been given.
    ledger.entries.retain(|entry| !entry.content.is_empty());
    if !ledger.entries.is_empty() {
        shelf.playlist.write()?;
        ledger.write()?;
    }
    let results = Results { folder: &folder, playlist: &folders.playlist, games: results, refused };
    results.report(arguments.json)
}

fn collection_folder(given: &Path) -> CommandResult<PathBuf> {
    if !given.metadata().about(given)?.is_dir() {
        return Err(
            FailureCode::Usage.about(given, "it is not a folder. Name the folder that holds the games")
        );
    }
    files::real_path(given)
}

/// Most files that cannot be read are other cores'. Those with these names are not.
fn warn_of_damage(old_saves: &[OldFile]) {
    for file in old_saves.iter().filter(|file| SHARED_NAMES.contains(&&*file.name)) {
        if let Err(failure) = &file.ram {
            terminal::warn(format_args!("{}. No saves are copied from it", failure.message));
        }
    }
}
