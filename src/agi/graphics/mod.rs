//! Drawing pictures and cels, and showing them.
//!
//! A cell is one of the picture's 160 by 168 pixels. Its number, `y * WIDTH + x`, indexes both planes.

mod card;
pub mod cel;
pub mod display;
mod fill;
pub mod look;
mod pen;
pub mod picture;
mod planes;
pub mod recolouring;
