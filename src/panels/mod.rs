//! What the core shows over a game.

pub mod calibration;
pub mod grid;
pub mod help;
pub mod keys;
pub mod letters;
pub mod log;
pub mod pad;
pub mod page;
pub mod picker;
pub mod toast;
pub mod undo;
