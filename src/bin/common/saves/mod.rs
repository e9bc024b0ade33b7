//! `saves`: the slots of a `.srm`, deleting them, and moving them to and from other interpreters' files.

mod delete;
mod export;
mod import;
mod listing;
mod lock;
mod selection;
pub mod srm;

use crate::failure::CommandResult;
use crate::saving::help;
use delete::Delete;
use export::Export;
use import::Import;
use selection::SaveSelection;

#[derive(clap::Args)]
#[command(about = help::SAVES, after_help = help::EXAMPLES)]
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
    #[command(about = help::EXPORT)]
    Export(Export),
    #[command(about = help::IMPORT)]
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
