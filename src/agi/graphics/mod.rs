//! Drawing pictures and cels, and showing them.
//!
//! A cell is one of the picture's 160 by 168 pixels. Its number, `y * WIDTH + x`, indexes both planes.

pub mod cel;
pub mod display;
mod fill;
mod pen;
pub mod picture;
mod planes;
