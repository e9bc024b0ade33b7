//! The map: the rooms that the player has been in, joined by the exits that they have taken.
//!
//! The [`trail`] follows the player, and adds to the [`atlas`], which lies in save RAM. While the map is open,
//! a [`chart`] of the atlas is laid out, and a [`view`] of that is drawn.
//!
//! None of it needs speed. The helpers that are never inlined would add kilobytes to the core.

pub mod atlas;
mod canvas;
pub mod chart;
pub mod drawing;
mod layout;
mod lines;
pub mod pictures;
pub mod trail;
pub mod view;
pub mod words;
