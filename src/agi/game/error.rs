//! Why content cannot be played.

use std::fmt;
use std::io;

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
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("there is no such file or folder")]
    NoSuchPath,
    #[error("this is a pipe or a device. Save the game as a file and open that")]
    NotAFile,
    #[error("the file is empty. Get a fresh copy")]
    Empty,
    #[error(
        "no AGI game was found. Open a folder or zip that holds LOGDIR (or a file like KQ4DIR) and VOL.0"
    )]
    NoGame,
    #[error("holds more than one game ({0}). Open the folder of one of them, unpacking it first if need be")]
    SeveralGames(String),
    #[error("holds zips ({0}) and no game of its own. Open one of them, unpacking it first if need be")]
    Zips(String),
    #[error("this is an SCI game, not an AGI game. Play it with the ScummVM core")]
    Sci,
    #[error("{0} is a disk image. Copy the game's files out of it, or play it with an emulator")]
    DiskImage(String),
    #[error(
        "{0} is an archive in {1} format. Unpack it and open the folder, or pack the game as a plain zip"
    )]
    OtherArchive(String, &'static str),
    #[error("{0} is encrypted. Unpack the zip with its password and open the folder")]
    Encrypted(String),
    #[error("{0} is packed with zip method {1}, not stored or deflated. Unpack the zip and open the folder")]
    ZipMethod(String, u16),
    #[error("the zip is damaged or incomplete ({0}). Get a fresh copy")]
    DamagedZip(String),
    #[error("{0} fails the zip's checksum. Get a fresh copy")]
    Checksum(String),
    #[error("{0} is missing. Copy all of the game's files")]
    Missing(String),
    #[error("{0} cannot be read: {1}. Check its permissions, or copy it again")]
    Unreadable(String, io::Error),
    #[error("{0} is damaged: {1}. Get a fresh copy")]
    DamagedFile(String, &'static str),
    #[error("the game cannot start, because {0}. Get a fresh copy with all of its files")]
    NoStart(Damage),
    #[error("too large for an AGI game: more than {0} {1}. Put the game in a folder or zip of its own")]
    TooLarge(usize, &'static str),
    #[error("{0}")]
    Builtin(String),
}

/// The four families of resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A script and its messages.
    Logic,
    /// A room's background and priorities.
    Picture,
    /// Loops of cels.
    View,
    /// Notes for three voices and noise.
    Sound,
}

impl Kind {
    /// In the order of a game's directories.
    pub const ALL: [Self; 4] = [Self::Logic, Self::Picture, Self::View, Self::Sound];

    /// In lower case, such as `logic`.
    pub fn name(self) -> &'static str {
        ["logic", "picture", "view", "sound"][self as usize]
    }

    /// What messages call a resource.
    pub fn label(self, number: u8) -> String {
        format!("{} {number}", self.name())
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
    /// The volume's name, and why none of it can be used, such as "is missing".
    NoVolume(String, &'static str),
    /// The volume's name, and what is wrong with the record.
    BadRecord(String, &'static str),
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} ", self.kind.name(), self.number)?;
        match &self.flaw {
            Flaw::Unlisted => write!(f, "is not in this game"),
            Flaw::NoVolume(volume, why) => write!(f, "is in {volume}, which {why}"),
            Flaw::BadRecord(volume, why) => write!(f, "in {volume} is damaged ({why})"),
        }
    }
}
