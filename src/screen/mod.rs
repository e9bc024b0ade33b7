//! The screen as pixels and text cells, down to RGB565.

pub mod drawing;
pub mod font;
pub mod glyphs;
pub mod palette;
pub mod rect;
pub mod video;
