//! From the players' text to RGB565.

mod colours;
mod glyphs;
pub mod painter;
mod pane;
mod runes;
