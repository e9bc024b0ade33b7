//! The `zmachine` command: plays stories in a terminal, looks into them, and moves their saves.

// It has more than this command needs.
#[allow(dead_code)]
#[path = "../common/mod.rs"]
mod common;
mod info;
#[allow(dead_code)]
#[path = "../common/saves/mod.rs"]
mod saves;
mod saving;
mod text;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use common::{failure, files, rzip, terminal};

/// Play Z-machine stories in a terminal, look into them, and move their saves.
#[derive(Parser)]
#[command(
    name = "zmachine",
    version,
    after_help = "\
Examples:
  zmachine text zork1.z3                       play
  zmachine text zork1.z3 --seed 12 < moves.txt replay commands, and print the story's text
  zmachine info ~/stories                      a table of every story in a folder
  zmachine saves export zork1.srm              RetroArch's saved games as files for Frotz

Exit codes:
  0  success
  1  a story has a fault, or one under `info` cannot be opened
  2  the command line is wrong
  3  a file cannot be read or written, or is not what it should be
  4  something would be overwritten, and --force was not given"
)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Text(text::TextArguments),
    Info(info::InfoArguments),
    Saves(saves::SavesArguments),
}

fn main() -> ExitCode {
    terminal::conclude(match CommandLine::parse().command {
        Command::Text(arguments) => text::run(&arguments),
        Command::Info(arguments) => info::run(&arguments),
        Command::Saves(arguments) => saves::run(&arguments),
    })
}
