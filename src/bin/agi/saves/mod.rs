//! `agi saves`: the slots of a `.srm`, and moving them to and from DOS save files.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use agi_libretro::Game;
use agi_libretro::inspect::{Report, SaveRam, SavedGame};
use serde_json::{Value, json};

use crate::content::{self, GAME_HELP};
use crate::failure::{About, Code, Outcome};
use crate::files::{self, Staged};
use crate::rzip;
use crate::terminal::{self, counted, say, say_json, say_table};

/// List saved games, and move them between a .srm and DOS save files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  agi saves list kq1.srm
  agi saves export kq1.srm -o ~/dos/KQ1
  agi saves import kq1.srm KQ1SG.1 KQ1SG.2 --game kq1.zip

The .srm is in RetroArch's saves folder, and may be compressed. Close the game before importing:
RetroArch writes the file again as it closes.")]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
    /// Print the saves that were listed or moved as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Show the slots in a .srm
    List(Choice),
    /// Copy slots of a .srm to DOS save files, such as KQ1SG.1
    Export(Export),
    /// Copy DOS save files into a .srm, which is made if it does not exist
    Import(Import),
}

#[derive(clap::Args)]
struct Choice {
    /// The frontend's save file
    srm: PathBuf,
    /// Only the saves of this game; a .srm can hold those of several
    #[arg(short, long)]
    game: Option<PathBuf>,
    /// Only these slots, with commas between them
    #[arg(short, long, value_name = "N", value_delimiter = ',', value_parser = slot_number())]
    slot: Vec<u8>,
}

#[derive(clap::Args)]
struct Export {
    #[command(flatten)]
    choice: Choice,
    /// The folder to write into
    #[arg(short, long, value_name = "FOLDER", default_value = ".")]
    out: PathBuf,
    /// Replace files that hold other saves
    #[arg(short, long)]
    force: bool,
}

#[derive(clap::Args)]
struct Import {
    /// The frontend's save file
    srm: PathBuf,
    /// DOS saves. Each takes the slot that its name ends in, or else the first free one
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(short, long, help = GAME_HELP)]
    game: PathBuf,
    /// The slot for a single file
    #[arg(short, long, value_name = "N", value_parser = slot_number())]
    slot: Option<u8>,
    /// Replace slots that hold other saves, and drop damaged ones
    #[arg(short, long)]
    force: bool,
}

fn slot_number() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=i64::from(SaveRam::SLOTS))
}

/// Saves to show, each with its DOS file if it was moved.
struct Listing {
    game: Option<Game>,
    saves: Vec<(SavedGame, Option<PathBuf>)>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Listing { game, saves } = match &arguments.action {
        Action::List(choice) => list(choice),
        Action::Export(export) => export.run(),
        Action::Import(import) => import.run(),
    }?;
    let entry = |(save, file): &(SavedGame, Option<PathBuf>)| {
        json!({
            "game": format!("{:08x}", save.game),
            "slot": save.slot,
            "file": file.as_ref().map_or_else(|| save.file_name(), |file| file.display().to_string()),
            "room": save.room(),
            "score": save.score(),
            "description": save.description(game.as_ref()),
        })
    };
    let entries: Vec<_> = saves.iter().map(entry).collect();
    if arguments.json {
        return say_json(&entries.into());
    }
    if entries.is_empty() {
        return say("No saved games");
    }
    let heading = ["Game", "Slot", "File", "Room", "Score", "Description"];
    let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let rows = entries.iter().map(|entry| heading.map(|key| cell(&entry[key.to_lowercase()])));
    say_table(&[heading.map(String::from)].into_iter().chain(rows).map(Vec::from).collect::<Vec<_>>())
}

/// The save RAM in a file's bytes.
fn unpack(path: &Path, file: &[u8]) -> Outcome<SaveRam> {
    let bytes = if rzip::is_compressed(file) { rzip::expand(file).about(path)? } else { file.into() };
    SaveRam::new(bytes).about(path)
}

fn list(choice: &Choice) -> Outcome<Listing> {
    let ram = unpack(&choice.srm, &files::read(&choice.srm)?)?;
    let game = choice.game.as_deref().map(content::open).transpose()?;
    let srm = choice.srm.display();
    if ram.is_damaged() {
        terminal::warn(format_args!("{srm}: part of it is damaged, and any save there is left out"));
    }
    if ram.newer() > 0 {
        terminal::warn(format_args!(
            "{srm}: only a newer version can read {} in it",
            counted(ram.newer(), "save")
        ));
    }
    let hash = game.as_ref().map(|game| Report::of(game).hash);
    let chosen = |save: &SavedGame| {
        hash.is_none_or(|hash| hash == save.game)
            && (choice.slot.is_empty() || choice.slot.contains(&save.slot))
    };
    Ok(Listing { game, saves: ram.saves().into_iter().filter(chosen).map(|save| (save, None)).collect() })
}

impl Export {
    fn run(&self) -> Outcome<Listing> {
        let (mut listing, srm) = (list(&self.choice)?, &self.choice.srm);
        let saves = || listing.saves.iter().map(|(save, _)| save);
        if let Some(slot) = self.choice.slot.iter().find(|&&slot| saves().all(|save| save.slot != slot)) {
            return Err(Code::File.about(srm, format_args!("slot {slot} is empty")));
        }
        match saves().map(|save| save.game).collect::<BTreeSet<_>>().len() {
            0 if listing.game.is_some() => return Err(Code::File.about(srm, "holds no saves of that game")),
            0 => return Err(Code::File.about(srm, "holds no saves")),
            1 => {}
            games => {
                return Err(Code::Usage
                    .about(srm, format_args!("holds saves of {games} games. Choose one with --game")));
            }
        }
        let mut staged = Vec::new();
        for (save, file) in &mut listing.saves {
            let path = file.insert(self.destination(&save.file_name()));
            if path.is_file() && files::read(path).is_ok_and(|old| old == save.bytes) {
                continue;
            }
            if path.is_dir() {
                return Err(Code::File.about(path, "it is a folder"));
            }
            if path.symlink_metadata().is_ok() && !self.force {
                return Err(
                    Code::Overwrite.about(path, "exists, so nothing was written. Give --force to replace it")
                );
            }
            staged.push(Staged::new(path, &save.bytes)?);
        }
        staged.into_iter().try_for_each(Staged::commit)?;
        Ok(listing)
    }

    /// To DOS, a file with the same name in other letter case is the same file.
    fn destination(&self, name: &str) -> PathBuf {
        let children = fs::read_dir(&self.out).into_iter().flatten().map_while(Result::ok);
        let same = children.filter(|child| child.file_name().eq_ignore_ascii_case(name));
        same.map(|child| child.path()).min().unwrap_or_else(|| self.out.join(name))
    }
}

impl Import {
    fn run(&self) -> Outcome<Listing> {
        if self.slot.is_some() && self.files.len() > 1 {
            return Err(Code::Usage.because("--slot takes a single file"));
        }
        let game = content::open(&self.game)?;
        let old = if self.srm.try_exists().about(&self.srm)? { files::read(&self.srm)? } else { Vec::new() };
        let mut ram = unpack(&self.srm, &old)?;
        if ram.is_damaged() && !self.force {
            return Err(
                Code::Overwrite.about(&self.srm, "part of it is damaged. Give --force to drop that part")
            );
        }

        let hash = Report::of(&game).hash;
        let ours = |ram: &SaveRam| ram.saves().into_iter().filter(|save| save.game == hash);
        let named =
            |path: &Path| self.slot.or_else(|| SavedGame::slot_of(&path.file_name()?.to_string_lossy()));
        // Files that name their slots go first, so that they get them.
        let mut paths: Vec<_> = self.files.iter().collect();
        paths.sort_by_key(|path| named(path).is_none());
        let mut saves: Vec<(SavedGame, Option<PathBuf>)> = Vec::new();
        for path in paths {
            let bytes = files::read(path)?;
            let already = ours(&ram).find(|save| save.bytes == bytes).map(|save| save.slot);
            let free = || (1..=SaveRam::SLOTS).find(|&slot| ours(&ram).all(|save| save.slot != slot));
            let full = || Code::Overwrite.about(path, "no slot is free. Choose one with --slot and --force");
            let slot = named(path).or(already).or_else(free).ok_or_else(full)?;
            let replaced = ours(&ram).find(|save| save.slot == slot && save.bytes != bytes);
            ram.put(&game, slot, &bytes).about(path)?;
            if let Some(replaced) = replaced {
                if saves.iter().any(|(save, _)| save.slot == slot) {
                    return Err(
                        Code::Usage.about(path, format_args!("another of the files is for slot {slot} too"))
                    );
                }
                if !self.force {
                    let description = replaced.description(Some(&game));
                    let why = format!(
                        "slot {slot} holds \"{description}\", so nothing was written. Give --force to replace it, or another --slot"
                    );
                    return Err(Code::Overwrite.about(&self.srm, why));
                }
            }
            saves.extend(ours(&ram).find(|save| save.slot == slot).map(|save| (save, Some(path.clone()))));
        }
        let new = if rzip::is_compressed(&old) { rzip::compress(ram.bytes()) } else { ram.bytes().into() };
        Staged::new(&self.srm, &new)?.commit()?;
        Ok(Listing { game: Some(game), saves })
    }
}
