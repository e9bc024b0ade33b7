//! Where content comes from: folders, archives and memory.

pub mod archive;
pub mod path;
pub mod source;
