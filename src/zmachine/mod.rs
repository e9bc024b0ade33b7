//! The Z-machine, which plays Infocom's text adventures and those made with Inform and ZILF.
//!
//! What is public here serves the `zmachine` command and the tests, and is not promised to stay.

mod bearings;
mod controls;
mod display;
mod engine;
mod file;
pub mod inspect;
mod keep;
pub(crate) mod machine;
mod paint;
mod party;
mod play;
mod settings;
mod snapshot;
mod terminal;
mod trial;
mod vm;
mod welcome;
mod words;

pub use file::{OpenError, StoryFile};
pub use machine::{Input, Machine};
pub use settings::Settings;
pub use snapshot::StateError;
pub use terminal::{Need, TextPlayer};
pub use vm::quetzal::BadSave;
