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
mod container;
mod disassemble;
mod items;
mod logic;
mod picture;
mod sound;
mod source;
mod view;
mod words;

pub use builder::GameBuilder;
pub use builtin::builtin_game;
pub use disassemble::{disassemble, item_list, word_list};

/// A mistake in a game's source: where it is, and why it is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {cause}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct Error {
    file: String,
    line: Option<usize>,
    cause: String,
}

impl Error {
    fn at(file: &str, line: usize, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: Some(line), cause: cause.into() }
    }

    fn in_file(file: &str, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, cause: cause.into() }
    }
}

/// The texts that `#include` and `include` can name.
type Includes = std::collections::BTreeMap<String, String>;

/// Deep enough for any real game, and an end to files that include each other.
const MAX_INCLUDE_DEPTH: usize = 8;

/// Applies Sierra's cipher for messages and OBJECT.
fn encrypt(bytes: &mut [u8]) {
    for (byte, key) in bytes.iter_mut().zip(b"Avis Durgan".iter().cycle()) {
        *byte ^= key;
    }
}

/// An offset or length as the formats store it.
fn word(value: usize) -> Result<[u8; 2], String> {
    u16::try_from(value).map(u16::to_le_bytes).map_err(|_| "is larger than 65,535 bytes".into())
}
