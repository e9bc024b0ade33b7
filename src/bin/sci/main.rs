//! The `sci` command: looks into, replays and takes apart SCI games.

// It has more than this command needs.
#[allow(dead_code)]
#[path = "../common/mod.rs"]
mod common;
mod content;
mod extract;
mod info;
mod play;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use common::{canvas, failure, files, overwrite, playing, terminal};

/// Look into, replay and take apart games for Sierra's SCI0 and SCI1.1.
#[derive(Parser)]
#[command(
    name = "sci",
    version,
    after_help = "\
Examples:
  sci info game.zip                      what a game is, and what is damaged
  sci play game.zip --script win.txt     replay a script, and print the transcript
  sci extract game.zip -o parts          its resources, with pictures and views as PNG files

Exit codes:
  0  success
  1  a script's step fails, or a game under `info` cannot be opened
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
    Extract(extract::ExtractArguments),
}

fn main() -> ExitCode {
    terminal::conclude(match CommandLine::parse().command {
        Command::Info(arguments) => info::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Extract(arguments) => extract::run(&arguments),
    })
}
