//! Why a file is not played.

use std::path::PathBuf;

use crate::files::error::FileError;

/// What is wrong and what to do about it, worded to follow a path.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("this is a Z-machine story of version 6, with graphics, which is not played. Try Frotz")]
    VersionSix,
    #[error("this is a Glulx story, and not one for the Z-machine. Try Gargoyle or Lectrote")]
    Glulx,
    #[error("this is an AGI game. Open it with the AGI core")]
    Agi,
    #[error("this is an SCI game. Open it with the SCI core")]
    Sci,
    #[error("this is not a Z-machine story. Those are named .z1 to .z8, .zblorb or .dat")]
    NotAStory,
    #[error("it holds no Z-machine story. Those are named .z1 to .z8, .zblorb or .dat")]
    NoStoryInside,
    #[error("this Blorb holds only pictures or sounds. Open the story that goes with it")]
    BlorbWithoutStory,
    #[error("it holds several stories: {0}. Open one of them")]
    SeveralStories(String),
    #[error("the story is cut short: it has {size} of {expected} bytes. Get a fresh copy")]
    CutShort { size: usize, expected: usize },
    #[error("the story is damaged: {0}. Get a fresh copy")]
    Damaged(&'static str),
}

/// Why a story cannot be opened. It names the file and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct OpenError {
    pub(crate) path: PathBuf,
    pub(crate) cause: Unplayable,
}
