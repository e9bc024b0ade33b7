//! A folder of sources, as `agi build` reads it and `agi extract` writes it.
//!
//! Unlike a [`GameBuilder`](super::GameBuilder), it finds every faulty file at once, and takes ready files
//! beside the sources. A source wins over its ready file. If both say the same, the ready bytes are
//! kept, and with them the game's hash.

mod assembly;
mod export;
mod given;
mod lists;
mod logics;
mod settings;
mod text;

pub use super::container::GameFiles;
pub use super::includes::{FindInclude, IncludedText};
pub use assembly::{BuiltGame, build};
pub use export::{RecompileCheck, dictionary_files, extra_files, is_ready_file, object_file, settings_list};
pub use given::{Project, ReadyFile};
pub use text::{Text, with_russian_letters};
