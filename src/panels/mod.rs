//! What the core shows over a game, one panel at a time: the word picker, the on-screen keyboard, the
//! game's keys, undo, the message log, help, calibration and the offer of a refused state's save.
//! They know the game only as a
//! [`Story`](crate::engine::story::Story).

mod calibration;
mod drawing;
mod grid;
mod help;
mod keys;
mod letters;
mod log;
mod offer;
pub mod pad;
mod page;
pub mod picker;
mod picking;
mod planning;
mod set;
mod state;
mod toast;
mod undo;
mod working;

pub use set::Panels;
pub use state::PanelKind;
pub use toast::Toast;
