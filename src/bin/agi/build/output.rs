//! Puts a built game into its folder, in place of an earlier build and of nothing else.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use agi_libretro::Game;
use agi_libretro::author::project::GameFiles;
use agi_libretro::inspect::Report;

use super::listing::{children, dos_name, is_directory_file, is_volume};
use super::texts::read_file;
use crate::failure::{About, CommandResult, FailureCode};
use crate::files::Staged;
use crate::terminal;

/// Lists what the last build wrote, with a line for each file.
const RECEIPT: &str = ".agi-build";
const RECEIPT_HEADER: &str = "`agi build` wrote these files, and may replace them while they are unchanged.";
/// It would be read in place of the new game's WORDS.TOK.
const EXTENDED_WORDS: &str = "WORDS.TOK.EXTENDED";

pub fn write(folder: &Path, files: &GameFiles, force: bool) -> CommandResult {
    let outdated = outdated_files(folder, files, force)?;
    let mut receipt = format!("{RECEIPT_HEADER}\n");
    let mut staged = Vec::new();
    for (name, bytes) in files {
        staged.push(Staged::new(&folder.join(name), bytes)?);
        receipt += &receipt_line(name, bytes);
        receipt.push('\n');
    }
    staged.push(Staged::new(&folder.join(RECEIPT), receipt.as_bytes())?);

    // Only now is the folder changed. Removing comes first, since `vol.0` may be `VOL.0` to the disk.
    for path in outdated {
        fs::remove_file(&path).about(&path)?;
    }
    staged.into_iter().try_for_each(Staged::commit)
}

fn receipt_line(name: &str, bytes: &[u8]) -> String {
    format!("{:08x} {}", crc32fast::hash(bytes), name.to_uppercase())
}

/// The files that must go. It is a failure if anything would be lost without `force`.
fn outdated_files(folder: &Path, files: &GameFiles, force: bool) -> CommandResult<Vec<PathBuf>> {
    let present = match children(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        result => result.about(folder)?,
    };
    let receipt = read_file(&folder.join(RECEIPT)).unwrap_or_default();
    let receipt = String::from_utf8_lossy(&receipt);
    let names: Vec<_> = present.iter().map(|path| dos_name(path)).chain(files.keys().cloned()).collect();

    let mut outdated = Vec::new();
    let mut foreign = Vec::new();
    for path in present {
        let name = dos_name(&path);
        let new_name = files.keys().find(|new| new.to_uppercase() == name);
        if path.is_dir() {
            if new_name.is_some() {
                return Err(
                    FailureCode::File.about(&path, "a folder has the name of one of the game's files")
                );
            }
            continue;
        }
        let is_in_the_way = new_name.is_some() || is_part_of_a_game(&name, &names);
        if !is_in_the_way && !receipt.contains(&name) {
            continue;
        }
        let bytes = read_file(&path).ok();
        let line = bytes.as_ref().map(|bytes| receipt_line(&name, bytes));
        let is_built = line.is_some_and(|line| receipt.lines().any(|listed| listed == line));
        let is_unchanged = new_name.is_some_and(|new| files.get(new) == bytes.as_ref());
        if is_in_the_way && !is_built && !is_unchanged {
            foreign.push(path.clone());
        }
        let is_replaced = new_name.is_some_and(|new| path.ends_with(new));
        if (is_in_the_way || is_built) && !is_replaced {
            outdated.push(path);
        }
    }
    if let [first, ..] = foreign.as_slice()
        && !force
    {
        let why =
            "no earlier build wrote this, or it has changed since. Name another folder, or give --force";
        return Err(FailureCode::Overwrite.about(first, why));
    }
    Ok(outdated)
}

/// Whether a file with this DOS name would mix another game with the new one.
fn is_part_of_a_game(name: &str, folder: &[String]) -> bool {
    is_directory_file(name, folder) || is_volume(name, folder) || name == EXTENDED_WORDS
}

/// An interpreter or a project file that the author keeps in the folder may overrule the sources.
pub fn warn_of_other_interpreter(folder: &Path, built: &Game) {
    if let Ok(found) = Game::open(folder)
        && found.version() != built.version()
    {
        terminal::warn(format_args!(
            "{}: it will play as version {} and not {}, because {}",
            folder.display(),
            found.version().name(),
            built.version().name(),
            Report::of(&found).version_reason,
        ));
    }
}
