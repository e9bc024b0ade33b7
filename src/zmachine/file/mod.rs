//! Story files: finding one, unwrapping it, and its header.

mod blorb;
mod error;
pub mod header;
pub mod iff;
mod opening;
mod story_file;

pub use error::OpenError;
pub use opening::STORY_EXTENSIONS;
pub use story_file::{LARGEST_STORY, StoryFile, StoryId, release_name};
