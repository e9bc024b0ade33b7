//! What keys, buttons and touches do, and the game as the core's panels see it.

mod dialogs;
mod help;
pub mod keyboard;
mod mouse;
mod pads;
pub mod planning;
pub mod player;
mod portrait;
mod table;

pub use table::play_frame;
