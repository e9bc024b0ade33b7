//! Why content cannot be played.

use std::fmt;
use std::io;

/// Content that cannot be played: the file, and the cause with what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct LoadError {
    pub(crate) file: String,
    pub(crate) cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error(
        "no AGI game was found. Open a folder or zip that holds LOGDIR (or a file like KQ4DIR) and VOL.0"
    )]
    NoGame,
    #[error("holds more than one game ({0}). Unpack it and open one of them")]
    SeveralGames(String),
    #[error("this is an SCI game, not an AGI game. Play it with the ScummVM core")]
    Sci,
    #[error("{0} is a disk image. Copy the game's files out of it, or play it with an emulator")]
    DiskImage(String),
    #[error("{0} is a {1} archive. Unpack it and open the folder, or pack the game as a plain zip")]
    OtherArchive(String, &'static str),
    #[error("{0} is encrypted. Unpack the zip with its password and open the folder")]
    Encrypted(String),
    #[error("{0} is packed with zip method {1}, not stored or deflated. Unpack the zip and open the folder")]
    ZipMethod(String, u16),
    #[error("the zip is damaged or incomplete ({0}). Get a fresh copy")]
    DamagedZip(String),
    #[error("{0} is missing. Copy all of the game's files")]
    Missing(String),
    #[error("{0} cannot be read: {1}")]
    Unreadable(String, io::Error),
    #[error("{0} is damaged: {1}")]
    DamagedFile(String, &'static str),
    #[error("the game cannot start, because {0}")]
    NoStart(Damage),
    #[error("too large for an AGI game: more than {0} {1}")]
    TooLarge(usize, &'static str),
    #[error("{0}")]
    Builtin(String),
}

/// The four families of resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Logic,
    Picture,
    View,
    Sound,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Logic, Self::Picture, Self::View, Self::Sound];

    pub fn name(self) -> &'static str {
        ["logic", "picture", "view", "sound"][self as usize]
    }
}

/// A resource that cannot be used. It matters only once the game asks for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub kind: Kind,
    pub number: u8,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The directory has no entry for it.
    Unlisted,
    MissingVolume(String),
    /// The volume's name, and what is wrong with the record.
    BadRecord(String, &'static str),
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.kind.name(), self.number)?;
        match &self.flaw {
            Flaw::Unlisted => write!(f, "is not in this game"),
            Flaw::MissingVolume(volume) => write!(f, "is in {volume}, which is missing"),
            Flaw::BadRecord(volume, why) => write!(f, "in {volume} is damaged ({why})"),
        }
    }
}
