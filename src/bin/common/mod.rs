//! What the commands share. Each is built with its own copy. One that moves saves takes in `saves` too, and
//! gives it a module `saving`, which says what its engine's games and saves are.

pub mod canvas;
pub mod failure;
pub mod files;
pub mod overwrite;
pub mod playing;
pub mod recording;
pub mod rzip;
pub mod terminal;
