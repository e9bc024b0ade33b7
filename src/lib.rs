//! A libretro core that plays Sierra's AGI adventures.

pub mod author;
pub mod game;
