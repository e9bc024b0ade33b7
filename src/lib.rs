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

pub mod author;
mod controls;
#[cfg(test)]
#[path = "../tests/common/corpus.rs"]
mod corpus;
mod game;
mod graphics;
pub mod inspect;
mod libretro;
mod logic;
mod machine;
mod notice;
mod objects;
mod parser;
mod save;
pub mod script;
mod settings;
mod snapshot;
mod sound;
mod state;
mod store;
mod ui;

#[doc(hidden)]
pub use controls::picker::count_presses;
pub use controls::{Buttons, Input, KeyEvent, Modifiers, Pad, Pointer};
pub use game::{Game, LoadError, Version};
pub use machine::Machine;
pub use notice::{Notice, NoticeKind};
pub use settings::{SettingError, Settings};
pub use snapshot::{Origin, StateError};

impl Game {
    /// The adventure that the core plays when it is started with no content.
    pub fn built_in() -> Result<Self, LoadError> {
        let cause = |error: author::Error| game::Cause::Builtin(error.to_string());
        Self::from_files(
            author::builtin_game()
                .map_err(|error| LoadError { file: "the built-in game".into(), cause: cause(error) })?,
        )
    }
}
