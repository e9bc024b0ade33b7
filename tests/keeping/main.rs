//! Never losing sight of a save: other releases, autosaves, Continue, deleting, and DOS saves.

#[path = "../common/mod.rs"]
mod common;
#[path = "../disk/mod.rs"]
mod disk;

mod autosaves;
mod continuing;
mod corpus;
mod dos;
mod lists;
mod quest;
mod records;
mod releases;
mod restoring;
mod room;
