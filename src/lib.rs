//! A libretro core that plays Sierra's AGI adventures.
//!
//! Frontends load it as a shared library. As a Rust library it offers the same [`Machine`] that the
//! core drives, one frame at a time:
//!
//! ```
//! use agi_libretro::{Game, Input, Machine, Settings};
//!
//! let mut machine = Machine::new(Game::built_in()?, &Settings::default());
//! machine.frame(&Input::default());
//! assert_eq!(machine.pixels().len(), Machine::WIDTH * Machine::HEIGHT);
//! # Ok::<(), agi_libretro::LoadError>(())
//! ```

mod agi;
mod charset;
#[cfg(test)]
#[path = "../tests/common/corpus.rs"]
mod corpus;
mod engine;
mod few;
mod files;
mod flat;
mod libretro;
mod memo;
mod panels;
#[cfg(feature = "sci")]
#[doc(hidden)]
pub mod sci;
mod screen;
pub mod script;
mod script_text;
mod store;
#[cfg(feature = "zmachine")]
#[doc(hidden)]
pub mod zmachine;

pub use agi::game::{Game, LoadError, Version};
pub use agi::input::Input;
pub use agi::machine::Machine;
pub use agi::settings::Settings;
pub use agi::snapshot::StateError;
#[doc(hidden)]
pub use agi::tally::{self as picking, count_presses};
pub use agi::{author, inspect};
pub use engine::Origin;
pub use engine::input::{Buttons, KeyEvent, Modifiers, Pad, Pointer};
pub use engine::notice::{Notice, NoticeKind};
pub use engine::options::SettingError;
