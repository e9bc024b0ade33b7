//! The three planes that games draw in, and the screen on which parts of one are shown.

pub mod area;
pub mod bands;
mod brushes;
pub mod canvas;
pub mod cels;
pub mod cursor;
mod fill;
pub mod palette;
pub mod picture;
pub mod planes;
pub mod ports;
pub mod stash;
pub mod text;
pub mod transition;
pub mod windows;
