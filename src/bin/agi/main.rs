//! The `agi` command: looks into, replays, takes apart and builds AGI games, and moves their saves.

mod build;
#[path = "../common/mod.rs"]
mod common;
mod content;
mod extract;
mod hints;
mod info;
mod library;
mod media;
mod play;
mod previews;
#[path = "../common/saves/mod.rs"]
mod saves;
mod saving;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use common::{canvas, failure, files, overwrite, playing, recording, rzip, terminal};

/// Look into, replay, take apart and build Sierra AGI games, and move their saves.
#[derive(Parser)]
#[command(
    name = "agi",
    version,
    after_help = "\
Examples:
  agi info kq1.zip                   what a game is, and what is damaged or missing
  agi info ~/games/agi               a table of every game in a folder
  agi play kq1.zip --script win.txt  replay a script, and print the transcript
  agi hints mygame --seconds 60      how far its own hints get in a game
  agi extract built-in -o src --raw  take the built-in game apart
  agi build src -o game              compile a folder of sources
  agi saves list kq1.srm             the saved games in RetroArch's save file
  agi library ~/games/agi -o FOLDER  a playlist with pictures, in RetroArch's folder

Exit codes:
  0  success
  1  a check failed: a script's expectation, or a game under `info`
  2  the command line or the script is wrong
  3  a file cannot be read or written, or is not what it should be
  4  something would be overwritten, and --force was not given"
)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Info(info::InfoArguments),
    Play(play::PlayArguments),
    Hints(hints::HintsArguments),
    Extract(extract::ExtractArguments),
    Build(build::BuildArguments),
    Saves(saves::SavesArguments),
    Library(library::LibraryArguments),
}

fn main() -> ExitCode {
    let result = match CommandLine::parse().command {
        Command::Info(arguments) => info::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Hints(arguments) => hints::run(&arguments),
        Command::Extract(arguments) => extract::run(&arguments),
        Command::Build(arguments) => build::run(&arguments),
        Command::Saves(arguments) => saves::run(&arguments),
        Command::Library(arguments) => library::run(&arguments),
    };
    terminal::conclude(result)
}
