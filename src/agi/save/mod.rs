//! Saved games: Sierra's five-block envelope, the replay log inside it, the slots that keep them, and
//! telling whose a save is.

mod deeds;
pub mod envelope;
mod evidence;
mod first_block;
mod import;
mod item_block;
mod kinship;
pub mod replay;
pub mod slots;
pub mod summary;

pub use kinship::Traits;
