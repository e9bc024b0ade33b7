//! `agi saves`: the slots of a `.srm`, deleting them, and moving them to and from DOS save files.

mod delete;
mod export;
mod import;
mod listing;
mod lock;
mod selection;
pub mod srm;

use crate::failure::CommandResult;
use delete::Delete;
use export::Export;
use import::Import;
use selection::SaveSelection;

/// List and delete saved games, and move them between a .srm and DOS save files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  agi saves list kq1.srm
  agi saves export kq1.srm -o ~/dos/KQ1
  agi saves import kq1.srm KQ1SG.1 KQ1SG.2 --game kq1.zip
  agi saves delete WORDS.srm --game 5f3a09c1 --slot 2,3

The .srm is in RetroArch's saves folder, and may be compressed. Close the game before importing
or deleting: RetroArch writes the file again as it closes.")]
pub struct SavesArguments {
    #[command(subcommand)]
    action: SavesAction,
    /// Print the saves that were listed, moved or deleted as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum SavesAction {
    /// Show the slots in a .srm, and the games that hold its room
    List(SaveSelection),
    /// Copy slots of a .srm to DOS save files, such as KQ1SG.1
    Export(Export),
    /// Copy DOS save files into a .srm, which is made if it does not exist
    Import(Import),
    /// Delete slots of a .srm, or all that one game keeps there
    #[command(alias = "remove")]
    Delete(Delete),
}

pub fn run(arguments: &SavesArguments) -> CommandResult {
    let listing = match &arguments.action {
        SavesAction::List(selection) => selection.list()?,
        SavesAction::Export(export) => export.run()?,
        SavesAction::Import(import) => import.run()?,
        SavesAction::Delete(delete) => delete.run()?,
    };
    if arguments.json { listing.print_json() } else { listing.print_table() }
}
