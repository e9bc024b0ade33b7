//! What keys, buttons and touches do, and a story as the panels see it.

mod buttons;
mod compass;
mod dialogs;
pub mod footer;
mod help;
mod keyboard;
mod lexicon;
mod mapping;
pub mod overlay;
mod player;
mod pointer;
pub mod table;
