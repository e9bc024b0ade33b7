//! Drawing pictures and cels, and showing them.

pub mod cel;
pub mod display;
pub mod picture;
