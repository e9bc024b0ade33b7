//! The keyboard, the gamepads and the pointer. They sit above the interpreter: they send it events,
//! pause it or restore a save, and they draw over a copy of its screen.

mod autosave;
mod buttons;
mod continuing;
mod events;
mod help;
mod joystick;
pub mod keyboard;
mod live;
mod own_keys;
mod pointer;
mod question;
mod save_dialogs;
mod seat;
mod shortcuts;
mod story;
mod undo;
mod walking;
pub mod words;

pub use live::LiveGame;
pub use seat::{Overlay, Seat};
