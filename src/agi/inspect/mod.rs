//! Looking into a game without playing it: what the `agi` command needs.
//!
//! Logic, words and items as source come from [`author`](crate::agi::author).
//!
//! ```
//! use agi_libretro::{Game, inspect};
//!
//! let report = inspect::Report::of(&Game::built_in()?);
//! assert!(report.problems.is_empty());
//! # Ok::<(), agi_libretro::LoadError>(())
//! ```

mod checks;
mod glance;
mod lists;
mod media;
mod needs;
mod numbered;
mod problems;
mod report;
mod saves;

#[doc(hidden)]
pub use glance::{Awaited, Glance};
#[doc(hidden)]
pub use lists::launcher_target;
pub use lists::{games_in, items, resources, words};
pub use media::{Image, Picture, View, colour, sound};
pub use report::Report;
pub use saves::{SaveError, SaveRam, SavedGame};
#[doc(hidden)]
pub use {crate::store::kept::SavingGame, saves::Release};

pub use crate::agi::game::Kind;
#[doc(hidden)]
pub use crate::agi::game::locate::games_within;
#[doc(hidden)]
pub use crate::agi::game::title::find as title;
#[doc(hidden)]
pub use crate::files::ini::{Property, properties};
