//! Where content comes from: folders, archives and memory. Nothing here knows any engine's games.

pub mod archive;
pub mod collection;
pub mod error;
pub mod folder;
pub mod ini;
pub mod limits;
pub mod location;
pub mod name;
pub mod path;
pub mod scummvm;
pub mod source;
pub mod system;
