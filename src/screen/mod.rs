//! The screen as pixels and text cells, down to RGB565.

pub mod cells;
pub mod colour;
pub mod font;
mod glyphs;
pub mod palette;
pub mod rect;
pub mod thumbnail;
pub mod video;
pub mod wrap;
