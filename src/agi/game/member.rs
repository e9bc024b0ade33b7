//! What `game.zip#member` stands for. It is never another game than the member's own.

use super::choice;
use super::error::Cause;
use super::recognise;
use crate::files::name::{DosPath, is_archive, is_within};
use crate::files::source::{ListedFile, Source};

/// The part of an archive that a member points to.
pub struct Narrowed {
    pub source: Source,
    /// The member's name as it is written, if it lies among a game's files.
    pub chosen: Option<String>,
}

/// The member may be a folder, an inner archive, or a file.
pub fn narrow(mut source: Source, member: &str) -> Result<Narrowed, Cause> {
    if DosPath::parse(member).name.is_empty() {
        return Ok(Narrowed { source, chosen: None });
    }
    if let Some(top) = source.folder_at(member) {
        source.files.retain(|file| is_within(&file.folder, &top));
        return Ok(Narrowed { source, chosen: None });
    }
    let Some(file) = source.file_at(member).or_else(|| only_file_named(&source, member)) else {
        return match choice::inner_archive(&source)? {
            Some(inner) => narrow(inner, member),
            None => Err(Cause::NoMember { member: member.into() }),
        };
    };
    if is_archive(&file.name) && !source.is_inner {
        return Ok(Narrowed { source: source.open_inner(file)?, chosen: None });
    }
    if let Some(cause) = recognise::chosen_file(&file.name, &[]) {
        return Err(cause);
    }
    let folder = file.folder.clone();
    let spelling = file.spelling.clone();
    narrow_to_folder_of_file(source, &folder, spelling)
}

/// A name without a folder also finds a file further down, if there is no doubt which.
fn only_file_named<'a>(source: &'a Source, member: &str) -> Option<&'a ListedFile> {
    let DosPath { folder, name } = DosPath::parse(member);
    let mut named = source.files.iter().filter(|file| folder.is_empty() && file.name == name);
    let first = named.next()?;
    let is_alone = named.all(|other| other.folder == first.folder);
    is_alone.then(|| source.file_at(&format!("{}/{member}", first.folder)))?
}

/// A file among no game's files, such as a readme, stands for the game below it if that is all there is.
fn narrow_to_folder_of_file(mut source: Source, folder: &str, spelling: String) -> Result<Narrowed, Cause> {
    let (own, others): (Vec<_>, Vec<_>) = source.files.drain(..).partition(|file| file.folder == folder);
    source.files = own;
    if choice::holds_game(&source) || recognise::is_loose_game(&source) {
        return Ok(Narrowed { source, chosen: Some(spelling) });
    }
    source.files.extend(others.into_iter().filter(|file| is_within(&file.folder, folder)));
    let game_folder = choice::games(&source).first().map(|game| game.folder);
    let is_outside = |file: &&ListedFile| game_folder.is_none_or(|top| !is_within(&file.folder, top));
    let rivals = source.files.iter().filter(is_outside).filter(|file| recognise::hints_at_game(file));
    if rivals.count() + usize::from(game_folder.is_some()) != 1 {
        return Err(Cause::StrayMember { name: spelling });
    }
    Ok(Narrowed { source, chosen: None })
}
