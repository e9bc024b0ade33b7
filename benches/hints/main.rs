//! How often a hint is found where a walkthrough scores, and how far hints alone get in each game.

#[path = "../common/mod.rs"]
mod common;
mod games;
mod steps;

use std::process::ExitCode;

fn run() -> Result<(), String> {
    // Cargo adds flags of its own.
    let names: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_chosen = |name: &str| names.is_empty() || names.iter().any(|it| it == name);
    let folder = common::games()?;
    let mut walkthroughs = common::walkthroughs(&folder)?;
    walkthroughs.retain(|walkthrough| is_chosen(&walkthrough.name));
    steps::print_table(&walkthroughs)?;
    println!();
    games::print_table(&common::files(&folder, "zip")?, &is_chosen)
}

fn main() -> ExitCode {
    if let Err(why) = run() {
        eprintln!("hints: {why}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
