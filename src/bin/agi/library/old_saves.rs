//! The save files that RetroArch has already, and copying a game's saves out of them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use agi_libretro::Game;
use agi_libretro::inspect::{SaveRam, SavedGame};

use super::folders::CORE_NAME;
use super::naming::folded;
use crate::failure::{About, CommandResult, FailureCode};
use crate::files;
use crate::saves::srm::{self, OpenSrm};

/// RetroArch may sort saves by the content's folder, and those by core.
const SORTING_LEVELS: usize = 2;

pub struct OldFile {
    pub path: PathBuf,
    /// Without its extension, and [`folded`].
    pub name: String,
    /// It is an error for another core's file, or a damaged one.
    pub ram: CommandResult<SaveRam>,
}

/// Every `.srm` below the folder of saves or beside a game, the newest first.
pub fn find<'a>(saves: &Path, content_folders: impl Iterator<Item = &'a Path>) -> Vec<OldFile> {
    let mut paths = BTreeSet::new();
    gather(saves, SORTING_LEVELS, &mut paths);
    for folder in content_folders.collect::<BTreeSet<_>>() {
        gather(folder, 0, &mut paths);
        gather(&folder.join(CORE_NAME), 0, &mut paths);
    }
    let mut paths: Vec<_> = paths.into_iter().collect();
    paths.sort_by_cached_key(|path| {
        std::cmp::Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
    });
    paths.into_iter().map(OldFile::read).collect()
}

fn gather(folder: &Path, levels: usize, paths: &mut BTreeSet<PathBuf>) {
    for child in fs::read_dir(folder).into_iter().flatten().map_while(Result::ok) {
        let path = child.path();
        if levels > 0 && path.is_dir() {
            gather(&path, levels - 1, paths);
        } else if name_of(&path).is_some() && path.is_file() {
            paths.insert(path);
        }
    }
}

/// It is empty for `.srm`, which RetroArch gives a folder whose path ends in a slash.
fn name_of(path: &Path) -> Option<String> {
    folded(&path.file_name()?.to_string_lossy()).strip_suffix(".SRM").map(String::from)
}

impl OldFile {
    fn read(path: PathBuf) -> Self {
        let ram = files::read(&path).and_then(|file| srm::unpack(&path, &file));
        Self { name: name_of(&path).unwrap_or_default(), path, ram }
    }

    /// What it holds of one game, if anything. A save in doubt is left if its own game is at hand.
    fn share_of(&self, game: &Game, at_hand: &[u32]) -> CommandResult<Option<SaveRam>> {
        let Ok(ram) = &self.ram else { return Ok(None) };
        let mut share = SaveRam::new(Vec::new()).about(&self.path)?;
        let blank = share.bytes().to_vec();
        share.copy_from(ram, game).about(&self.path)?;
        for release in share.releases_of(game) {
            if !release.is_sure && at_hand.contains(&release.hash) {
                share.delete_game(release.hash);
            }
        }
        Ok((share.bytes() != blank).then_some(share))
    }
}

#[derive(Default)]
pub struct Copied {
    /// How many of the player's saves.
    pub saves: usize,
    /// The files that have something of the game.
    pub sources: Vec<String>,
    /// A sentence for each of them that has saves whose slots were taken.
    pub warnings: Vec<String>,
}

/// Adds a game's saves to the file at `path`, which keeps all that it has. `at_hand` are the hashes of the
/// collection's games.
pub fn copy(files: &[&OldFile], game: &Game, at_hand: &[u32], path: &Path) -> CommandResult<Copied> {
    let mut shares = Vec::new();
    for file in files {
        shares.extend(file.share_of(game, at_hand)?.map(|share| (&file.path, share)));
    }
    let mut copied = Copied::default();
    if shares.is_empty() {
        return Ok(copied);
    }

    let mut srm = OpenSrm::new(path)?;
    let ram = &mut srm.ram;
    if ram.is_damaged() {
        return Err(FailureCode::File.about(path, "part of it is damaged, so no saves are copied into it"));
    }
    let before = ram.bytes().to_vec();
    for (source, share) in shares {
        copied.saves += ram.copy_from(&share, game).about(path)?;
        copied.sources.push(source.to_string_lossy().into());
        copied.warnings.extend(warning_of_left_saves(source, &share, path, ram));
    }
    if ram.bytes() != before {
        srm.write()?;
    }
    Ok(copied)
}

fn warning_of_left_saves(source: &Path, share: &SaveRam, path: &Path, ram: &SaveRam) -> Option<String> {
    let kept = ram.saves();
    let is_left = |save: &&SavedGame| kept.iter().all(|other| other.bytes != save.bytes);
    let slots: Vec<_> = share.saves().iter().filter(is_left).map(|save| save.slot.to_string()).collect();
    (!slots.is_empty()).then(|| {
        let slots = slots.join(", ");
        format!(
            "{}: not copied, because {} has another save there: slot {slots}",
            source.display(),
            path.display()
        )
    })
}
