//! A libretro core that plays Sierra's AGI adventures.

pub mod game;
