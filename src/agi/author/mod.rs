//! Makes AGI games from readable source. `docs/authoring.md` describes the formats.
//!
//! ```
//! let files = agi_libretro::author::GameBuilder::new()
//!     .words("look, examine; 0: at, the")
//!     .logic(0, r#"if (said("look")) { print("It is dark."); }"#)
//!     .build()?;
//! assert!(files.contains_key("VOL.0"));
//! # Ok::<(), agi_libretro::author::Error>(())
//! ```

mod builder;
mod builtin;
mod compiler;
mod compress;
mod container;
mod disassemble;
mod encoding;
mod error;
mod includes;
mod items;
mod logic;
mod picture;
#[doc(hidden)]
pub mod project;
mod sound;
mod source;
mod view;
mod words;

pub use builder::GameBuilder;
pub use builtin::builtin_game;
pub use disassemble::{disassemble, item_list, word_list};
pub use error::Error;
