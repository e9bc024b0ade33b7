//! All that changes as a game is played. It is flat, and any bytes in it are safe to run.

pub mod data;
pub mod desk;
pub mod events;
pub mod live;
pub mod menus;
pub mod rules;
