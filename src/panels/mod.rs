//! What the core shows over a game, one panel at a time: its menu, the word picker, the on-screen keyboard,
//! the game's keys, hints, undo, the message log, the map, calibration, the game's dialogs for a finger, and the offer
//! of a refused state's save. They know the game only as a [`Story`](crate::engine::story::Story).

mod calibration;
mod dialog;
mod drawing;
mod following;
#[cfg(feature = "zmachine")]
mod for_text;
mod grid;
mod hint;
mod keys;
mod legends;
mod letters;
mod log;
mod map;
mod map_reading;
mod mapping;
mod menu;
mod offer;
mod opening;
pub mod pad;
mod page;
pub mod picker;
mod picking;
mod planning;
mod pointing;
mod set;
mod showing;
mod shown;
mod state;
pub mod stick;
mod toast;
pub mod touch;
mod undo;
mod working;

pub use map_reading::rooms_on_map;
pub use set::Panels;
pub use state::PanelKind;
pub use toast::Toast;
pub use working::MENU_KEY;
