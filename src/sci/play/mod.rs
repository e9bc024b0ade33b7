//! A game in play, with all that it keeps, and the core's own saving.

mod going_back;
pub mod situation;
pub mod world;
