//! The keyboard, the gamepads and the pointer. They sit above the interpreter: they send it events,
//! pause it or restore a save, and they draw over a copy of its screen.

mod autosave;
mod buttons;
mod continuing;
mod dialog_lists;
pub mod events;
mod ground;
mod help;
mod joystick;
mod key_names;
pub mod keyboard;
mod live;
mod looks;
mod mapping;
mod menu_button;
mod overlay;
pub mod own_keys;
mod pad_pointer;
mod pointer;
mod question;
mod save_dialogs;
mod seat;
mod shortcuts;
mod spelling;
mod story;
mod typing;
mod undo;
mod walking;
pub mod words;

pub use live::LiveGame;
pub use overlay::Overlay;
pub use seat::Seat;
