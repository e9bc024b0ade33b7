//! The screen as pixels and text cells, down to RGB565.

pub mod cells;
pub mod cga;
pub mod colour;
pub mod computers;
pub mod font;
pub mod glyphs;
pub mod hercules;
mod narrow;
pub mod palette;
pub mod rect;
pub mod signal;
pub mod thumbnail;
pub mod video;
mod wide;
pub mod wrap;
