//! Sierra's SCI, in its generations SCI0 and SCI1.1.
//!
//! What is public here serves the `sci` command and the tests, and is not promised to stay.

mod controls;
mod engine;
mod game;
mod graphics;
pub mod inspect;
mod keep;
mod kernel;
pub(crate) mod machine;
mod painter;
mod parser;
pub mod paths;
mod play;
pub mod script;
mod settings;
mod snapshot;
mod sound;
mod state;
mod vm;
mod welcome;
mod words;

pub use game::{Game, Kind, OpenError, Version};
pub use machine::{Input, Machine};
pub use settings::Settings;
pub use snapshot::StateError;
