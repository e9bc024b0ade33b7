//! Why content cannot be played.

use std::path::Path;

use super::damage::Damage;
use crate::files::error::FileError;

/// Content that cannot be played: the file, and the cause with what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{}", printable(&format!("{file}: {cause}")))]
pub struct LoadError {
    pub(crate) file: String,
    pub(crate) cause: Cause,
}

impl LoadError {
    /// What is wrong and what to do about it, without the name of the file that was opened.
    pub fn reason(&self) -> String {
        printable(&self.cause.to_string())
    }
}

/// A name may hold anything, and a log or a terminal must not obey it.
fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{FFFD}")
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error(transparent)]
    File(FileError),
    #[error(
        "no AGI game was found. Open a folder or zip that holds LOGDIR (or a file like KQ4DIR) and VOL.0"
    )]
    NoGame,
    #[error(
        "holds more than one game ({names}). Open the folder of one of them, unpacking it first if need be"
    )]
    SeveralGames { names: String },
    #[error("holds {kind} ({names}) and no game of its own. Open one of them, unpacking it first if need be")]
    Archives { kind: &'static str, names: String },
    #[error(
        "the archive holds nothing named {member}. Leave out the # and what follows it, or mend the name"
    )]
    NoMember { member: String },
    #[error("{name} belongs to no game. After the #, name a game's folder or one of its files")]
    StrayMember { name: String },
    #[error("this is an SCI game, not an AGI game. Play it with the SCI core")]
    Sci,
    #[error("{subject} is a disk image. Copy the game's files out of it, or play it with an emulator")]
    DiskImage { subject: String },
    #[error(
        "{subject} is an archive in {format} format. Unpack it and open the folder, or pack the game as a plain zip"
    )]
    OtherArchive { subject: String, format: &'static str },
    #[error("{name} is damaged: {why}. Get a fresh copy")]
    DamagedFile { name: String, why: &'static str },
    #[error("the game cannot start, because {0}. Get a fresh copy with all of its files")]
    NoStart(Damage),
    #[error(
        "too large for an AGI game: more than {limit} {unit}. Put the game in a folder or zip of its own"
    )]
    TooLarge { limit: usize, unit: &'static str },
    #[error("{0}")]
    Builtin(String),
    #[error(
        "its game is no longer at {target}. Run `agi library` again, or put the game's path in this file"
    )]
    Moved { target: String },
    #[error("it leads to {target}: {cause}")]
    Launched { target: String, cause: Box<Cause> },
}

impl Cause {
    /// Why a launcher cannot be played, given why its target cannot.
    pub(super) fn of_launcher(target: &Path, cause: Self) -> Self {
        let target = target.display().to_string();
        match cause {
            Self::File(FileError::NoSuchPath) => Self::Moved { target },
            cause => Self::Launched { target, cause: Box::new(cause) },
        }
    }
}

impl From<FileError> for Cause {
    fn from(error: FileError) -> Self {
        match error {
            FileError::TooLarge { limit, unit } => Self::TooLarge { limit, unit },
            other => Self::File(other),
        }
    }
}
