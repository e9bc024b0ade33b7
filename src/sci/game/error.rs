//! Why content cannot be played.

use std::path::PathBuf;

use crate::files::error::FileError;

/// Content that cannot be played: the file, and the cause with what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{}", format!("{}: {cause}", path.display()).replace(char::is_control, "\u{FFFD}"))]
pub struct OpenError {
    pub(crate) path: PathBuf,
    pub(crate) cause: Unplayable,
}

#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("no SCI game was found. Open a folder or zip that holds RESOURCE.MAP")]
    NoGame,
    #[error("holds more than one game ({0}). Open the folder of one of them, unpacking it first if need be")]
    SeveralGames(String),
    #[error("this is an AGI game, not an SCI game. Play it with the AGI core")]
    Agi,
    #[error("this game needs {0}, and this core plays only SCI0 and SCI1.1. Play it with the ScummVM core")]
    OtherVersion(&'static str),
    #[error("{name} is damaged: {why}. Get a fresh copy")]
    Damaged { name: String, why: &'static str },
    #[error("too large for an SCI game. Put the game in a folder or zip of its own")]
    TooLarge,
}
