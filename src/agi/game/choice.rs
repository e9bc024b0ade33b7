//! Finding the games among a source's files, and choosing one.

use super::error::Cause;
use super::layout::ContainerLayout;
use super::recognise;
use super::stated;
use crate::files::error::FileError;
use crate::files::folder::Folder;
use crate::files::name::{DosPath, is_within};
use crate::files::source::Source;

/// One of the games in a source.
pub struct FoundGame<'a> {
    /// The path of its folder, which is empty at the top.
    pub folder: &'a str,
    pub layout: ContainerLayout,
}

impl FoundGame<'_> {
    /// What a message calls it, to tell it from other games.
    fn label(&self) -> &str {
        if self.folder.is_empty() { self.layout.directory_name() } else { self.folder }
    }
}

pub struct Choice<'a> {
    pub game: FoundGame<'a>,
    /// For the player, if another build was passed over and nothing said which to take.
    pub warning: Option<String>,
}

/// In order of their folders' paths.
pub fn games(source: &Source) -> Vec<FoundGame<'_>> {
    let mut games = Vec::new();
    for (path, folder) in Folder::each_of(source) {
        for layout in ContainerLayout::find(&folder) {
            games.push(FoundGame { folder: path, layout });
        }
    }
    games
}

pub fn holds_game(source: &Source) -> bool {
    !games(source).is_empty()
}

/// The archive that a source holds in place of a game. Archives inside that one are not opened.
pub fn inner_archive(source: &Source) -> Result<Option<Source>, FileError> {
    let mut archives = source.lone_archives().peekable();
    if archives.peek().is_none() || holds_game(source) {
        return Ok(None);
    }
    for archive in archives {
        match source.open_inner(archive) {
            Ok(inner) if holds_game(&inner) => return Ok(Some(inner)),
            // The fault is then in the source itself.
            Err(error) if error.is_about(&archive.name) => return Err(error),
            // One that holds something else, such as a manual, must not hide what the source itself is.
            _ => {}
        }
    }
    Ok(None)
}

/// The one game in a source. The file that the player opened, if any, settles which of a folder's.
pub fn choose<'a>(source: &'a Source, chosen: Option<&str>) -> Result<Choice<'a>, Cause> {
    let mut games = games(source);
    // A copy kept inside the game's own folder is a backup, not a second game.
    if let Some(&FoundGame { folder: top, .. }) = games.first() {
        games.retain(|game| !is_below(game.folder, top));
        if let Some(chosen) = chosen.filter(|_| games.len() > 1) {
            keep_those_of_file(&mut games, &Folder::at(source, top).opened_by(Some(chosen)), chosen);
        }
    }
    let warning = pass_over_older_build(&mut games);
    if games.len() > 1 {
        let names = recognise::first_few(games.iter().map(FoundGame::label));
        return Err(Cause::SeveralGames { names });
    }
    let game = games.pop().ok_or_else(|| recognise::explain(source))?;
    Ok(Choice { game, warning })
}

/// A directory or a volume belongs to one game, and a file that states a version to games of that version.
fn keep_those_of_file(games: &mut Vec<FoundGame>, folder: &Folder, spelling: &str) {
    let name = DosPath::parse(spelling).name;
    prefer(games, |game| game.layout.owns(&name));
    if let Some(stated) = stated::in_file(folder, &name) {
        prefer(games, |game| game.layout.version() == stated.version.major());
    }
}

/// Keeps only the games that are `wanted`, unless that would leave none.
fn prefer(games: &mut Vec<FoundGame>, wanted: impl Fn(&FoundGame) -> bool) {
    if games.iter().any(&wanted) {
        games.retain(wanted);
    }
}

/// An editor that builds a game for another version leaves the old files. Version 3's are then taken.
fn pass_over_older_build(games: &mut Vec<FoundGame>) -> Option<String> {
    let [newer, older] = games.as_slice() else { return None };
    if newer.folder != older.folder || older.layout != ContainerLayout::Split {
        return None;
    }
    let taken = newer.layout.directory_name();
    let passed_over = older.layout.directory_name();
    let warning = format!(
        "there are two builds of the game: version 3's ({taken}) is used. Open {passed_over} or VOL.0 to play version 2's"
    );
    games.pop();
    Some(warning)
}

/// Whether one folder of a source lies inside another.
pub fn is_below(folder: &str, top: &str) -> bool {
    folder != top && is_within(folder, top)
}
