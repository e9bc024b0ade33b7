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
mod files;
mod flat;
mod libretro;
mod panels;
mod screen;
pub mod script;
mod store;

pub use agi::game::{Game, LoadError, Version};
pub use agi::input::Input;
pub use agi::machine::Machine;
pub use agi::settings::{SettingError, Settings};
pub use agi::snapshot::{Origin, StateError};
#[doc(hidden)]
pub use agi::tally::count_presses;
pub use agi::{author, inspect};
pub use engine::input::{Buttons, KeyEvent, Modifiers, Pad, Pointer};
pub use engine::notice::{Notice, NoticeKind};

impl Game {
    /// The adventure that the core plays when it is started with no content.
    pub fn built_in() -> Result<Self, LoadError> {
        let cause = |error: author::Error| agi::game::Cause::Builtin(error.to_string());
        Self::from_files(
            author::builtin_game()
                .map_err(|error| LoadError { file: "the built-in game".into(), cause: cause(error) })?,
        )
    }
}
