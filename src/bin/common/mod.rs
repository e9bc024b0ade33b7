//! What the commands share. Each is built with its own copy, and gives it a module `saving`, which says what
//! its engine's games and saves are.

pub mod failure;
pub mod files;
pub mod rzip;
pub mod saves;
pub mod terminal;
