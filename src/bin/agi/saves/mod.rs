//! `agi saves`: the slots of a `.srm`, and moving them to and from DOS save files.

mod export;
mod import;
mod list;
mod listing;
mod srm;

use crate::failure::CommandResult;
use export::Export;
use import::Import;
use list::SaveSelection;

/// List saved games, and move them between a .srm and DOS save files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  agi saves list kq1.srm
  agi saves export kq1.srm -o ~/dos/KQ1
  agi saves import kq1.srm KQ1SG.1 KQ1SG.2 --game kq1.zip

The .srm is in RetroArch's saves folder, and may be compressed. Close the game before importing:
RetroArch writes the file again as it closes.")]
pub struct SavesArguments {
    #[command(subcommand)]
    action: SavesAction,
    /// Print the saves that were listed or moved as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum SavesAction {
    /// Show the slots in a .srm
    List(SaveSelection),
    /// Copy slots of a .srm to DOS save files, such as KQ1SG.1
    Export(Export),
    /// Copy DOS save files into a .srm, which is made if it does not exist
    Import(Import),
}

pub fn run(arguments: &SavesArguments) -> CommandResult {
    let listing = match &arguments.action {
        SavesAction::List(selection) => selection.list()?,
        SavesAction::Export(export) => export.run()?,
        SavesAction::Import(import) => import.run()?,
    };
    if arguments.json { listing.print_json() } else { listing.print_table() }
}
